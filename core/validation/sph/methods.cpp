#include <fmt/format.h>

#include "core/validation/sph/setups.h"

namespace spindrift::validation {
namespace {

constexpr double comparedSpacing = 0.04;
constexpr double comparedDuration = 1.5;  // s; the surge hits the far wall and comes back

void breakDam(std::size_t method, double limit, Findings& findings) {
    Scene scene = closedDam(comparedSpacing);
    sphOf(scene).solver = {.method = static_cast<Method>(method), .maxDensityError = limit};
    const double initial = startEnergyOf(scene);
    Simulation simulation = startSimulation(scene);
    Curve errors;
    double iterations = 0;
    double energy = initial;
    for (const StepReport& step : stepsOf(simulation, comparedDuration)) {
        append(errors, step.time, 100 * step.densityError);
        iterations += step.iterations + step.divergenceIterations.value_or(0);
        energy = step.kineticEnergy + step.potentialEnergy;
    }

    const Statistics totals = simulation.statistics();
    const auto steps = static_cast<double>(totals.steps);
    const std::string name = fmt::format("{} at {:g}%", methodNames()[method], 100 * limit);
    Figures& figures = findings.figures;
    figures.push_back(Figure::timing(name + ": seconds per simulated second", totals.solveSeconds / comparedDuration));
    figures.push_back(Figure::count(name + ": steps", steps));
    figures.push_back(Figure::count(name + ": iterations in a step", iterations / steps));
    figures.push_back({name + ": mean density error / limit", totals.meanDensityError / limit, {}, 1.3});
    // These have no reference. Peaks reach 1.7, and 0.52 of the energy is left, or 0.30 with Müller's method.
    const double leastEnergy = methodNames()[method] == "muller" ? 0.28 : 0.49;
    figures.push_back({name + ": peak density error / limit", totals.peakDensityError / limit, {}, 2.2});
    figures.push_back({name + ": energy left / initial", energy / initial, leastEnergy, 1});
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

}  // namespace spindrift::validation
