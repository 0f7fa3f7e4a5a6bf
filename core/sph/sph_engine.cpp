#include "core/sph/sph_engine.h"

#include <algorithm>

#include "core/base/archive.h"
#include "core/base/errors.h"
#include "core/base/language.h"
#include "core/bodies/bodies.h"
#include "core/geometry/lattice.h"
#include "core/sph/diagnostics.h"
#include "core/sph/flows.h"
#include "core/sph/fluid_sampler.h"
#include "core/sph/liquid.h"
#include "core/sph/pacing.h"
#include "core/sph/projection.h"
#include "core/sph/seeding.h"
#include "core/sph/tool_force.h"
#include "core/sph/wall_guard.h"

namespace spindrift {
namespace {

constexpr double crowdedSeeds = 0.005;  // seeds that are compressed more than this would start with a bang
constexpr int mostSpreadingPasses = 40;
constexpr float longestSpread = 0.25F;  // spacings in one pass

class SphEngine final : public Engine {
public:
    explicit SphEngine(const Scene& scene)
        : scene_(scene),
          scales_(scalesOf(scene)),
          method_(makeMethod(scene.solver.method)),
          traits_(method_->traits()),
          pacing_(scene, scales_, traits_),
          liquid_(scene, scales_, traits_),
          bodies_(scene.solids, scales_),
          walls_(scene.solids, scales_.spacing, traits_.reflectingWalls),
          flows_(scene, scales_),
          probes_(scene),
          particles_(seedFluids(scene.fluids, walls_.surroundings(), flows_.nozzleBodies(), scales_.spacing)),
          cells_(supportInSpacings * static_cast<float>(scales_.spacing)) {
        drain();
        if (particles_.size() == 0 && scene.emitters.empty()) {
            throw InputError(message(
                "no particle fits: the fluids lie inside solids or sinks or outside the domain, or the spacing is too "
                "coarse for them"));
        }
        tuneLiquid();
        search();
        spreadCrowdedSeeds();
        pacing_.start(measure(particles_, neighbourhood_, particleMass(), scene_.gravity).maxSpeed);
    }

    double longestStep(double time) const override {
        return std::min(pacing_.longestStep(bodies_, time), liquid_.longestStep());
    }

    StepReport step(double time, double dt) override {
        PressureGoal goal = pacing_.goal(bodies_, time, dt);
        PressureResult pressure;
        PressureResult divergence;
        bool diffused = true;
        const auto applyViscosity = [&] { diffused = liquid_.applyViscosity(world(), goal.dt); };
        times_.time("forces", [&] { applyForces(time, dt); });
        // Whichever is implicit comes last, so that it sees all other forces.
        if (!traits_.compressible) times_.time("viscosity", applyViscosity);
        times_.time("pressure", [&] { pressure = solvePressure(&SphMethod::solve, goal); });
        if (traits_.compressible) times_.time("viscosity", applyViscosity);
        times_.time("bodies", [&] { moveSolids(time, dt); });
        times_.time("advance", [&] {
            advance(goal.dt);
            flows_.emit(particles_, walls_.surroundings());
            drain();
        });
        search();  // last, so that the report and the frame have the densities of the final positions
        goal.densityError = scene_.solver.maxDensityError;
        if (traits_.divergenceSolve) times_.time("divergence", [&] { divergence = solveDivergence(goal); });

        StepReport result = report(dt);
        result.iterations = pressure.iterations;
        if (traits_.divergenceSolve) result.divergenceIterations = divergence.iterations;
        result.converged = pressure.converged && divergence.converged && diffused;
        pacing_.learn(pressure, result);
        trace_ = std::move(pressure.trace);
        return result;
    }

    Frame frame() const override {
        Frame frame = frameOf(particles_, neighbourhood_, gauge(), materialOf(scene_).density, scales_.spacing);
        for (const Body& body : bodies_.all()) frame.poses.push_back(body.pose);
        return frame;
    }

