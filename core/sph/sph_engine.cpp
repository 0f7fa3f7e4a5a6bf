#include "core/sph/sph_engine.h"

#include "core/base/text.h"
#include "core/sph/sides/side_parts.h"

namespace spindrift::sph {

SphEngine::SphEngine(const Scene& scene)
    : scales_(scalesWithinSides(scene)),
      scene_(withSideParts(scene, scales_)),
      periodicity_(periodicityOf(scene)),
      method_(partsOf(sphOf(scene).solver.method)),
      controller_(scene, scales_),
      mixture_(scene_, scales_.spacing),
      forces_(scene_, scales_),
      bodies_(sphOf(scene_).solids, {sphOf(scene).links(), scene.gravity, materialOf(scene).density},
              scalesForBodies(scene, scales_)),
      walls_(sphOf(scene_).solids, scales_.spacing, method_.walls),
      sources_(scene_, scales_, walls_.surroundings()),
      sides_(sphOf(scene).hasSides() ? basinOf(scene, scales_.spacing) : Basin{}),
      probes_(scene),
      shownSolids_(sphOf(scene).solids.size()) {}

/// Symplectic Euler: the forces change the velocities one after another, and the particles then move by them.
StepReport SphEngine::step(double time, double dt) {
    step_ = {time, dt, controller_.goal(bodies_, time, dt)};
    step_.goal.isExact = watcher_ != nullptr;
    bodies_.beginStep(time, dt, scene_.gravity);
    sources_.beginStep(time, dt);
    sides_.zones.beginStep(time, dt);
    const bool explicitPressure = method_.hasStateEquation();
    const bool divergenceFree = method_.pressure == PressureModel::DivergenceFree;
    const bool poisson = method_.pressure == PressureModel::Poisson;

    // Of viscosity and pressure, the implicit one comes last, so that it sees all other forces.
    if (poisson) run("surface", &SphEngine::findSurface);
    run("forces", &SphEngine::applyForces);
    if (!explicitPressure) run("viscosity", &SphEngine::applyViscosity);
    run("pressure", &SphEngine::solvePressure);
    if (explicitPressure) run("viscosity", &SphEngine::applyViscosity);
    if (poisson) run("positions", &SphEngine::correctPositions);
    if (mixture_.mixes()) run("mixing", &SphEngine::mixLiquids);
    run("bodies", &SphEngine::moveBodies);
    run("advance", &SphEngine::advance);
    search();  // here, so that the report and the frame have the densities of the final positions
    if (divergenceFree) run("divergence", &SphEngine::solveDivergence);

    StepReport result = report();
    result.iterations = step_.pressure.iterations;
    if (divergenceFree) result.divergenceIterations = step_.divergence.iterations;
    result.converged = step_.pressure.converged && step_.divergence.converged && step_.viscosityConverged;
    for (const Body& body : bodies_.all())
        result.wallSpeed = std::max(result.wallSpeed, body.isFree() ? 0 : body.topSpeed());
    controller_.noteSpeed(speedToFollow(result.maxSpeed));
    controller_.update(poisson ? step_.correction : step_.pressure, result);
    return result;
}

void SphEngine::run(std::string_view name, Stage stage) {
    runTimed(name, stage);
    if (watcher_) watcher_(name, snapshot());
}

SphEngine::Snapshot SphEngine::snapshot() const {
    Snapshot state{copyOfParticles(), copyOfDensities()};
    for (const Body& body : bodies_.all()) state.bodyVelocities.push_back(body.velocity);
    return state;
}

void SphEngine::search() {
    run("sort", &SphEngine::sortIntoCells);
    run("neighbours", &SphEngine::searchNeighbours);
    run("walls", &SphEngine::sumWalls);
}

void SphEngine::moveBodies() {
    bodies_.endStep(step_.time, step_.dt);
    walls_.follow(bodies_.all());
}

std::vector<double> SphEngine::sampleFlow(const Particles& particles, const CellGrid& cells, NetPressure pressure) {
    const ParticleSampler sampler(
        particles, cells, walls_,
        {scales_.spacing, materialOf(scene_).density, scene_.gravity, std::move(pressure), forces_.coheres(),
         scales_.domain, periodicity_, sources_.sunkInStep(), mixture_.liquids().concentrationRange()});
    for (std::size_t k = 0; const Body& node : bodies_.nodes())
        bodies_.nodeFlows()[k++] = {sampler.velocityAt(node.center()), sampler.wetShareAt(node.center())};
    return probes_.read(sampler, bodies_, step_.dt);
}

double SphEngine::longestStep(double time) const {
    return std::min({controller_.longestStep(bodies_, time), forces_.longestStep(), mixture_.longestStep()});
}

Frame SphEngine::frame() const {
    Frame frame{.spacing = scales_.spacing};
    frame.particleSets[fluidSet] = fluidFields();
    for (const Body& body : bodies_.all().first(shownSolids_)) {
        frame.poses.push_back(body.pose);
        if (body.isFree()) frame.poses.back().translation += periodicity_.wrapped(body.center()) - body.center();
    }
    for (const Body& node : bodies_.nodes()) frame.particleSets[nodeSet].positions.emplace_back(node.center());
    return frame;
}

std::vector<std::string> SphEngine::warnings() const {
    std::vector<std::string> all = sources_.warnings();
    std::ranges::copy(bodies_.warnings(), std::back_inserter(all));
    const auto lost = static_cast<double>(census().leftDomain);
    if (lost > 0 && std::ranges::count(sphOf(scene_).sides, SideKind::Outflow, &Side::type) == 0)
        all.push_back(message("Particles that left the domain and were removed: {}.", formatCount(lost)));
    return all;
}

void SphEngine::hold(const std::optional<Tool>& tool) {
    tool_ = tool;
    if (tool) controller_.noteTool(*tool);
}

void SphEngine::retune(const Scene& scene) {
    scene_.solver = scene.solver;
    sphOf(scene_).solver = sphOf(scene).solver;
    scene_.gravity = scene.gravity;
    controller_.retune(scene);
    bodies_.retune(sphOf(scene).solids, sphOf(scene).links());
    tune();
    search();
}

void SphEngine::tune() {
    forces_.tune(scene_, controller_.speed(), controller_.typicalStep());
}

}  // namespace spindrift::sph
