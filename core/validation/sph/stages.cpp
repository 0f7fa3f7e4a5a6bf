#include <map>

#include "core/gl/context_thread.h"
#include "core/sph/gpu/gpu_engine.h"
#include "core/validation/sph/setups.h"
#include "core/validation/sph/stage_scenes.h"

namespace spindrift::validation {
namespace {

constexpr int comparedSteps = 8;

/// A stage's results, by step and by the id of a particle or a body.
using Results = std::map<std::pair<int, std::uint32_t>, Vec3d>;

/// What is compared, and by what share of its size the devices may differ. The CPU rounds the kernel's slopes to 16
/// bits, which gives differences of about 0.0002, and ten times that where a quantity is a small remainder.
struct Quantity {
    std::string_view name;
    double bound;
    double leastSize = 0;  // below it there is only rounding
};

constexpr std::array quantities{
    Quantity{"surface", 0.01},  Quantity{"forces", 0.01},     Quantity{"viscosity", 0.005},
    Quantity{"pressure", 0.01}, Quantity{"pressures", 0.01},  Quantity{"positions", 0.03, 1e-5},
    Quantity{"bodies", 0.005},  Quantity{"advance", 0.01},    Quantity{"neighbours", 5e-4},
    Quantity{"walls", 5e-4},    Quantity{"divergence", 0.01}, Quantity{"loads", 0.02}};

/// Notes what each stage of an engine does.
class StageRecorder {
public:
    StageRecorder(SphEngine& engine, double dt) : dt_(dt), before_(engine.snapshot()) {
        engine.watch(std::bind_front(&StageRecorder::note, this));
        for (; step_ < comparedSteps; ++step_) {
            const StepReport report = engine.step(step_ * dt, dt);
            results_["loads"][{step_, 0}] = {report.probes.at(0), report.probes.at(1), report.probes.at(2)};
        }
        engine.watch({});
    }

    std::map<std::string_view, Results> take() { return std::move(results_); }

private:
    void note(std::string_view stage, const SphEngine::Snapshot& after) {
        const Particles& now = after.particles;
        const Particles& then = before_.particles;
        const auto noteAll = [&](std::string_view name, const auto& valueOf) {
            for (std::size_t i = 0; i < now.size(); ++i) results_[name][{step_, now.id[i]}] = Vec3d(valueOf(i));
        };
        if (stage == "surface") {
            noteAll(stage, [&](std::size_t i) { return now.gas[i]; });
        } else if (stage == "neighbours" || stage == "walls") {
            noteAll(stage, [&](std::size_t i) { return after.density.at(i); });
        } else if (stage == "bodies") {
            for (std::uint32_t id = 0; const Screw& velocity : after.bodyVelocities) {
                results_[stage][{step_, id++}] = velocity.linear;
                results_[stage][{step_, id++}] = bodySize * velocity.angular;
            }
        } else if (stage == "advance") {
            noteMoves(then, now);
        } else if (stage != "sort" && stage != "positions") {  // those two show in the stages after them
            noteAll(stage, [&](std::size_t i) { return now.velocity[i] - then.velocity[i]; });
        }
        if (stage == "pressure") noteAll("pressures", [&](std::size_t i) { return now.pressure[i]; });
        before_ = after;
    }

    void noteMoves(const Particles& then, const Particles& now) {
        std::map<std::uint32_t, std::size_t> places;
        for (std::size_t i = 0; i < now.size(); ++i) places[now.id[i]] = i;
        for (std::size_t i = 0; i < then.size(); ++i) {
            if (!places.contains(then.id[i])) continue;
            const Vec3d move = now.positions[places[then.id[i]]] - then.positions[i];
            results_["advance"][{step_, then.id[i]}] = move;
            if (!then.gas.empty()) results_["positions"][{step_, then.id[i]}] = move - dt_ * Vec3d(then.velocity[i]);
        }
    }

    static constexpr double bodySize = 0.1;  // m, which makes a spin a speed

    double dt_;
    SphEngine::Snapshot before_;
    int step_ = 0;
    std::map<std::string_view, Results> results_;
};

/// The rms difference over the rms of the larger side; nothing if both are zero. What only one side has counts in full.
std::optional<double> differenceOf(Results ours, const Results& theirs, double leastSize) {
    double ourSquares = 0;
    double theirSquares = 0;
    double differences = 0;
    for (const auto& [key, value] : ours) ourSquares += glm::dot(value, value);
    for (const auto& [key, value] : theirs) {
        theirSquares += glm::dot(value, value);
        ours.try_emplace(key, 0).first->second -= value;
    }
    for (const auto& [key, value] : ours) differences += glm::dot(value, value);
    if (ourSquares == 0 && theirSquares == 0) return std::nullopt;
    return std::sqrt(differences /
                     std::max({ourSquares, theirSquares, leastSize * leastSize * static_cast<double>(ours.size())}));
}

/// With steps of this share of the longest.
Figures compareStages(StageScene stage, double stepShare, gl::ContextThread& thread) {
    Scene& scene = stage.scene;
    const double dt = stepShare * makeCpuEngine(scene)->longestStep(0);
    scene.solver.timeStep = dt;
    auto onCpu = StageRecorder(*makeCpuEngine(scene), dt).take();
    std::map<std::string_view, Results> onGpu;
    thread.call([&] { onGpu = StageRecorder(*makeGpuBackEnd(scene, gl::ComputeLimits::query()), dt).take(); });
    Figures figures;
    for (const auto& [name, bound, leastSize] : quantities) {
        if (const auto difference = differenceOf(onCpu[name], onGpu[name], leastSize))
            figures.push_back({fmt::format("{}: {}", stage.name, name), *difference, {}, bound});
    }
    return figures;
}

/// A multigrid that is wrong only takes longer, so the results do not show it.
Figure compareIterations() {
    const auto iterationsOn = [](const Device& device) {
        Simulation simulation = startSimulation(closedTank({0.6, 2.6, 0.2}, {Vec3d(0), {0.4, 2.4, 0.2}}, 0.04), device);
        simulation.advanceTo(0.15);
        return simulation.statistics().meanIterations;
    };
    return {"a tall dam: iterations on the GPU / on the CPU", iterationsOn({.isGpu = true}) / iterationsOn({}), 0.75,
            1.25};
}

}  // namespace

/// A particle that is on the verge of leaving a wall may go either way, and changes the pressure around it. So a scene
/// that differs is tried with other steps. A fault shows in all of them.
Findings stagesExperiment(const ExperimentOptions& /*options*/) {
    Findings findings;
    gl::ContextThread thread;
    for (const StageScene& scene : stageScenes()) {
        Figures figures;
        for (const double stepShare : {0.5, 0.53, 0.56}) {
            figures = compareStages(scene, stepShare, thread);
            if (std::ranges::all_of(figures, &Figure::holds)) break;
        }
        std::ranges::move(figures, std::back_inserter(findings.figures));
    }
    findings.figures.push_back(compareIterations());
    return findings;
}

}  // namespace spindrift::validation
