#include <fmt/format.h>

#include "core/sph/model/sph_scene.h"
#include "core/validation/sph/setups.h"

namespace spindrift::validation {
namespace {

constexpr double plateGap = 0.01;  // m
constexpr int channelLayers = 16;
constexpr double liquidDensity = 1000;
constexpr double channelDuration = 0.06;  // s; six times what the thinner liquid takes to get up to speed

void compareProfile(double viscosity, std::optional<double> timeStep, Findings& findings) {
    Scene scene = verticalChannel(plateGap, channelLayers, {"", liquidDensity, viscosity, 0});
    scene.solver.timeStep = timeStep;
    Simulation simulation = startSimulation(scene);
    const double step = timeStep.value_or(simulation.engine().longestStep(0));
    simulation.advanceTo(channelDuration);

    const Curve simulated = channelProfile(*simulation.frame(), plateGap);
    const double peak = liquidDensity * standardGravity * plateGap * plateGap / (8 * viscosity);
    Curve theory;
    for (const double x : simulated.x) append(theory, x, 4 * peak * x * (1 - x));
    const std::string name =
        fmt::format("{:g} Pa s, {}", viscosity,
                    needsImplicitViscosity(scene, plateGap / channelLayers, step) ? "implicit" : "explicit");
    findings.charts.push_back({name + ": speed (m/s) across the gap", simulated, theory});
    const double worst = worstErrorOf(findings.charts.back()) / peak;
    findings.figures.push_back({name + ": worst error of the profile / peak speed", worst, {}, 0.05});
    findings.figures.push_back({name + ": flow / theory", meanOf(simulated.y) / meanOf(theory.y), 0.95, 1.05});
}

}  // namespace

Findings poiseuilleExperiment(const ExperimentOptions& /*options*/) {
    Findings findings{.reference = "Poiseuille's parabola"};
    compareProfile(1, 4e-5, findings);
    compareProfile(1, {}, findings);
    compareProfile(100, {}, findings);
    return findings;
}

}  // namespace spindrift::validation
