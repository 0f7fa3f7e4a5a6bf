#include "core/sph/liquid.h"

#include <algorithm>

namespace spindrift {
namespace {

constexpr double forceTolerance = 0.01;  // of the typical acceleration, that the viscous solve may leave unbalanced
constexpr double mostDiffusion = 1e6;    // spacings squared in a step: as good as rigid, and within a float's reach

}  // namespace

Liquid::Liquid(const Scene& scene, const Scales& scales, const MethodTraits& traits)
    : traits_(traits),
      particleMass_(materialOf(scene).density * scales.particleVolume()),
      depth_(std::max(scales.depth, scales.spacing)),
      viscosity_(materialOf(scene).viscosity / materialOf(scene).density),
      tension_(static_cast<float>(scales.tension)),
      spacing_(static_cast<float>(scales.spacing)) {
    for (std::size_t i = 0; i < scene.solids.size(); ++i) {
        const Solid& solid = scene.solids[i];
        const double adhesion = solid.adhesion && tension_ > 0 ? *solid.adhesion / materialOf(scene).surfaceTension : 1;
        adhesions_.push_back(static_cast<float>(std::min(adhesion, 2.0)));
        if (solid.wall == WallKind::NoSlip && viscosity_ > 0) noSlip_.push_back(i);
    }
}

void Liquid::tune(const Scene& scene, double speed, double longestStep) {
    implicit_ = needsImplicitViscosity(scene, spacing_, longestStep);
    acceleration_ = speed * speed / depth_;
    maxIterations_ = scene.solver.maxIterations;
}

SearchSettings Liquid::searchSettings(double smoothing) const {
    // XSPH is a rate in speeds per spacing, so its effect depends on neither the step nor the scene's size.
    // It only makes up for what the liquid lacks, which leaves a thick one with its own viscosity.
    const double lacking = smoothing / spacing_ - viscosity_ / (xsphViscosity * spacing_ * spacing_);
    return {.spacing = spacing_,
            .viscosity = implicit_ ? 0 : static_cast<float>(viscosity_),
            .smoothingRate = static_cast<float>(std::max(lacking, 0.0)),
            .kernels = traits_.kernels};
}

double Liquid::longestStep() const {
    constexpr double capillaryCfl = 0.3;  // in Brackbill's time scale (1992); at 0.4 a cube sheds its corners
    return tension_ > 0 ? capillaryCfl * std::sqrt(std::pow(spacing_, 3) / tension_) : infinity;
}

void Liquid::beginStep(const Particles& particles) {
    if (implicit_) before_ = particles.velocity;
}

void Liquid::applyTension(const World& world, SphMethod& method, float dt) const {
    if (tension_ == 0) return;
    std::vector<Wetting> walls;
    walls.reserve(adhesions_.size() + world.nozzles.size());
    for (std::size_t i = 0; i < adhesions_.size(); ++i)
        walls.push_back({world.walls->touchesOf(i), adhesions_[i], &world.bodies[i]});
    for (const Nozzle& nozzle : world.nozzles) walls.push_back({nozzle.touches(), 1, nullptr});
    method.applyTension(*world.particles, *world.neighbourhood, {tension_, spacing_, dt, particleMass_, walls});
}

float Liquid::gaugePressure(const Particles& particles, const Neighbourhood& neighbourhood, std::size_t i) const {
    if (!coheres() || particles.pressure[i] == 0) return particles.pressure[i];
    return particles.pressure[i] - tension_ / spacing_ * cohesivePressure(neighbourhood, i);
}

bool Liquid::applyViscosity(const World& world, float dt) {
    if (!implicit_ && noSlip_.empty()) return true;
    std::vector<Vec4>& velocity = world.particles->velocity;
    const float area = spacing_ * spacing_;
    const auto diffusion = static_cast<float>(std::min(viscosity_ * dt, mostDiffusion * area));
    gripWalls(world, diffusion);
    if (!implicit_) {
        before_ = velocity;
        friction_.drag(before_, velocity);
        friction_.pushBodies(before_);
        return true;
    }
    // A thick liquid moves by the small difference of weight and pressure, so the solve has to see both. The pressure
    // that is still to be found is stood in for by the last one, which is then taken out again.
    if (!traits_.compressible) applyLastPressure(world, dt);
    findOwnDensities(world);
    const bool converged =
        solver_.solve(velocity, before_, *world.neighbourhood, friction_,
                      {diffusion / area, forceTolerance * acceleration_ * dt, maxIterations_, ownDensity_});
    friction_.pushBodies(velocity);
    if (!traits_.compressible) applyLastPressure(world, -dt);
    return converged;
}

void Liquid::findOwnDensities(const World& world) {
    ownDensity_ = world.neighbourhood->density;
    for (std::size_t i = 0; i < world.bodies.size() && !traits_.reflectingWalls; ++i) {
        for (const WallTouch& touch : world.walls->touchesOf(i)) ownDensity_[touch.particle] -= touch.density;
    }
}

void Liquid::gripWalls(const World& world, float diffusion) {
    const Points& positions = world.particles->positions;
    friction_.reset({diffusion, spacing_, particleMass_},
                    implicit_ ? WallFriction::Given::After : WallFriction::Given::Before);
    for (const std::size_t i : noSlip_) friction_.add(world.bodies[i], world.walls->touchesOf(i), positions);
    // A thread hangs from its nozzle.
    jets_.resize(implicit_ ? world.nozzles.size() : 0);
    for (std::size_t i = 0; i < jets_.size(); ++i) {
        jets_[i] = {.velocity = {world.nozzles[i].velocity()}};
        friction_.add(jets_[i], world.nozzles[i].touchesOfFace(), positions);
    }
}

void Liquid::applyLastPressure(const World& world, float dt) {
    Particles& particles = *world.particles;
    operator_.reset(*world.neighbourhood);
    forEachBlock(particles.size(), lightBlockSize,
                 [&](Block block) { operator_.setPressure(block, particles.pressure.data()); });
    forEachBlock(particles.size(), PairBlock::particles, [&](Block block) {
        operator_.applyPressure(block, particles.velocity.data(), dt, particles.velocity.data());
    });
    pushBodies(world.bodies, *world.walls, particles.positions, particles.pressure, particleMass_, dt);
}

}  // namespace spindrift
