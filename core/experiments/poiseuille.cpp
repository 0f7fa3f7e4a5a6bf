#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/experiments/experiment.h"
#include "core/experiments/setups.h"
#include "core/runtime/engines.h"

namespace spindrift {
namespace {

constexpr double plateGap = 0.01;  // m
constexpr int channelLayers = 16;
constexpr double density = 1000;
constexpr double channelDuration = 0.06;  // s; six times what the thinner liquid takes to get up to speed

void compareProfile(double viscosity, std::optional<double> timeStep, Findings& findings) {
    Scene scene = verticalChannel(plateGap, channelLayers, {"", density, viscosity, 0});
    scene.solver.timeStep = timeStep;
    Simulation simulation = startSimulation(scene);
    const double step = timeStep.value_or(simulation.engine().longestStep(0));
    simulation.advanceTo(channelDuration);

    const Curve simulated = channelProfile(*simulation.frame(), plateGap);
    const double peak = density * standardGravity * plateGap * plateGap / (8 * viscosity);
    Curve theory = simulated;
    double worst = 0;
    for (std::size_t i = 0; i < theory.x.size(); ++i) {
        theory.y[i] = 4 * peak * theory.x[i] * (1 - theory.x[i]);
        worst = std::max(worst, std::abs(simulated.y[i] - theory.y[i]) / peak);
    }
    const std::string name =
        fmt::format("{:g} Pa s, {}", viscosity,
                    needsImplicitViscosity(scene, plateGap / channelLayers, step) ? "implicit" : "explicit");
    findings.figures.push_back({name + ": worst error of the profile / peak speed", worst, {}, 0.05});
    findings.figures.push_back({name + ": flow / theory", meanOf(simulated.y) / meanOf(theory.y), 0.95, 1.05});
    findings.charts.push_back({name + ": speed (m/s) across the gap", simulated, theory});
}

}  // namespace

Findings poiseuilleExperiment(const ExperimentOptions& /*options*/) {
    Findings findings{.reference = "Poiseuille's parabola"};
    compareProfile(1, 4e-5, findings);
    compareProfile(1, {}, findings);
    compareProfile(100, {}, findings);
    return findings;
}

}  // namespace spindrift
