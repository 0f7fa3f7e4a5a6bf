#include <fmt/format.h>

#include <cmath>
#include <numbers>

#include "core/validation/sph/setups.h"

namespace spindrift::validation {
namespace {

constexpr double tankLength = 1;  // m
constexpr double stillDepth = 0.4;
constexpr double modeNumber = std::numbers::pi / tankLength;  // 1/m
constexpr int samplesInPeriod = 32;
constexpr int freePeriods = 4;

struct StandingWave {
    double loss;    // of the height, in a period
    double period;  // over that of linear theory
    Chart chart;
};

double linearPeriod() {
    return 2 * std::numbers::pi / std::sqrt(standardGravity * modeNumber * std::tanh(modeNumber * stillDepth));
}

/// One smooth stroke of the tank, as long as the first mode's period, starts that mode and no other.
Scene strokedTank(double amplitude, double spacing) {
    const double width = 6 * spacing;
    Scene scene = closedTank({tankLength, 2 * stillDepth, width}, {Vec3d(0), {tankLength, stillDepth, width}}, spacing);
    Solid& tank = sphOf(scene).solids[0];
    tank.wall = WallKind::Slip;
    const double stroke = amplitude / (2 * std::tanh(modeNumber * stillDepth));
    Motion& motion = tank.motion.emplace();
    for (int k = 0; k <= samplesInPeriod; ++k) {
        const double phase = static_cast<double>(k) / samplesInPeriod;
        const double offset = stroke * (1 - std::cos(2 * std::numbers::pi * phase)) / 2;
        motion.keys.push_back({.time = phase * linearPeriod(), .position = {offset, 0, 0}});
    }
    return scene;
}

StandingWave followWave(double amplitude, double spacing) {
    Simulation simulation = startSimulation(strokedTank(amplitude, spacing));
    // The wave's height at the wall, from the shift of the centre of mass.
    constexpr double heightPerShift = std::numbers::pi * std::numbers::pi * stillDepth / (2 * tankLength);
    Curve wave;
    for (int k = 0; k < freePeriods * samplesInPeriod; ++k) {
        const double phase = static_cast<double>(k) / samplesInPeriod;
        simulation.advanceTo((1 + phase) * linearPeriod());
        append(wave, phase, 1e3 * heightPerShift * (centroidOf(*simulation.frame()).x - tankLength / 2));
    }
    const auto amplitudeIn = [&](std::size_t period) {
        return std::numbers::sqrt2 * deviationOf(std::span(wave.y).subspan(period * samplesInPeriod, samplesInPeriod));
    };
    Curve theory;
    for (const double phase : wave.x) append(theory, phase, -amplitudeIn(0) * std::sin(2 * std::numbers::pi * phase));
    const double kept = std::pow(amplitudeIn(freePeriods - 1) / amplitudeIn(0), 1.0 / (freePeriods - 1));
    const std::string title = fmt::format("Height (mm) against periods, at a spacing of {:g} mm", 1e3 * spacing);
    return {1 - kept, periodOf(wave, 0, 0.5), {title, wave, theory}};
}

}  // namespace

Findings wavesExperiment(const ExperimentOptions& /*options*/) {
    Findings findings{.reference = "linear theory, with no viscosity"};
    for (const double amplitude : {0.03, 0.08}) {
        const StandingWave coarse = followWave(amplitude, 0.05);
        const StandingWave fine = followWave(amplitude, 0.025);
        const std::string name = fmt::format("wave of {:g} mm: ", 1e3 * amplitude);
        findings.figures.push_back({name + "height lost in a period", fine.loss, -0.005, 0.04});
        findings.figures.push_back(
            {name + "that / the loss at twice the spacing", std::abs(fine.loss / coarse.loss), {}, 0.7});
        findings.figures.push_back({name + "period / linear theory", fine.period, 0.985, 1.02});
        findings.charts.insert(findings.charts.end(), {coarse.chart, fine.chart});
    }
    return findings;
}

}  // namespace spindrift::validation
