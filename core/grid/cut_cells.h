#pragma once

#include "core/grid/grid.h"
#include "core/scene/solid_map.h"

namespace spindrift {

/// Where a solid is, and how it moves.
struct SolidState {
    Pose pose;
    Vec2d velocity{0};  // of the centre, m/s
    double spin = 0;    // radians/s
    Vec2d center{0};    // in its own frame

    // Of a free body. The triples are for x, y and the turn about its centre.
    Vec2d period{0};   // m after which the plane repeats along each axis, or 0
    Vec3d inertia{0};  // zero if it does not give way to the fluid
    Vec3d impulse{0};  // that it takes in the next projection, besides the fluid's

    /// From the nearest image of the centre.
    Vec2d armTo(const Vec2d& place) const {
        Vec2d arm = place - Vec2d(pose.toWorld({center, 0}));
        for (int axis = 0; axis < 2; ++axis) {
            if (period[axis] > 0) arm[axis] = std::remainder(arm[axis], period[axis]);
        }
        return arm;
    }
    Vec2d velocityAt(const Vec2d& place) const {
        const Vec2d arm = armTo(place);
        return velocity + spin * Vec2d(-arm.y, arm.x);
    }
};

/// The solids as the grid sees them: the share of each face that they leave open (Ng, Min and Gibou 2009).
class CutCells {
public:
    CutCells(const PlaneGrid& grid, std::vector<PlaneSolid> solids, std::vector<SolidState> states);

    /// One state for each solid. Only those that move are placed again.
    void move(std::vector<SolidState> states);
    /// The same, for states that differ only in their velocities.
    void accelerate(std::vector<SolidState> states);

    bool hasSolids() const { return !solids_.empty(); }
    bool hasMovers() const { return hasMovers_; }
    const std::vector<PlaneSolid>& solids() const { return solids_; }
    const std::vector<SolidState>& states() const { return states_; }

    const Faces& openings() const { return openings_; }
    /// Of the nearest solid, across each face.
    const Faces& velocity() const { return velocity_; }
    /// In cells, and negative in a solid. Its nodes are half a cell apart, from the domain's corner.
    const Grid& distances() const { return distances_; }

    /// The node of distances() at a face, or for the axis -1 at the middle of a cell.
    static Node halfNodeOf(int axis, const Node& node) { return 2 * node + (axis < 0 ? Node(1) : stepAlong(1 - axis)); }
    /// The index of the nearest solid, within SolidMap::reach.
    int ownerAt(const Node& halfNode) const { return map_.ownerAt(halfNode); }
    float distanceAt(const Vec2& place) const { return distances_.sample(2.0F * place); }
    /// Out of the nearest solid; zero where that is not known.
    Vec2 normalAt(const Vec2& place) const;
    Vec2 velocityAt(const Vec2& place) const;

private:
    PlaneGrid grid_;
    std::vector<PlaneSolid> solids_;
    std::vector<SolidState> states_;
    bool hasMovers_;
    SolidMap fixed_, map_;
    Grid distances_;
    Faces openings_, velocity_;
};

/// As its motion has it in the step that ends at `time`.
SolidState stateOf(const PlaneSolid& solid, double time, double dt);

}  // namespace spindrift
