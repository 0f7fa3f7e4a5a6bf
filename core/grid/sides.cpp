#include "core/grid/sides.h"

namespace spindrift {
namespace {

void setGhosts(Grid& grid, const Rim& rim, float value) {
    grid[rim.node + rim.outward] = grid[rim.node + 2 * rim.outward] = value;
}

}  // namespace

Vec2 Rim::velocity() const {
    const bool isParabolic = side->type == SideKind::Inflow && side->profile == InflowProfile::Parabolic;
    return Vec2(side->velocity) * (isParabolic ? 4 * along * (1 - along) : 1);
}

Vec4 Rim::cargo(const HeatSettings& heat) const {
    constexpr float stripeWidth = 0.3F;  // of the distance between two
    const Vec4 whole = tintOf(*side, heat).value;
    const bool isDyed =
        side->stripes == 0 || std::abs(glm::fract(along * static_cast<float>(side->stripes)) - 0.5F) < stripeWidth / 2;
    return isDyed ? whole : Vec4(0, 0, 0, whole[heatPart]);
}

void imposeSides(const PlaneScene& plane, const Extent& cells, Faces& velocity) {
    forEachRim(plane, cells, [&](const Rim& rim) {
        if (rim.side->type != SideKind::Outflow) velocity[rim.axis][rim.face()] = rim.velocity()[rim.axis];
    });
}

void fillVelocityGhosts(const PlaneScene& plane, int component, Grid& velocity) {
    velocity.extend();
    forEachRim(plane, velocity.extent(), [&](const Rim& rim) {
        const float own = velocity[rim.node];
        const SideKind type = rim.side->type;
        if (rim.axis == component) {
            // Fluid that is drawn in through an outflow starts from rest, or it would speed itself up.
            if (type == SideKind::Outflow && (own < 0) == rim.isHigh()) setGhosts(velocity, rim, 0);
        } else if (type == SideKind::Inflow) {
            setGhosts(velocity, rim, rim.velocity()[component]);
        } else if (type == SideKind::NoSlip || type == SideKind::Moving) {
            setGhosts(velocity, rim, 2 * rim.velocity()[component] - own);
        }
    });
    velocity.wrap();
}

void fillCargoGhosts(const PlaneScene& plane, const Faces& flux, int part, Grid& cargo) {
    cargo.extend();
    forEachRim(plane, cargo.extent(), [&](const Rim& rim) {
        if (rim.side->type == SideKind::Inflow) setGhosts(cargo, rim, rim.cargo(plane.heat)[part]);
        if (rim.side->type == SideKind::Outflow && (flux[rim.axis][rim.face()] < 0) == rim.isHigh())
            setGhosts(cargo, rim, 0);
    });
}

}  // namespace spindrift