    Census census() const override { return {particles_.size(), flows_.leftDomain(), flows_.sunk()}; }

    std::vector<std::string> warnings() const override {
        std::vector<std::string> all = flows_.warnings();
        std::ranges::copy(bodies_.warnings(), std::back_inserter(all));
        return all;
    }

    void drop(const SphereShape& ball) override {
        addWhereFree(particles_, fillShape(ball, scales_.spacing), Vec3d(0), walls_.surroundings(), scales_.spacing);
        search();
    }

    void hold(const std::optional<Tool>& tool) override {
        tool_ = tool;
        if (tool) pacing_.feel(*tool);
    }

    void retune(const Scene& scene) override {
        scene_.solver = scene.solver;
        scene_.gravity = scene.gravity;
        pacing_.retune(scene_);
        tuneLiquid();
        search();
    }

    void transfer(Archive& archive) override {
        archive(particles_, pacing_, flows_, bodies_);
        if (archive.isLoading()) {
            for (std::size_t i = 0; i < particles_.size(); ++i)
                Archive::require(scales_.domain.contains(particles_.positions[i]));
            walls_.follow(bodies_.all());
            search();
        }
        archive.fixed(neighbourhood_.friction);  // it is of the velocities before any divergence solve
    }

    const StageTimes& stageTimes() const override { return times_; }
    std::vector<double> convergence() const override { return trace_; }

private:
    double particleMass() const { return materialOf(scene_).density * scales_.particleVolume(); }

    void tuneLiquid() { liquid_.tune(scene_, pacing_.speed(), pacing_.typicalStep()); }

    PressureGauge gauge() const {
        return [this](std::size_t i) { return liquid_.gaugePressure(particles_, neighbourhood_, i); };
    }

    Liquid::World world() { return {&particles_, &neighbourhood_, &walls_, bodies_.all(), flows_.nozzles()}; }

    void applyForces(double time, double dt) {
        const Vec4 gravity(scene_.gravity, 0);
        const auto step = static_cast<float>(dt);
        bodies_.beginStep(time, dt, scene_.gravity);
        for (Nozzle& nozzle : flows_.nozzles()) nozzle.beginStep(time, dt);
        liquid_.beginStep(particles_);
        forEachIndex(particles_.size(),
                     [&](std::size_t i) { particles_.velocity[i] += step * (gravity + neighbourhood_.friction[i]); });
        if (tool_) applyTool(particles_, *tool_, dt);
        liquid_.applyTension(world(), *method_, step);
    }

    /// Runs one of the method's solves against the walls as they move now, and hands the bodies their impulses.
    PressureResult solvePressure(decltype(&SphMethod::solve) solve, const PressureGoal& goal) {
        coupling_.reset(particles_.size());
        for (const Nozzle& nozzle : flows_.nozzles()) nozzle.push(goal.dt, coupling_);
        coupling_.addBodies(bodies_.all(), walls_, particles_.positions, particleMass(), goal.dt);
        const PressureResult result = std::invoke(solve, *method_, particles_, neighbourhood_, coupling_, goal);
        pushBodies(bodies_.all(), walls_, particles_.positions, particles_.pressure, particleMass(), goal.dt);
        return result;
    }

    /// The step's pressure is the sum of both solves'.
    PressureResult solveDivergence(const PressureGoal& goal) {
        spare_.pressure.assign(particles_.size(), 0);
        particles_.pressure.swap(spare_.pressure);
        const PressureResult result = solvePressure(&SphMethod::solveDivergence, goal);
        forEachIndex(particles_.size(), [&](std::size_t i) { particles_.pressure[i] += spare_.pressure[i]; });
        return result;
    }

    void moveSolids(double time, double dt) {
        for (Nozzle& nozzle : flows_.nozzles()) nozzle.feel(particles_.pressure);
        bodies_.endStep(time, dt);
        walls_.follow(bodies_.all());
    }

    void advance(float dt) {
        advanceParticles(particles_, neighbourhood_, walls_, bodies_.all(), scales_.spacing, particleMass(), dt);
    }

