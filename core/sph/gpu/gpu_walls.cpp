#include "core/sph/gpu/gpu_walls.h"

#include "core/base/precision.h"
#include "core/sph/isph/tuning.h"

namespace spindrift::sph {
namespace {

std::uint32_t traitsOf(const Solid& solid, const Scene& scene, bool isProbed) {
    const MethodParts& method = partsOf(sphOf(scene).solver.method);
    const bool hasWallLaw = solid.wall == WallKind::Auto && method.pressure == PressureModel::Poisson;
    const bool holds = (solid.wall == WallKind::NoSlip || hasWallLaw) && materialOf(scene).viscosity > 0;
    std::uint32_t traits = 0;
    if (method.walls.bearsPressure) traits |= GpuWall::bearsPressure;
    if (solid.moves()) traits |= GpuWall::isMoving;
    if (holds) traits |= GpuWall::isNoSlip;
    if (hasWallLaw) traits |= GpuWall::hasWallLaw;
    if (isProbed || solid.isFree()) traits |= GpuWall::reportsLoad;
    if (isLightBody(solid, scene)) traits |= GpuWall::isLight;
    return traits;
}

}  // namespace

GpuWalls::GpuWalls(gl::Compute& compute, const Scene& scene, const Scales& scales, const NonPressureForces& forces,
                   std::span<Body> bodies, std::span<const Nozzle> nozzles)
    : compute_(&compute),
      bodies_(bodies),
      nozzles_(nozzles),
      particleMass_(materialOf(scene).density * scales.particleVolume()),
      typicalSpeed_(scales.speed),
      deliveries_(nozzles.size()) {
    const bool hasContactAngle = partsOf(sphOf(scene).solver.method).tension == TensionModel::Curvature;
    const auto adhesionFor = [=](float tensions) { return hasContactAngle ? tensions - 1 : affinityFor(tensions); };
    const std::vector<bool> probed = probedSolids(scene);
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const Solid& solid = sphOf(scene).solids[i];
        walls_.push_back({.traits = traitsOf(solid, scene, probed[i]),
                          .adhesion = adhesionFor(forces.adhesionOf(i)),
                          .radius = static_cast<float>(bodies[i].radius + scales.spacing),
                          .roughness = static_cast<float>(solid.roughness)});
    }
    constexpr std::uint32_t ofPiston =
        GpuWall::isPiston | GpuWall::bearsPressure | GpuWall::isMoving | GpuWall::reportsLoad;
    walls_.insert(walls_.end(), nozzles.size(), {.traits = ofPiston, .adhesion = adhesionFor(1)});
    compute.upload("tally", std::vector<GpuTally>(walls_.size()));
    compute.set("wallCount", static_cast<unsigned>(walls_.size()));
    compute.set("typicalSpeed", static_cast<float>(typicalSpeed_));
}

void GpuWalls::setPoints(const WallPoints& points) {
    points.upload(*compute_);
    layers_.assign(points.layers().begin(), points.layers().end());
    for (std::size_t i = 0; i < walls_.size(); ++i) {
        walls_[i].low = layers_[i].reach.min;
        walls_[i].high = layers_[i].reach.max;
        walls_[i].origin = layers_[i].grid.origin;
        walls_[i].size = layers_[i].grid.size;
        walls_[i].firstCell = layers_[i].firstCell;
    }
}

void GpuWalls::follow(double dt) {
    for (std::size_t i = 0; i < bodies_.size(); ++i) {
        GpuWall& wall = walls_[i];
        const Body& body = bodies_[i];
        if (has(i, GpuWall::isMoving)) wall.pose = poseMatrix(measuredFrom(layers_[i].origin, body.pose));
        wall.traits = (wall.traits & ~GpuWall::isFree) | (body.isFree() ? GpuWall::isFree : 0);  // a stray is stopped
        wall.center = body.center();
        wall.linear = body.velocity.linear;
        wall.angular = body.velocity.angular;
    }
    for (std::size_t i = 0; i < nozzles_.size(); ++i) {
        GpuWall& wall = walls_[bodies_.size() + i];
        const Nozzle::Piston piston = nozzles_[i].piston();
        wall.pose = poseMatrix(piston.pose);
        wall.stretch = static_cast<float>(1 + piston.face / piston.length);
        wall.face = static_cast<float>(piston.face);
        wall.strokeSpeed = static_cast<float>(piston.stroke / dt);
        wall.linear = nozzles_[i].velocity();
    }
    compute_->upload("wall", walls_);
}

