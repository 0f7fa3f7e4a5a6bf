#include <fmt/format.h>

#include <array>
#include <cmath>

#include "core/base/system/parallel.h"
#include "core/validation/records.h"

namespace spindrift::validation {
namespace {

constexpr double compared = 3;  // s; the surge, its impact and the first wave back
constexpr double plotted = 6;

struct MeasuringPoint {
    const char* name;
    double mean;  // measured over the compared time, in m or Pa
};

// Kleefsman, Fekken, Veldman, Iwanowski and Buchner, J. Comput. Phys. 206 (2005), from the signals of SPHERIC test 2.
constexpr std::array heightGauges{MeasuringPoint{"H1", 0.194}, MeasuringPoint{"H2", 0.196}, MeasuringPoint{"H3", 0.161},
                                  MeasuringPoint{"H4", 0.250}};
constexpr std::array pressureSensors{MeasuringPoint{"P1", 2750}, MeasuringPoint{"P3", 2141}};

/// The delay that best fits the simulated heights to those measured from 4 s on.
double lateDelayOf(const Records& simulated, const Records& measured) {
    std::pair best(infinity, 0.0);
    for (int hundredths = -60; hundredths <= 60; ++hundredths) {
        const double delay = 0.01 * hundredths;
        double misfit = 0;
        for (const MeasuringPoint& gauge : heightGauges) {
            for (int k = 400; k < 540; ++k)
                misfit += std::pow(
                    valueAt(simulated.at(gauge.name), 0.01 * k + delay) - valueAt(measured.at(gauge.name), 0.01 * k),
                    2);
        }
        best = std::min(best, {misfit, delay});
    }
    return best.second;
}

/// None without the folder of measurements, which the findings then say.
Records measuredRecords(const ExperimentOptions& options, Findings& findings) {
    Records measured;
    if (options.data) {
        for (const MeasuringPoint& gauge : heightGauges)
            measured[gauge.name] = readRecord(*options.data / "kleefsman_2005_heights.csv", gauge.name);
        for (const MeasuringPoint& sensor : pressureSensors)
            measured[sensor.name] = readRecord(*options.data / "kleefsman_2005_pressures.csv", sensor.name);
        findings.reference = "measured by Kleefsman, Fekken, Veldman, Iwanowski and Buchner (2005)";
    } else {
        findings.omission =
            "the rms error of the heights, which needs kleefsman_2005_heights.csv and kleefsman_2005_pressures.csv";
    }
    return measured;
}

Records simulatedRecords(double spacing, double duration) {
    Scene scene = loadScene("obstacle");
    scene.whitewater.reset();
    scene.spacing = spacing;
    return recordProbes(scene, duration);
}

double rmsHeightError(const Records& simulated, const Records& measured) {
    double sum = 0;
    for (const MeasuringPoint& gauge : heightGauges)
        sum += rmsDifference(simulated.at(gauge.name), measured.at(gauge.name), compared);
    return sum / heightGauges.size();
}

}  // namespace

Findings kleefsmanExperiment(const ExperimentOptions& options) {
    Findings findings;
    Records measured = measuredRecords(options, findings);
    const Records simulated = simulatedRecords(0.025, options.data ? plotted : compared);
    for (const auto& [name, mean] : heightGauges) {
        const Curve& curve = simulated.at(name);
        findings.figures.push_back(
            {fmt::format("{} mean height - measured, m", name), meanBetween(curve, 0, compared) - mean, -0.045, 0.045});
        findings.charts.push_back({fmt::format("Height {} (m) against time (s)", name), curve, measured[name]});
    }
    if (options.data) {
        findings.figures.push_back(
            {"rms height error over the four gauges, m", rmsHeightError(simulated, measured), {}, 0.04});
        findings.figures.push_back({"delay of the waves after 4 s, s", lateDelayOf(simulated, measured), -0.1, 0.3});
    }
    for (const auto& [name, mean] : pressureSensors) {
        const Curve& curve = simulated.at(name);
        findings.figures.push_back(
            {fmt::format("{} impulse / measured", name), meanBetween(curve, 0, compared) / mean, 0.85, 1.15});
        findings.charts.push_back({fmt::format("Pressure {} (Pa, 20 ms means) against time (s)", name),
                                   smoothed(curve, 0.02), smoothed(measured[name], 0.02)});
    }
    return findings;
}

Findings kleefsmanSpeedExperiment(const ExperimentOptions& options) {
    const ThreadBudget budget(options.threads);
    Findings findings;
    const Records measured = measuredRecords(options, findings);
    for (const double spacing : {0.04, 0.025, 0.016}) {
        const Stopwatch watch;
        const Records simulated = simulatedRecords(spacing, compared);
        const auto named = [&](std::string_view figure) { return fmt::format("{} m: {}", spacing, figure); };
        findings.figures.push_back(Figure::timing(named("seconds"), watch.seconds()));
        if (options.data)
            findings.figures.push_back({named("rms height error, m"), rmsHeightError(simulated, measured), {}, 0.05});
        for (const auto& [name, mean] : pressureSensors) {
            const double impulse = meanBetween(simulated.at(name), 0, compared) / mean;
            findings.figures.push_back({named(fmt::format("{} impulse / measured", name)), impulse, 0.75, 1.25});
        }
    }
    return findings;
}

}  // namespace spindrift::validation
