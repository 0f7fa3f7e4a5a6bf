#include "core/scene/scales.h"

#include <algorithm>
#include <cmath>

#include "core/geometry/cloud.h"
#include "core/geometry/water_volume.h"
#include "core/scene/flow.h"
#include "core/scene/plane_grid.h"

namespace spindrift {
namespace {

constexpr double defaultParticles = 20'000;
constexpr double defaultCrossings = 20;
constexpr double dropShare = 1.0 / 15;
constexpr double negligibleWeber = 50;  // of one particle at the typical speed

/// The least and the greatest height of a box, measured against `gravity`.
std::pair<double, double> heightsOf(const Bounds& box, const Vec3d& gravity) {
    const Vec3d up = gravity == Vec3d(0) ? Vec3d(0, 1, 0) : -gravity / largest(glm::abs(gravity));
    const double middle = glm::dot(box.center(), up) / glm::length(up);
    const double half = glm::dot(box.size(), glm::abs(up)) / glm::length(up) / 2;
    return {middle - half, middle + half};
}

/// Of a capillary wave of about this length.
double capillarySpeed(const Scene& scene, double length) {
    if (scene.fluids.empty() && scene.emitters.empty()) return 0;
    return std::sqrt(materialOf(scene).surfaceTension / materialOf(scene).density / length);
}

double typicalSpeed(const Scene& scene, const Scales& scales) {
    double speed = std::max(std::sqrt(glm::length(scene.gravity) * scales.depth),
                            capillarySpeed(scene, largest(scales.content.size())));
    for (const Fluid& fluid : scene.fluids) speed = std::max(speed, glm::length(fluid.velocity));
    for (const Emitter& emitter : scene.emitters) speed = std::max(speed, topSpeedOf(emitter));
    for (const Solid& solid : scene.solids) speed = std::max(speed, glm::length(solid.velocity.value_or(Vec3d(0))));
    // Where next to nothing moves, the scene is paced as if it were barely falling.
    return std::max(speed, 1e-2 * std::sqrt(standardGravity * largest(scales.content.size())));
}

double waterVolumeOf(const Scene& scene, double duration) {
    double volume = unitedVolume(placed(scene.fluids), placed(scene.solids));
    for (const Emitter& emitter : scene.emitters) volume += volumeBy(emitter, emitter.stop.value_or(duration));
    return volume;
}

Bounds sweptBounds(const Solid& solid) {
    Bounds swept = placed(solid).bounds;
    if (!solid.motion) return swept;
    const Bounds local = boundsOf(solid.shape);
    const Pose placement = solid.placement.pose();
    for (const double time : solid.motion->tellingTimes())
        swept.include(solid.motion->poseAt(time, placement).toWorld(local));
    return swept;
}

double defaultDuration(const Scene& scene, const Scales& scales) {
    double duration = roundedUp(defaultCrossings * largest(scales.content.size()) / scales.speed);
    for (const Solid& solid : scene.solids) {
        if (solid.motion && !solid.motion->keys.empty()) duration = std::max(duration, solid.motion->keys.back().time);
    }
    return duration;
}

Bounds defaultDomain(const Scene& scene, const Scales& scales) {
    Bounds held = scales.content;
    for (const Event& event : scene.events) held.include(boundsOf(dropOf(event, scene, scales)));
    const double extent = largest(held.size());
    Bounds domain = held.grown(extent / 2);
    domain.max.y += 20 * extent;
    return domain;
}

}  // namespace

void setDuration(Scene& scene, double duration) {
    const double spacing = scalesOf(scene).spacing;
    scene.duration = duration;
    if (scalesOf(scene).spacing == spacing) return;
    scene.spacing = spacing;
    scene.particles.reset();
}

const Solid* mainTankOf(const Scene& scene) {
    const Solid* main = nullptr;
    for (const Solid& solid : scene.solids) {
        if (!std::holds_alternative<TankShape>(solid.shape)) continue;
        if (main == nullptr || volumeOf(solid.shape) > volumeOf(main->shape)) main = &solid;
    }
    return main;
}

SphereShape dropOf(const Event& event, const Scene& scene, const Scales& scales) {
    SphereShape ball = sphereOfVolume({}, event.volume.value_or(dropShare * scales.waterVolume));
    const Solid* tank = mainTankOf(scene);
    const Bounds below = tank != nullptr ? boundsOf(tank->shape, tank->poseAt(event.time)) : scales.content;
    const double lift =
        (ball.radius + scales.spacing) * (tank != nullptr && std::get<TankShape>(tank->shape).lid ? -1 : 1);
    ball.center = event.position.value_or(Vec3d(below.center().x, below.max.y + lift, below.center().z));
    return ball;
}

Scales scalesOf(const Scene& scene) {
    if (scene.isPlane()) return planeScalesOf(scene);
    Scales scales{};
    double top = -infinity;
    const auto addWater = [&](const Bounds& water) {
        scales.content.include(water);
        top = std::max(top, heightsOf(water, scene.gravity).second);
    };
    for (const Fluid& fluid : scene.fluids) addWater(placed(fluid).bounds);
    for (const Emitter& emitter : scene.emitters) addWater(boundsOf(emitter));
    for (const Solid& solid : scene.solids) scales.content.include(sweptBounds(solid));
    for (const Drain& drain : scene.drains) scales.content.include(placed(drain).bounds);

    scales.depth =
        std::max(top - heightsOf(scales.content, scene.gravity).first, 1e-2 * largest(scales.content.size()));
    scales.speed = typicalSpeed(scene, scales);
    scales.duration = scene.duration.value_or(defaultDuration(scene, scales));
    scales.waterVolume = waterVolumeOf(scene, scales.duration);
    scales.spacing = scene.spacing.value_or(std::cbrt(scales.waterVolume / scene.particles.value_or(defaultParticles)));
    for (const Fluid& fluid : scene.fluids) {
        const auto* file = std::get_if<CloudShape>(&fluid.shape);
        if (file != nullptr && !scene.spacing && !scene.particles) scales.spacing = file->cloud->spacing();
    }
    if (const double ripples = capillarySpeed(scene, scales.spacing);
        tensionMatters(ripples * ripples * scales.spacing, scales.spacing, scales.speed)) {
        scales.tension = materialOf(scene).surfaceTension / materialOf(scene).density;
        scales.speed = std::max(scales.speed, ripples);
    }
    scales.domain = scene.domain ? boundsOf(*scene.domain) : defaultDomain(scene, scales);
    return scales;
}

bool tensionMatters(double tension, double spacing, double speed) {
    return negligibleWeber * tension > spacing * speed * speed;
}

bool needsImplicitViscosity(const Scene& scene, double spacing, double step) {
    constexpr double longestExplicitStep = 0.125;  // in spacing^2 / kinematic viscosity (Morris et al. 1997)
    return step * materialOf(scene).viscosity / materialOf(scene).density > longestExplicitStep * spacing * spacing;
}

double roundedUp(double value) {
    const double unit = std::pow(10, std::floor(std::log10(value / 2)));
    return std::ceil(value / unit) * unit;
}

}  // namespace spindrift
