#pragma once

#include "core/grid/grid_setup.h"
#include "core/grid/transport/scalars.h"

// What the domain's four sides do to the nodes at them and to the ghosts beyond them.
namespace spindrift::grid {

/// A node next to a side that is not periodic.
struct BoundaryNode {
    const Side* side;
    int axis;  // across the side
    Node node;
    Node outward;
    float opening;  // cells of the side that an inflow takes

    bool isHigh() const { return outward[axis] > 0; }
    /// The face on the side, for a node that is a cell.
    Node face() const { return isHigh() ? node + outward : node; }
    /// From 0 to 1 over the opening, for a cell or a face that lies on the side.
    float along() const { return std::min((static_cast<float>(node[1 - axis]) + 0.5F) / opening, 1.0F); }
    /// Of an inflow or a wall.
    Vec2 velocity() const;
    /// What an inflow brings.
    Vec4 scalars(const HeatSettings& heat) const;
};

template <class Visit>
void forEachBoundaryNode(const GridSetup& setup, const Extent& extent, const Visit& visit) {
    for (int index = 0; index < 4; ++index) {
        const int axis = index / 2;
        const int count = extent.periodic[axis] ? 0 : extent.size[1 - axis];
        const Node first = (index % 2) * (extent.size[axis] - 1) * stepAlong(axis);
        for (int k = 0; k < count; ++k) {
            visit(BoundaryNode{&setup.plane.sides.at(index), axis, first + k * stepAlong(1 - axis),
                               (2 * (index % 2) - 1) * stepAlong(axis), setup.openings.at(index)});
        }
    }
}

/// Sets the velocities through walls and inflows.
void imposeSides(const GridSetup& setup, Faces& velocity);
/// `flux` tells where fluid is drawn in through an outflow.
void fillVelocityGhosts(const GridSetup& setup, const Faces& flux, int component, Grid& velocity);
/// What comes back in through an outflow is clean.
void fillScalarGhosts(const GridSetup& setup, const Faces& flux, int part, Grid& scalars);

}  // namespace spindrift::grid
