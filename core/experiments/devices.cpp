#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/experiments/experiment.h"
#include "core/experiments/setups.h"
#include "core/runtime/device.h"
#include "core/scene/validation.h"

namespace spindrift {
namespace {

constexpr std::array particlesAlongEdge{17, 32, 64, 100, 160};  // of the dam's cube
constexpr double edge = 0.8;                                    // m
constexpr int warmUpSteps = 10;                                 // the shaders compile, and the pressure builds up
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
    simulation.advanceTo((warmUpSteps + timedSteps) * dt, [&](const StepReport& step) {
        trial.iterations += static_cast<double>(step.iterations) / timedSteps;
        trial.last = step;
        return true;
    });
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
        findings.figures.push_back({name + ": steps a second", 1 / trial.stepSeconds});
        findings.figures.push_back({name + ": iterations in a step", trial.iterations});
        pace.x.push_back(std::log10(particles));
        pace.y.push_back(1e-6 * particles / trial.stepSeconds);
    }
    for (const StageTimes::Stage& stage : trials.back().stages.stages())
        findings.figures.push_back(
            {fmt::format("{}, the largest: {}, ms", device, stage.name), 1000 * stage.seconds / timedSteps});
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
        findings.figures.push_back({name + ": speed", onCpu[i].stepSeconds / onGpu[i].stepSeconds});
        findings.figures.push_back(
            {name + ": kinetic energy", onGpu[i].last.kineticEnergy / onCpu[i].last.kineticEnergy, 0.98, 1.02});
    }
    return findings;
}

}  // namespace spindrift