    void drain() {
        if (const auto staying = flows_.drain(particles_.positions)) keep(*staying);
    }

    void keep(std::span<const std::uint32_t> order) {
        spare_.gather(particles_, order);
        std::swap(particles_, spare_);
    }

    void search() {
        const SearchSettings settings = liquid_.searchSettings(pacing_.smoothing());
        times_.time("sort", [&] {
            cells_.sort(particles_.positions);
            keep(cells_.order());
        });
        times_.time("neighbours", [&] { findNeighbours(particles_, cells_, settings, neighbourhood_); });
        times_.time("walls", [&] {
            const SortedFluid fluid(particles_.positions, cells_, settings.spacing);
            walls_.touch(fluid, neighbourhood_);
            for (Nozzle& nozzle : flows_.nozzles()) nozzle.touch(fluid, neighbourhood_);
        });
    }

    /// Where lattices meet each other or a curved wall they are too dense. This moves those particles apart before
    /// the clock starts, with the pressure solver, and gives them no speed.
    void spreadCrowdedSeeds() {
        const auto dt = static_cast<float>(scales_.spacing / scales_.speed);
        const auto topSpeed = static_cast<float>(longestSpread * scales_.speed);
        const double limit =
            traits_.compressible ? std::min(crowdedSeeds, scene_.solver.maxDensityError) : crowdedSeeds;
        const auto crowded = [&](float density) { return density > 1 + limit; };
        std::vector<Body> still(bodies_.all().size());
        for (std::size_t i = 0; i < still.size(); ++i) still[i].pose = still[i].previousPose = bodies_.all()[i].pose;
        coupling_.reset(particles_.size());
        Projection projection;
        for (int pass = 0; pass < mostSpreadingPasses; ++pass) {
            const bool mayLieInMargin = pass == 0 && walls_.reflecting();
            if (!mayLieInMargin && std::ranges::none_of(neighbourhood_.density, crowded)) break;
            std::vector<Vec4> velocities(particles_.size(), Vec4(0));
            particles_.velocity.swap(velocities);
            projection.solve(particles_, neighbourhood_.density, neighbourhood_, coupling_,
                             {dt, 0, 12, Iteration::Accelerated, pacing_.maxPressure(bodies_, 0, dt)});
            for (Vec4& velocity : particles_.velocity) velocity *= topSpeed / std::max(topSpeed, glm::length(velocity));
            advanceParticles(particles_, neighbourhood_, walls_, still, scales_.spacing, particleMass(), dt);
            particles_.velocity.swap(velocities);
            std::ranges::fill(particles_.pressure, 0.0F);
            search();
        }
    }

    StepReport report(double dt) const {
        StepReport result = measure(particles_, neighbourhood_, particleMass(), scene_.gravity);
        for (const Body& body : bodies_.all())
            result.wallSpeed = std::max(result.wallSpeed, body.isFree() ? 0 : body.topSpeed());
        const ParticleSampler sampler(particles_, cells_, walls_,
                                      {scales_.spacing, materialOf(scene_).density, scene_.gravity, gauge(),
                                       !traits_.reflectingWalls && !liquid_.coheres()});
        result.probes = probes_.read(sampler, bodies_.all(), dt);
        return result;
    }

    Scene scene_;
    Scales scales_;
    std::unique_ptr<SphMethod> method_;
    MethodTraits traits_;
    Pacing pacing_;
    Liquid liquid_;
    Bodies bodies_;
    Walls walls_;
    Flows flows_;
    Probes probes_;
    Particles particles_, spare_;
    CellGrid cells_;
    Neighbourhood neighbourhood_;
    WallCoupling coupling_;
    StageTimes times_;
    std::vector<double> trace_;
    std::optional<Tool> tool_;
};

}  // namespace

std::unique_ptr<Engine> makeSphEngine(const Scene& scene) {
    return std::make_unique<SphEngine>(scene);
}

}  // namespace spindrift
