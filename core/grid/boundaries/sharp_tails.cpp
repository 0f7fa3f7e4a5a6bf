#include "core/grid/boundaries/sharp_tails.h"

namespace spindrift::grid {
namespace {

// Fitted so that the lift of NACA 2412 at 0 and 2 degrees, 40 cells long, does not depend on where it lies in the grid.
// The tests check other sections and angles.
constexpr double thickestTail = 0.5;  // cells
constexpr double guideOverhang = 2;   // cells behind the tail, where the fluid still has its direction
constexpr double guidePitch = 0.5;    // cells
constexpr double guideRate = 2;       // at which the velocity across it dies away, for each cell that the fluid travels

struct Guide {
    Vec2d place, normal;
};

/// Along the mean line from the tail, for as far as the section is thin.
std::vector<Guide> guidesOf(const AirfoilShape& airfoil, const Pose& pose, double spacing) {
    const std::vector<Vec2d> corners = airfoil.polygon().points;
    std::vector<Guide> guides;
    Vec2d from = pose.toWorld({corners.front(), 0});
    double thickness = 0;
    double next = -guideOverhang * spacing;  // from `from`
    for (std::size_t k = 1; k <= corners.size() / 2; ++k) {
        const Vec2d& lower = corners[corners.size() - k];
        const Vec2d to = pose.toWorld({(corners[k] + lower) / 2.0, 0});
        const double length = glm::distance(from, to);
        for (; next < length; next += guidePitch * spacing) {
            if (std::lerp(thickness, glm::distance(corners[k], lower), next / length) > thickestTail * spacing)
                return guides;
            guides.push_back({glm::mix(from, to, next / length), leftPerp(to - from) / length});
        }
        next -= length;
        from = to;
        thickness = glm::distance(corners[k], lower);
    }
    return guides;
}

/// Returns the sum of the faces' changes.
Vec2d slowFlowAcross(const Guide& guide, const Vec2& position, const Vec2d& solidVelocity, double cellsPerSpeed,
                     const Faces& apertures, Faces& velocity) {
    const Vec2d relative = Vec2d(sample(velocity, position)) - solidVelocity;
    const double share = 1 - std::exp(-guideRate * guidePitch * cellsPerSpeed * glm::length(relative));
    const Vec2d change = -share * glm::dot(relative, guide.normal) * guide.normal;
    Vec2d given(0);
    for (int axis = 0; axis < 2; ++axis) {
        const Extent& extent = velocity[axis].extent();
        forEachCorner(velocity[axis].locate(position - faceMiddle(axis)), [&](const Node& near, float weight, Vec2) {
            const Node face = extent.wrapped(near);
            if (!extent.contains(face)) return;
            velocity[axis][face] += weight * static_cast<float>(change[axis]);
            given[axis] += apertures[axis][face] * weight * change[axis];
        });
    }
    return given;
}

}  // namespace

std::vector<Vec3d> guideAlongTails(const GridSetup& setup, const CutCells& solids, float dt, Faces& velocity) {
    std::vector<Vec3d> loads(solids.solids().size(), Vec3d(0));
    const double massRate = setup.plane.material.density * std::pow(setup.grid.spacing, 2) / dt;
    for (std::size_t i = 0; i < loads.size(); ++i) {
        const PlaneSolid& solid = solids.solids()[i];
        const auto* airfoil = std::get_if<AirfoilShape>(&solid.shape);
        if (airfoil == nullptr || solid.erase || solid.body.density) continue;
        const SolidState& state = solids.states()[i];
        for (const Guide& guide : guidesOf(*airfoil, state.pose, setup.grid.spacing)) {
            if (!setup.grid.bounds().contains({guide.place, 0})) continue;
            const Vec2d force =
                -massRate * slowFlowAcross(guide, setup.grid.toCells(guide.place), state.velocityAt(guide.place),
                                           dt / setup.spacing, solids.apertures(), velocity);
            loads[i] += Vec3d(force, cross(guide.place, force));
        }
    }
    return loads;
}

}  // namespace spindrift::grid