bool GpuWalls::any(std::uint32_t trait) const {
    return std::ranges::any_of(walls_, [=](const GpuWall& wall) { return (wall.traits & trait) != 0; });
}

Screw GpuWalls::impulseOf(const std::array<GpuFixed, 6>& sums, std::size_t wall) const {
    const auto vectorAt = [&](std::size_t k) {
        return Vec3d(sums.at(k).value(), sums.at(k + 1).value(), sums.at(k + 2).value());
    };
    return Screw{vectorAt(0), static_cast<double>(walls_[wall].radius) * vectorAt(3)} * (particleMass_ * typicalSpeed_);
}

SpatialMatrix GpuWalls::inertiaOf(const GpuTally& tally, std::size_t wall) const {
    const auto unitOf = [&](int part) { return part < 3 ? 1.0 : walls_[wall].radius; };
    SpatialMatrix inertia;
    for (int column = 0; column < SpatialMatrix::size; ++column) {
        for (int row = 0; row < SpatialMatrix::size; ++row) {
            const double sum = tally.inertia.at(6 * std::min(row, column) + std::max(row, column)).value();
            inertia.columns.at(column) += Screw::unit(row) * (particleMass_ * unitOf(row) * unitOf(column) * sum);
        }
    }
    return inertia;
}

std::vector<GpuWalls::Wetting> GpuWalls::settle() {
    std::vector<Wetting> wettings(bodies_.size());
    if (!any(GpuWall::reportsLoad)) return wettings;
    const gl::Storage& buffer = compute_->buffer("tally");
    const std::vector<GpuTally> tallies = buffer.read<GpuTally>(walls_.size());
    buffer.zero();
    for (std::size_t i = 0; i < bodies_.size(); ++i) {
        bodies_[i].takeFromFluid(impulseOf(tallies[i].load, i));
        if (bodies_[i].isFree())
            wettings[i] = {impulseOf(tallies[i].push, i), inertiaOf(tallies[i], i), tallies[i].touchesPocket != 0};
    }
    for (std::size_t k = 0; k < nozzles_.size(); ++k) {
        const GpuTally& tally = tallies[bodies_.size() + k];
        deliveries_[k].impulse += typicalSpeed_ * tally.load.front().value();
        deliveries_[k].blocked += tally.blocked;
    }
    return wettings;
}

void GpuWalls::setInertias(std::span<const Wetting> wettings) const {
    std::vector<std::array<std::array<float, 6>, 6>> responses(bodies_.size());
    for (std::size_t i = 0; i < bodies_.size(); ++i) {
        if (!bodies_[i].isFree()) continue;
        const double radius = walls_[i].radius;
        const SpatialMatrix mobility = bodies_[i].mobilityWith(wettings[i].layer);
        for (int row = 0; row < 6; ++row) {
            const Screw change = mobility.columns.at(row) * (particleMass_ * (row < 3 ? 1 : radius));
            const Vec3 linear = change.linear;
            const Vec3 angular = radius * change.angular;
            responses[i].at(row) = {linear.x, linear.y, linear.z, angular.x, angular.y, angular.z};
        }
    }
    compute_->upload("response", responses);
}

void GpuWalls::sharePushes(std::span<const Wetting> wettings) {
    std::vector<GpuWall> answering = walls_;
    for (std::size_t i = 0; i < bodies_.size(); ++i) {
        if (!bodies_[i].isFree()) continue;
        const Screw change = bodies_[i].response(bodies_[i].shareWith(wettings[i].layer, wettings[i].push));
        answering[i].linearAnswer = change.linear;
        answering[i].angularAnswer = static_cast<double>(walls_[i].radius) * change.angular;
    }
    compute_->upload("wall", answering);
}

}  // namespace spindrift::sph
