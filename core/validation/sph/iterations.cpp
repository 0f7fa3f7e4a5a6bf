#include <fmt/format.h>

#include <array>
#include <bit>
#include <cmath>
#include <utility>

#include "core/validation/sph/setups.h"

namespace spindrift::validation {
namespace {

// Ihmsen, Cornelis, Solenthaler, Horvath and Teschner, IEEE TVCG 20 (2014): a breaking dam of 100,000 particles at a
// density error of 0.01%. Ours is smaller, so the trend compares and the counts do not.
constexpr std::array paperSteps{0.5, 0.67, 1.0, 2.5, 4.0, 5.0};  // ms
constexpr std::array paperIterations{2.2, 2.9, 4.9, 18.4, 33.5, 45.8};
// In limits. The last three hold what shear adds at those steps, 3.0, 7.2 and 11.1, from getting worse.
constexpr std::array mostErrors{1.3, 1.3, 1.3, 3.3, 8.0, 12.2};
constexpr std::size_t firstOfTrend = 2;  // shorter steps are near the floor of two iterations

constexpr double countedSpacing = 0.032;
constexpr double countedLimit = 1e-4;
constexpr double countedDuration = 0.5;  // s, until the surge has crossed the tank

Simulation startCountedDam(Iteration iteration, double milliseconds) {
    Scene scene = closedDam(countedSpacing);
    scene.solver = {.timeStep = 1e-3 * milliseconds};
    sphOf(scene).solver = {.method = Method::Iisph, .iteration = iteration, .maxDensityError = countedLimit};
    return startSimulation(scene);
}

struct Sweep {
    Curve iterations{{paperSteps.begin(), paperSteps.end()}};
    std::vector<double> errors;  // in limits; no solve can foresee what shear adds in a long step
};

Sweep sweepSteps(Iteration iteration) {
    Sweep sweep;
    for (const double step : paperSteps) {
        Simulation simulation = startCountedDam(iteration, step);
        simulation.advanceTo(countedDuration);
        sweep.iterations.y.push_back(simulation.statistics().meanIterations);
        sweep.errors.push_back(simulation.statistics().meanDensityError / countedLimit);
    }
    return sweep;
}

/// The power of the time step that the iterations grow with.
double trendOf(const Curve& curve) {
    return std::log(curve.y.back() / curve.y[firstOfTrend]) / std::log(curve.x.back() / curve.x[firstOfTrend]);
}

/// One solve at the longest step, while the column still stands.
void traceSolve(Iteration iteration, std::string_view name, Findings& findings) {
    Simulation simulation = startCountedDam(iteration, paperSteps.back());
    simulation.advanceTo(0.1);
    const std::vector<double> errors = simulation.engine().convergence();
    Curve trace;
    double before = 4.3;  // the first error is 3.9, and each that is printed must be below the last
    for (std::size_t done = 1; done <= errors.size(); ++done) {
        const double error = errors[done - 1] / countedLimit;
        append(trace, static_cast<double>(done), error);
        const bool last = done == errors.size();
        if (!last && !std::has_single_bit(done)) continue;
        const std::string label = fmt::format("one solve, {}: error / limit in iteration {}", name, done);
        findings.figures.push_back({label, error, {}, last ? 1 : std::exchange(before, error)});
    }
    findings.charts.push_back({fmt::format("One solve, {}: error / limit against iteration", name), trace});
}

}  // namespace

Findings iterationsExperiment(const ExperimentOptions& /*options*/) {
    const Curve paper{{paperSteps.begin(), paperSteps.end()}, {paperIterations.begin(), paperIterations.end()}};
    const Curve plain = sweepSteps(Iteration::Jacobi).iterations;
    const auto [accelerated, errors] = sweepSteps(Iteration::Accelerated);
    Findings findings{.charts = {{"Plain IISPH: iterations against time step (ms)", plain, paper},
                                 {"Accelerated: iterations against time step (ms)", accelerated, paper}},
                      .reference = "Ihmsen et al. (2014), on a larger dam"};
    Figures& figures = findings.figures;
    for (std::size_t i = 0; i < paper.x.size(); ++i) {
        const std::string step = fmt::format("step of {:g} ms: ", paper.x[i]);
        figures.push_back(Figure::count(step + "iterations in the paper", paper.y[i]));
        figures.push_back(Figure::count(step + "plain IISPH", plain.y[i]));
        figures.push_back(Figure::count(step + "accelerated", accelerated.y[i]));
        figures.push_back({step + "its density error / limit", errors[i], {}, mostErrors.at(i)});
    }
    figures.push_back(Figure::count("growth as a power of the step: the paper", trendOf(paper)));
    // Jacobi's count grows with the square of the step from a cold start, and no slower than the step from a warm one.
    figures.push_back({"growth as a power of the step: plain IISPH", trendOf(plain), 1, 2});
    figures.push_back({"growth as a power of the step: accelerated", trendOf(accelerated), {}, trendOf(paper)});
    figures.push_back(
        {"accelerated / plain IISPH at the longest step", accelerated.y.back() / plain.y.back(), {}, 0.5});
    traceSolve(Iteration::Jacobi, "plain IISPH", findings);
    traceSolve(Iteration::Accelerated, "accelerated", findings);
    return findings;
}

}  // namespace spindrift::validation
