#include <fmt/core.h>

#include "core/experiments/experiment.h"
#include "core/experiments/setups.h"
#include "core/runtime/engines.h"

namespace spindrift {
namespace {

constexpr double comparedSpacing = 0.04;
constexpr double comparedDuration = 1.5;  // s; the surge hits the far wall and comes back

void breakDam(std::size_t method, double limit, Findings& findings) {
    Scene scene = closedDam(comparedSpacing);
    scene.solver = {.method = static_cast<Method>(method), .maxDensityError = limit};
    const double initial = materialOf(scene).density * scalesOf(scene).waterVolume * standardGravity *
                           boundsOf(scene.fluids[0].shape).center().y;
    Simulation simulation = startSimulation(scene);
    Curve errors;
    double iterations = 0;
    double energy = initial;
    simulation.advanceTo(comparedDuration, [&](const StepReport& step) {
        errors.x.push_back(step.time);
        errors.y.push_back(100 * step.densityError);
        iterations += step.iterations + step.divergenceIterations.value_or(0);
        energy = step.kineticEnergy + step.potentialEnergy;
        return true;
    });

    const Statistics totals = simulation.statistics();
    const auto steps = static_cast<double>(totals.steps);
    const std::string name = fmt::format("{} at {:g}%", methodNames()[method], 100 * limit);
    Figures& figures = findings.figures;
    figures.push_back({name + ": seconds per simulated second", totals.solveSeconds / comparedDuration});
    figures.push_back({name + ": steps", steps});
    figures.push_back({name + ": iterations in a step", iterations / steps});
    figures.push_back({name + ": mean density error / limit", totals.meanDensityError / limit, {}, 1.3});
    figures.push_back({name + ": peak density error / limit", totals.peakDensityError / limit});
    figures.push_back({name + ": energy left / initial", energy / initial, {}, 1});
    findings.charts.push_back({name + ": density error (%) against time (s)", errors});
}

}  // namespace

Findings methodsExperiment(const ExperimentOptions& /*options*/) {
    Findings findings;
    for (std::size_t method = 0; method < methodNames().size(); ++method) {
        for (const double limit : {1e-2, 1e-3}) breakDam(method, limit, findings);
    }
    return findings;
}

}  // namespace spindrift
