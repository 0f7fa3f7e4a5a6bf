#include "core/gpu/gpu_solver.h"

#include <algorithm>
#include <utility>

#include "core/base/archive.h"
#include "core/base/errors.h"
#include "core/base/language.h"
#include "core/geometry/lattice.h"
#include "core/gpu/support.h"
#include "core/sph/seeding.h"
#include "core/sph/sph_engine.h"
#include "core/sph/tool_force.h"

namespace spindrift {
namespace {

/// `density` is that at rest; with none, the pressures are left at zero.
Particles particlesOf(const Frame& frame, double density) {
    Particles particles{
        .positions = Points(frame.positions), .pressure = std::vector<float>(frame.ids.size()), .id = frame.ids};
    for (const Vec3& velocity : frame.velocities) particles.velocity.emplace_back(velocity, 0);
    for (std::size_t i = 0; i < particles.size() && density > 0; ++i)
        particles.pressure[i] = std::max(frame.field("pressure")[i], 0.0F) / static_cast<float>(density);
    return particles;
}

}  // namespace

GpuSolver::GpuSolver(const Scene& scene, const gl::ComputeLimits& limits)
    : identity_{gl::rendererName(), gl::isSoftwareRenderer(gl::rendererName())},
      scene_(scene),
      scales_(scalesOf(scene)),
      traits_(makeMethod(scene.solver.method)->traits()),
      pacing_(scene, scales_, traits_),
      liquid_(scene, scales_, traits_),
      compute_(embeddedSphKernels(), limits),
      fluid_(compute_, scales_.content, scales_.spacing, fittingParticles(scene, limits)),
      bodies_(scene.solids, scales_),
      walls_(scene.solids, scales_.spacing, traits_.reflectingWalls),
      flows_(scene, scales_),
      gpuWalls_(compute_, scene, scales_, walls_, liquid_, flows_.nozzles()),
      guard_(compute_, scene, scales_, walls_),
      pressure_(compute_, fluid_),
      probes_(compute_, fluid_, scene),
      timer_(identity_.isSoftware) {
    if (traits_.kernels == Kernels::Muller) compute_.define("MULLER");
    compute_.set("restDensity", static_cast<float>(materialOf(scene).density));
    compute_.set("tension", static_cast<float>(scales_.tension));
    compute_.set("coheres", liquid_.coheres());
    gpuWalls_.follow(bodies_.all(), flows_.nozzles(), 1);
    tuneLiquid();
    seed();
    search();
    pacing_.start(measure().maxSpeed);
}

/// Both devices start from the same particles, to the bit.
void GpuSolver::seed() {
    const std::unique_ptr<Engine> onCpu = makeSphEngine(scene_);
    atStart_ = onCpu->census();
    nextId_ = static_cast<std::uint32_t>(atStart_.particles + atStart_.leftDomain + atStart_.sunk);
    fluid_.add(particlesOf(onCpu->frame(), 0));
}

double GpuSolver::longestStep(double time) const {
    return std::min(pacing_.longestStep(bodies_, time), liquid_.longestStep());
}

StepReport GpuSolver::step(double time, double dt) {
    PressureGoal goal = pacing_.goal(bodies_, time, dt);
    PressureResult pressure;
    PressureResult divergence;
    std::vector<std::size_t> offered;
    compute_.set("dt", goal.dt);
    timer_.time("forces", [&] { applyForces(time, dt); });
    if (!traits_.compressible) applyViscosity();
    timer_.time("pressure", [&] {
        if (traits_.compressible) {
            pressure_.applyStateEquation(goal);
        } else {
            pressure = pressure_.project(goal);
        }
        pushBodies();
    });
    if (traits_.compressible) applyViscosity();
    moveSolids(time, dt);
    timer_.time("advance", [&] {
        guard_.advance(fluid_.count(), walls_.surroundings(), bodies_.all(), goal.dt);
        offered = emit();
        if (!offered.empty()) gpuWalls_.follow(bodies_.all(), flows_.nozzles(), dt);
    });
    search();
    if (traits_.divergenceSolve) {
        goal.densityError = scene_.solver.maxDensityError;
        timer_.time("divergence", [&] {
            divergence = pressure_.projectDivergence(goal);
            pushBodies();
        });
    }

    StepReport result = measure();
    takeLoads(offered, dt);
    for (const Body& body : bodies_.all()) result.wallSpeed = std::max(result.wallSpeed, body.topSpeed());
    if (!scene_.probes.empty()) {
        result.probes = probes_.read(walls_, bodies_.all(),
                                     {scales_.spacing, materialOf(scene_).density, scene_.gravity, nullptr,
                                      !traits_.reflectingWalls && !liquid_.coheres()},
                                     dt);
    }
    result.iterations = pressure.iterations;
    if (traits_.divergenceSolve) result.divergenceIterations = divergence.iterations;
    result.converged = pressure.converged && divergence.converged;
    pacing_.learn(pressure, result);
    return result;
}

void GpuSolver::applyForces(double time, double dt) {
    bodies_.beginStep(time, dt, scene_.gravity);
    for (Nozzle& nozzle : flows_.nozzles()) nozzle.beginStep(time, dt);
    if (gpuWalls_.any(GpuWall::isMoving)) gpuWalls_.follow(bodies_.all(), flows_.nozzles(), dt);
    const Tool tool = tool_.value_or(Tool{});
    compute_.set("toolCenter", Vec3(tool.center));
    compute_.set("toolRadius", tool_ ? static_cast<float>(tool.radius) : 0);
    compute_.set("toolKick", static_cast<float>(tool.pull * dt));
    compute_.set("toolDamping", dampingOf(tool, dt));
    compute_.run("applyForces", fluid_.count());
    if (liquid_.coheres()) {
        compute_.buffer("normal").reserve(compute_.buffer("motion").bytes());
        compute_.run("applyAdhesion", fluid_.count());
        compute_.run("applySurfaceTension", fluid_.count());
    } else if (scales_.tension > 0) {
        compute_.run("applyColorTension", fluid_.count());
    }
}

void GpuSolver::applyViscosity() {
    if (gpuWalls_.any(GpuWall::isNoSlip))
        timer_.time("viscosity", [&] { compute_.run("applyViscosity", fluid_.count()); });
}

void GpuSolver::pushBodies() {
    if (gpuWalls_.any(GpuWall::isWeighed)) compute_.run("pushBodies", fluid_.count());
}

void GpuSolver::moveSolids(double time, double dt) {
    if (!gpuWalls_.any(GpuWall::isMoving)) return;
    bodies_.endStep(time, dt);
    walls_.follow(bodies_.all());
    gpuWalls_.follow(bodies_.all(), flows_.nozzles(), dt);
}

std::vector<std::size_t> GpuSolver::emit() {
    const Surroundings& solids = walls_.surroundings();
    Particles fresh{.nextId = nextId_};
    std::vector<std::size_t> offered;
    for (Nozzle& nozzle : flows_.nozzles())
        offered.push_back(addWhereFree(fresh, nozzle.release(solids), nozzle.velocity(), solids, scales_.spacing));
    addWhereClear(fresh, offered, static_cast<std::uint32_t>(scene_.solids.size()));
    return offered;
}

void GpuSolver::addWhereClear(Particles& fresh, std::span<const std::size_t> counts, std::uint32_t firstWall) {
    if (fresh.size() == 0) return;
    nextId_ = fresh.nextId;
    // The GPU removes only what crosses into a sink, so those that are born in one go here.
    if (const auto staying = flows_.drain(fresh.positions)) {
        std::vector<std::uint32_t> ids(fresh.size(), goneId);
        for (const std::uint32_t i : *staying) ids[i] = fresh.id[i];
        fresh.id = std::move(ids);
    }
    std::size_t first = fluid_.count();
    fluid_.add(fresh);
    for (std::uint32_t source = firstWall; const std::size_t count : counts) {
        compute_.set("firstNew", static_cast<unsigned>(first));
        compute_.set("newCount", static_cast<unsigned>(count));
        compute_.set("source", source++);
        if (count > 0) compute_.run("emit", count);
        first += count;
    }
}

void GpuSolver::search() {
    timer_.time("sort", [&] { fluid_.sortIntoCells(); });
    timer_.time("neighbours", [&] { fluid_.findNeighbours(liquid_.searchSettings(pacing_.smoothing())); });
    timer_.time("walls", [&] { compute_.run("touchWalls", fluid_.count()); });
}

StepReport GpuSolver::measure() {
    compute_.run("measure", fluid_.count());
    compute_.run("report");
    status_ = fluid_.status();
    timer_.collect();
    gl::checkErrors();
    if (status_.diverged > 0) throw RunError(inUserLanguage(positionsDiverged));
    return {.densityError = status_.compression / std::max<double>(status_.count, 1),
            .maxSpeed = std::sqrt(status_.topSquaredSpeed),
            .kineticEnergy = particleMass() * status_.squaredSpeed / 2,
            .potentialEnergy = particleMass() * status_.potential,
            .particles = status_.count};
}

void GpuSolver::takeLoads(std::span<const std::size_t> offered, double dt) {
    const std::vector<GpuWalls::Load> loads = gpuWalls_.takeLoads();
    if (loads.empty()) return;
    auto load = loads.begin();
    for (Body& body : bodies_.all()) body.takeFromFluid(load++->impulse * particleMass());
    for (std::size_t i = 0; i < offered.size(); ++i, ++load) {
        flows_.nozzles()[i].bear(load->impulse.linear.x / dt);
        flows_.nozzles()[i].noteDelivered(offered[i] - load->blocked);
    }
}

Frame GpuSolver::frame() const {
    Frame frame = fluid_.frame();
    for (const Body& body : bodies_.all()) frame.poses.push_back(body.pose);
    return frame;
}

std::unique_ptr<gl::Storage> GpuSolver::takeArrays() {
    return std::exchange(compute_.slot("arrays"), std::make_unique<gl::Storage>());
}

Census GpuSolver::census() const {
    return {status_.count, atStart_.leftDomain + flows_.leftDomain() + status_.leftDomain,
            atStart_.sunk + flows_.sunk() + status_.sunk};
}

std::vector<std::string> GpuSolver::warnings() const {
    std::vector<std::string> all = flows_.warnings();
    if (identity_.isSoftware)
        all.push_back(message("{} is a software renderer, not a GPU. The CPU path is faster.", identity_.name));
    return all;
}

void GpuSolver::drop(const SphereShape& ball) {
    Particles fresh{.nextId = nextId_};
    const std::size_t count =
        addWhereFree(fresh, fillShape(ball, scales_.spacing), Vec3d(0), walls_.surroundings(), scales_.spacing);
    addWhereClear(fresh, std::array{count}, goneId);
    search();
    measure();
}

void GpuSolver::hold(const std::optional<Tool>& tool) {
    tool_ = tool;
    if (tool) pacing_.feel(*tool);
}

void GpuSolver::retune(const Scene& scene) {
    scene_.solver = scene.solver;
    scene_.gravity = scene.gravity;
    pacing_.retune(scene_);
    tuneLiquid();
    search();
}

void GpuSolver::transfer(Archive& archive) {
    Particles particles = particlesOf(fluid_.frame(), materialOf(scene_).density);
    Census lost{0, atStart_.leftDomain + status_.leftDomain, atStart_.sunk + status_.sunk};
    archive(particles, pacing_, flows_, bodies_, nextId_, lost.leftDomain, lost.sunk);
    if (!archive.isLoading()) return;
    atStart_ = {0, lost.leftDomain - status_.leftDomain, lost.sunk - status_.sunk};
    walls_.follow(bodies_.all());
    gpuWalls_.follow(bodies_.all(), flows_.nozzles(), 1);
    fluid_.clear();
    fluid_.add(particles);
    search();
    measure();
}

void GpuSolver::tuneLiquid() {
    liquid_.tune(scene_, pacing_.speed(), pacing_.typicalStep());
    checkViscosityForGpu(scene_, scales_.spacing, pacing_.typicalStep());
    compute_.set("gravity", Vec3(scene_.gravity));
}

}  // namespace spindrift
