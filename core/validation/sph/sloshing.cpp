#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/validation/sph/setups.h"

namespace spindrift::validation {
namespace {

constexpr double impactPressure = 600;  // Pa; above what the first, gentle wave gives
constexpr double sensorWindow = 0.01;   // s
constexpr std::size_t impacts = 4;

struct Wave {
    double period;  // over that of linear theory
    double kept;    // the second crest over the first
};

/// The water starts with a push, and its centre of mass then swings in the first mode. At a depth of a third of the
/// length the period barely depends on the wave's height, so linear theory holds for a large wave too.
Wave freeWave(double push, Findings& findings) {
    constexpr double length = 0.6;
    constexpr double depth = 0.2;
    constexpr double wavenumber = std::numbers::pi / length;
    const double period =
        2 * std::numbers::pi / std::sqrt(standardGravity * wavenumber * std::tanh(wavenumber * depth));
    Scene scene = closedTank({length, 2 * depth, 0.08}, {Vec3d(0), {length, depth, 0.08}}, 0.01);
    sphOf(scene).fluids[0].velocity.x = push;

    Simulation simulation = startSimulation(scene);
    Chart chart{fmt::format("Centre of mass (mm) against time (s), after {} m/s", push)};
    for (int sample = 0; sample <= 330; ++sample) {
        simulation.advanceTo(period * sample / 100);
        const FramePointer frame = simulation.frame();
        std::vector<double> offsets;
        for (const Vec3& position : frame->particles().positions) offsets.push_back(1000 * (position.x - length / 2));
        append(chart.simulated, frame->time, meanOf(offsets));
    }
    findings.charts.push_back(chart);
    const auto crest = [&](std::size_t k) {
        return std::ranges::max(std::span(chart.simulated.y).subspan(100 * k, 100));
    };
    return {periodOf(chart.simulated, period / 2, 0) / period, crest(1) / crest(0)};
}

void measurePeriod(Findings& findings) {
    findings.figures.push_back({"period / linear theory", freeWave(0.4, findings).period, 0.97, 1.03});
    const Wave low = freeWave(0.15, findings);
    findings.figures.push_back({"the same for a low wave", low.period, 0.97, 1.03});
    findings.figures.push_back({"its height after one period / before", low.kept, 0.95, 1.02});
}

void measureImpacts(const Curve& roll, const Curve& measured, Findings& findings) {
    Scene scene = loadScene("sloshing");
    scene.whitewater.reset();
    Motion& motion = sphOf(scene).solids.at(0).motion.emplace(Motion{.pivot = Vec3d(0)});
    for (std::size_t i = 0; i < roll.x.size(); ++i)
        motion.keys.push_back({.time = roll.x[i], .rotation = {0, 0, roll.y[i]}});
    constexpr double duration = 8;
    const Curve simulated = recordProbes(scene, duration).at("sensor");

    const std::vector<double> expected = risesThrough(smoothed(measured, sensorWindow), impactPressure, 1);
    const std::vector<double> found = risesThrough(smoothed(simulated, sensorWindow), impactPressure, 1);
    findings.figures.push_back({"impacts", static_cast<double>(found.size()), impacts, impacts});
    for (std::size_t k = 0; k < std::min({impacts, expected.size(), found.size()}); ++k) {
        findings.figures.push_back({fmt::format("impact {}: delay, s", k + 1), found[k] - expected[k], -0.1, 0.1});
    }
    // The impulse is too high, and must get no worse. The record's own peaks scatter from 2.7 to 7.2 kPa.
    const double impulse = meanBetween(simulated, 0, duration) / meanBetween(measured, 0, duration);
    const double peak = std::ranges::max(simulated.y) / std::ranges::max(measured.y);
    findings.figures.push_back({"impulse / measured", impulse, 0.7, 1.65});
    findings.figures.push_back({"highest pressure / measured", peak, 2.7 / 7.2, 7.2 / 2.7});
    constexpr double firstWave = 1.5;  // s
    const double gentle = std::ranges::max(cutOff(simulated, firstWave).y) /
                          std::ranges::max(cutOff(smoothed(measured, sensorWindow), firstWave).y);
    findings.figures.push_back({"highest pressure of the first, gentle wave / measured", gentle, 0.8, 1.2});
    findings.charts.push_back({"Pressure on the wall (Pa, 10 ms means) against time (s)",
                               smoothed(simulated, sensorWindow), smoothed(measured, sensorWindow)});
    findings.reference = "measured by Souto-Iglesias and Botia-Vera (SPHERIC test 10)";
}

}  // namespace

Findings sloshingExperiment(const ExperimentOptions& options) {
    Findings findings;
    if (!options.data) {
        measurePeriod(findings);
        findings.omission = "the impact times, which need spheric10_roll_motion.csv and spheric10_pressure_sensor1.csv";
        return findings;
    }
    const Curve roll = readRecord(*options.data / "spheric10_roll_motion.csv", "roll");
    const Curve pressure = readRecord(*options.data / "spheric10_pressure_sensor1.csv", "p");
    measurePeriod(findings);
    measureImpacts(roll, pressure, findings);
    return findings;
}

}  // namespace spindrift::validation
