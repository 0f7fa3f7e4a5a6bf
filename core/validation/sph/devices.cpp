#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/scene/checks/validation.h"
#include "core/validation/sph/setups.h"

namespace spindrift::validation {
namespace {

constexpr std::array particlesAlongEdge{17, 32, 64, 100, 160, 215};  // of the dam's cube
constexpr double edge = 0.8;                                         // m
constexpr int warmUpSteps = 10;                                      // the shaders compile, and the pressure builds up
constexpr int timedSteps = 50;
constexpr double longestTrial = 60;  // s; a size that would take longer on a device is left out

struct Trial {
    double stepSeconds;
    double iterations;
    StepReport last;
    StageTimes stages;
    std::optional<GpuIdentity> gpu;
};

/// Both devices take the same steps, at the scene's own limit.
Trial takeSteps(Scene scene, const Device& device) {
    const Scales scales = scalesOf(scene);
    const double dt = scene.solver.cfl * scales.spacing / scales.speed;
    scene.solver.timeStep = dt;
    validate(scene);
    Simulation simulation = startSimulation(scene, device);
    simulation.advanceTo(warmUpSteps * dt);
    Trial trial{.gpu = simulation.engine().gpu()};
    for (const StageTimes::Stage& stage : simulation.engine().stageTimes().stages())
        trial.stages.add(stage.name, -stage.seconds);
    const Stopwatch watch;
    for (const StepReport& step : stepsOf(simulation, (warmUpSteps + timedSteps) * dt)) {
        trial.iterations += static_cast<double>(step.iterations) / timedSteps;
        trial.last = step;
    }
    trial.stepSeconds = watch.seconds() / timedSteps;
    for (const StageTimes::Stage& stage : simulation.engine().stageTimes().stages())
        trial.stages.add(stage.name, stage.seconds);
    return trial;
}

/// One for each size that fits the device's memory and the time.
std::vector<Trial> trialsOn(const Device& device) {
    std::vector<Trial> trials;
    for (const int across : particlesAlongEdge) {
        if (!trials.empty()) {
            const double growth = std::pow(across, 3) / static_cast<double>(trials.back().last.particles);
            if (trials.back().stepSeconds * growth * (warmUpSteps + timedSteps) > longestTrial) break;
        }
        try {
            trials.push_back(takeSteps(closedDam(edge / across), device));
        } catch (const InputError&) {
            if (trials.empty()) throw;
            break;
        }
    }
    return trials;
}

void addTrials(const std::vector<Trial>& trials, const std::string& device, Findings& findings) {
    Curve pace;
    for (const Trial& trial : trials) {
        const auto particles = static_cast<double>(trial.last.particles);
        const std::string name = fmt::format("{}, {} particles", device, formatCount(particles));
        findings.figures.push_back(Figure::timing(name + ": steps a second", 1 / trial.stepSeconds));
        findings.figures.push_back(Figure::count(name + ": iterations in a step", trial.iterations));
        append(pace, std::log10(particles), 1e-6 * particles / trial.stepSeconds);
    }
    addStageTimes(trials.back().stages, timedSteps, device + ", the largest", "ms", findings.figures);
    findings.charts.push_back({device + ": million particle steps a second against log10 of the particles", pace});
}

}  // namespace

Findings devicesExperiment(const ExperimentOptions& options) {
    const std::vector<Trial> onGpu = trialsOn({.isGpu = true});
    const std::vector<Trial> onCpu = trialsOn({});
    const GpuIdentity gpu = onGpu.front().gpu.value();
    Findings findings;
    addTrials(onCpu, fmt::format("CPU ({} threads)", options.threads), findings);
    addTrials(onGpu, gpu.name + (gpu.isSoftware ? " in software" : ""), findings);
    for (std::size_t i = 0; i < std::min(onCpu.size(), onGpu.size()); ++i) {
        const std::string name =
            fmt::format("GPU / CPU, {} particles", formatCount(static_cast<double>(onCpu[i].last.particles)));
        findings.figures.push_back(Figure::timing(name + ": speed", onCpu[i].stepSeconds / onGpu[i].stepSeconds));
        findings.figures.push_back(
            {name + ": kinetic energy", onGpu[i].last.kineticEnergy / onCpu[i].last.kineticEnergy, 0.98, 1.02});
    }
    return findings;
}

}  // namespace spindrift::validation
