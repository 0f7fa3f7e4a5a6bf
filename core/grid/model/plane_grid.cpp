#include "core/grid/model/plane_grid.h"

#include <cmath>
#include <numbers>

#include "core/grid/grid_descriptor.h"

namespace spindrift::grid {
namespace {

constexpr double defaultCells = 128;
constexpr double widestGrid = 1e6;  // along one axis; validation refuses far fewer
constexpr double planeCrossings = 10;

double topSpeedOf(const PlaneSolid& solid) {
    if (!solid.motion) return 0;
    const Motion& motion = *solid.motion;
    const Vec3d pivot = motion.pivot.value_or(solid.placement.position);
    const Bounds box = extentOf(solid.shape, solid.placement.pose());
    const double arm = glm::length(glm::max(glm::abs(box.min - pivot), glm::abs(box.max - pivot)));
    if (motion.course) return motion.course->speedAt(arm + glm::distance(pivot, solid.placement.position));
    const auto reach = [&](const Vec3d& translation, const Vec3d& rotation) {
        return glm::length(translation) + arm * glm::radians(glm::length(rotation));
    };
    double speed = 0;
    for (std::size_t k = 1; k < motion.keys.size(); ++k) {
        const MotionKey& from = motion.keys[k - 1];
        const MotionKey& to = motion.keys[k];
        if (to.time > from.time)
            speed = std::max(speed,
                             reach(to.position - from.position, to.rotation - from.rotation) / (to.time - from.time));
    }
    if (motion.sine)
        speed += 2 * std::numbers::pi * reach(motion.sine->position, motion.sine->rotation) / motion.sine->period;
    return speed + reach(Vec3d(0), motion.spin.value_or(Vec3d(0)));
}

double typicalPlaneSpeed(const Scene& scene, const Scales& scales) {
    const PlaneScene& plane = planeOf(scene);
    const auto [coldest, warmest] = temperatureRangeOf(plane);
    // A plume reaches about half the speed of its free fall.
    const double lightness = (plane.heat.expansion * (warmest - coldest) + std::abs(plane.dye.weight)) / 4;
    const double extent = largest(scales.content.size());
    double speed = std::sqrt(glm::length(scene.gravity) * scales.depth * (plane.freeSurface ? 1 : lightness));
    speed = std::max({speed, plane.disturbance, std::sqrt(scales.tension / extent)});
    for (const Side& side : plane.sides) speed = std::max(speed, glm::length(side.velocity));
    for (const auto* list : {&plane.fluids, &plane.patches}) {
        for (const Patch& patch : *list) speed = std::max(speed, glm::length(patch.velocity.value_or(Vec3d(0))));
    }
    for (const PlaneEmitter& emitter : plane.emitters) speed = std::max(speed, emitter.speed.value_or(0));
    for (const PlaneSolid& solid : plane.solids) speed = std::max(speed, topSpeedOf(solid));
    speed = std::max(speed, gridDescriptorOf(scene).addedSpeed(scene, scales.depth));
    // Where nothing drives it, the pace is that of a hand which stirs it.
    return speed > 0 ? speed : 0.15 * std::sqrt(standardGravity * extent);
}

double distanceToFixed(const std::vector<PlaneSolid>& solids, const Vec3d& point) {
    double nearest = infinity;
    for (const PlaneSolid& solid : solids) {
        if (solid.moves()) continue;
        const double distance = signedDistance(solid.shape, solid.placement.pose().toLocal(point));
        nearest = solid.erase ? std::max(nearest, -distance) : std::min(nearest, distance);
    }
    return nearest;
}

}  // namespace

Bounds planeDomainOf(const Scene& scene) {
    if (scene.domain) return extentOf(*scene.domain);
    Bounds tanks;
    for (const PlaneSolid& solid : planeOf(scene).solids) {
        if (!std::holds_alternative<TankShape>(solid.shape)) continue;
        for (const double time : solid.motion ? solid.motion->tellingTimes() : std::vector{0.0})
            tanks.include(extentOf(solid.shape, solid.poseAt(time)));
    }
    return tanks.empty() ? gridDescriptorOf(scene).openDomain(scene) : tanks;
}

PlaneGrid planeGridOf(const Scene& scene) {
    Bounds domain = planeDomainOf(scene);
    if (!(domain.size().x > 0) || !(domain.size().y > 0)) domain = {Vec3d(0), {1, 1, 0}};
    const double spacing =
        scene.spacing.value_or(largest(domain.size()) / std::round(planeOf(scene).cells.value_or(defaultCells)));
    const auto isPeriodic = [&](std::size_t side) { return planeOf(scene).sides.at(side).type == SideKind::Periodic; };
    return {domain.min,
            spacing,
            glm::clamp(glm::round(Vec2d(domain.size()) / spacing), 1.0, widestGrid),
            {isPeriodic(0) && isPeriodic(1), isPeriodic(2) && isPeriodic(3)}};
}

Basin planeBasinOf(const Scene& scene) {
    const PlaneScene& plane = planeOf(scene);
    const PlaneGrid grid = planeGridOf(scene);
    Basin basin{grid.bounds(), {plane.sides.begin(), plane.sides.end()}, scene.gravity, grid.spacing};
    for (const Patch& fluid : plane.fluids) {
        if (plane.freeSurface) basin.liquids.push_back(extentOf(fluid.shape, fluid.placement.pose()));
    }
    basin.bedUnder = [solids = plane.solids, grid](Vec3d place) -> std::optional<double> {
        const double finest = std::max(0.01 * grid.spacing, 1e-5 * grid.size().y);
        while (place.y > grid.origin.y) {
            const double clearance = distanceToFixed(solids, place);
            if (clearance < finest) return place.y;
            place.y -= std::min(clearance, grid.size().y);
        }
        return std::nullopt;
    };
    return basin;
}

std::pair<double, double> temperatureRangeOf(const PlaneScene& plane) {
    std::pair range(plane.heat.ambient, plane.heat.ambient);
    const auto include = [&](const auto& objects) {
        for (const auto& object : objects) {
            const double temperature = object.temperature.value_or(plane.heat.ambient);
            range = {std::min(range.first, temperature), std::max(range.second, temperature)};
        }
    };
    include(plane.sides);
    include(plane.fluids);
    include(plane.patches);
    include(plane.solids);
    include(plane.emitters);
    return range;
}

Scales planeScalesOf(const Scene& scene) {
    const PlaneScene& plane = planeOf(scene);
    const PlaneGrid grid = planeGridOf(scene);
    Scales scales{.content = grid.bounds(), .domain = grid.bounds(), .depth = grid.size().y, .spacing = grid.spacing};
    Bounds liquid;
    for (const Patch& fluid : plane.fluids) liquid.include(extentOf(fluid.shape, fluid.placement.pose()));
    if (plane.freeSurface && !liquid.empty() && plane.emitters.empty())
        scales.depth = std::clamp(liquid.max.y - grid.origin.y, std::min(grid.spacing, scales.depth), scales.depth);
    if (plane.freeSurface) scales.tension = plane.material.surfaceTension / plane.material.density;
    scales.speed = typicalPlaneSpeed(scene, scales);
    if (!tensionMatters(scales.tension, scales.spacing, scales.speed)) scales.tension = 0;
    scales.duration =
        scene.duration.value_or(roundedUp(planeCrossings * largest(scales.content.size()) / scales.speed));
    return scales;
}

}  // namespace spindrift::grid
