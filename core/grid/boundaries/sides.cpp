#include "core/grid/boundaries/sides.h"

namespace spindrift::grid {
namespace {

void setGhosts(Grid& grid, const BoundaryNode& edge, float value) {
    grid[edge.node + edge.outward] = grid[edge.node + 2 * edge.outward] = value;
}

}  // namespace

Vec2 BoundaryNode::velocity() const {
    if (side->type != SideKind::Inflow) return side->velocity;
    const float open = std::clamp(opening - static_cast<float>(node[1 - axis]), 0.0F, 1.0F);
    return Vec2(side->velocity) * (side->profile == InflowProfile::Parabolic ? 4 * along() * (1 - along()) : open);
}

Vec4 BoundaryNode::scalars(const HeatSettings& heat) const {
    constexpr float stripeWidth = 0.3F;  // of the distance between two
    const Vec4 whole = tintOf(*side, heat).value;
    const bool isDyed = side->stripes == 0 ||
                        std::abs(glm::fract(along() * static_cast<float>(side->stripes)) - 0.5F) < stripeWidth / 2;
    return isDyed ? whole : Vec4(0, 0, 0, whole[heatIndex]);
}

void imposeSides(const GridSetup& setup, Faces& velocity) {
    forEachBoundaryNode(setup, setup.cells, [&](const BoundaryNode& edge) {
        if (edge.side->type != SideKind::Outflow) velocity[edge.axis][edge.face()] = edge.velocity()[edge.axis];
    });
}

void fillVelocityGhosts(const GridSetup& setup, const Faces& flux, int component, Grid& velocity) {
    velocity.extend();
    forEachBoundaryNode(setup, velocity.extent(), [&](const BoundaryNode& edge) {
        const float own = velocity[edge.node];
        const SideKind type = edge.side->type;
        // Fluid that is drawn in through an outflow starts from rest, or an eddy there would speed itself up.
        if (edge.axis == component) {
            if (type == SideKind::Outflow && (own < 0) == edge.isHigh()) setGhosts(velocity, edge, 0);
        } else if (type == SideKind::Outflow) {
            const float through = flux[edge.axis][edge.face()] + flux[edge.axis][edge.face() - stepAlong(component)];
            if (through * static_cast<float>(edge.outward[edge.axis]) < 0) setGhosts(velocity, edge, 0);
        } else if (type == SideKind::Inflow) {
            setGhosts(velocity, edge, edge.velocity()[component]);
        } else if (type == SideKind::NoSlip || type == SideKind::Moving) {
            setGhosts(velocity, edge, 2 * edge.velocity()[component] - own);
        }
    });
    velocity.wrap();
}

void fillScalarGhosts(const GridSetup& setup, const Faces& flux, int part, Grid& scalars) {
    scalars.extend();
    forEachBoundaryNode(setup, scalars.extent(), [&](const BoundaryNode& edge) {
        if (edge.side->type == SideKind::Inflow) setGhosts(scalars, edge, edge.scalars(setup.plane.heat)[part]);
        if (edge.side->type == SideKind::Outflow && (flux[edge.axis][edge.face()] < 0) == edge.isHigh())
            setGhosts(scalars, edge, 0);
    });
}

}  // namespace spindrift::grid
