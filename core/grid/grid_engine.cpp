#include "core/grid/grid_engine.h"

#include <numbers>
#include <utility>

#include "core/base/archive.h"
#include "core/base/language.h"
#include "core/grid/grid_fluid.h"
#include "core/grid/grid_forces.h"
#include "core/grid/grid_gauges.h"
#include "core/grid/immersion.h"

namespace spindrift {
namespace {

constexpr double handLag = 0.05;  // seconds of the user's time

class GridEngine final : public Engine {
public:
    GridEngine(const Scene& scene, Immersion* immersion)
        : scene_(scene),
          immersion_(immersion),
          setup_(scene),
          flow_(setup_),
          cargo_(setup_),
          fluid_((scene.plane.freeSurface ? makeMarkerLiquid : makeFillingFluid)(setup_, flow_, cargo_)) {
        if (immersion_ != nullptr) flow_.moveSolids(immersion_->states());
        fluid_->paint(scene.plane.fluids, scene.plane.patches);
        if (scene.plane.disturbance > 0) fluid_->disturb(static_cast<float>(scene.plane.disturbance));
        settle();
    }

    double longestStep(double /*time*/) const override {
        const double spacing = setup_.grid.spacing;
        // Capillary waves two cells long (Brackbill, Kothe and Zemach 1992).
        const double capillary = std::sqrt(std::pow(spacing, 3) / (std::numbers::pi * setup_.tension));
        return std::min(scene_.solver.cfl * spacing / std::max(fluid_->topSpeed(), setup_.typicalSpeed), capillary);
    }

    StepReport step(double time, double dt) override {
        const auto length = static_cast<float>(dt);
        const bool hasMovers = flow_.solids().hasMovers();
        time_ = time + dt;
        SolveResult pressure;
        SolveResult others;
        if (immersion_ != nullptr) immersion_->advance(flow_, fluid_->liquid(), time, dt);
        if (hasMovers) times_.time("solids", [&] { moveSolids(dt); });
        times_.time("advection", [&] { fluid_->advect(time, length); });
        if (hasMovers || fluid_->liquid() != nullptr) times_.time("assembly", [&] { enclose(); });
        times_.time("forces", [&] { applyForces(time, length); });
        times_.time("viscosity", [&] { others = flow_.applyViscosity(length); });
        times_.time("pressure", [&] { pressure = flow_.project(length); });
        if (immersion_ != nullptr) immersion_->finish(flow_.solids().states(), dt);
        times_.time(fluid_->liquid() != nullptr ? translatable("markers") : translatable("diffusion"),
                    [&] { others += fluid_->finishStep(length); });

        StepReport report{.iterations = pressure.iterations, .converged = pressure.converged && others.converged};
        times_.time("measuring", [&] { measure(dt, report); });
        return report;
    }

    Frame frame() const override {
        Frame frame{.spacing = setup_.grid.spacing, .cells = std::make_shared<CellFields>(gauges().cellFields())};
        fluid_->addParticles(frame);
        for (const SolidState& state : flow_.solids().states()) frame.poses.push_back(state.pose);
        return frame;
    }

    Census census() const override { return fluid_->census(); }
    std::vector<std::string> warnings() const override { return {flow_.warnings().begin(), flow_.warnings().end()}; }

    void drop(const SphereShape& ball) override {
        const Patch drop{.shape = ball};
        fluid_->paint({&drop, 1}, {});
        settle();
    }

    void hold(const std::optional<Tool>& tool) override { hand_.hold(tool); }

    void retune(const Scene& scene) override {
        const PlaneScene before = std::exchange(scene_, scene).plane;
        setup_.retune(scene);
        if (scene.plane == before) return;
        if (scene.plane.solids != before.solids) flow_.replaceSolids(time_, longestStep(time_));
        if (immersion_ != nullptr) flow_.moveSolids(immersion_->states());
        fluid_->paint(paintedSince(before.fluids, scene.plane.fluids).value_or(std::vector<Patch>()),
                      paintedSince(before.patches, scene.plane.patches).value_or(std::vector<Patch>()));
        settle();
    }

    void transfer(Archive& archive) override { archive(time_, flow_, cargo_, *fluid_); }

    const StageTimes& stageTimes() const override { return times_; }

private:
    GridGauges gauges() const { return {setup_, flow_, cargo_, fluid_->liquid()}; }

    void moveSolids(double dt) {
        immersion_ != nullptr ? flow_.moveSolids(immersion_->states()) : flow_.moveSolids(time_, dt);
    }

    void enclose() {
        flow_.enclose(fluid_->liquid());
        cargo_.enclose();
    }

    /// Makes the velocity fit what has been put in at this instant.
    void settle() {
        enclose();
        flow_.project(std::nullopt);
    }

    void applyForces(double time, float dt) {
        if (setup_.plane.solver.vorticityConfinement > 0) confinement_.apply(setup_, dt, flow_.velocity());
        applyBuoyancy(setup_, cargo_, dt, flow_.velocity());
        fluid_->applyForces(time, dt);
        if (immersion_ != nullptr) immersion_->push(flow_.velocity());
        hand_.apply(setup_, handLag * scene_.timeScale, dt, flow_.velocity());
    }

    void measure(double dt, StepReport& report) const {
        fluid_->measure(report);
        report.divergence = flow_.divergence().peak;
        report.densityError = dt * flow_.divergence().sum / setup_.cells.size.x / setup_.cells.size.y;
        report.particles = fluid_->census().particles;
        report.probes = gauges().readProbes(scene_);
    }

    Scene scene_;
    Immersion* immersion_;
    GridSetup setup_;
    GridFlow flow_;
    CargoField cargo_;
    std::unique_ptr<GridFluid> fluid_;
    Confinement confinement_;
    Hand hand_;
    StageTimes times_;
    double time_ = 0;
};

}  // namespace

std::unique_ptr<Engine> makeGridEngine(const Scene& scene, Immersion* immersion) {
    return std::make_unique<GridEngine>(scene, immersion);
}

}  // namespace spindrift
