#include <fmt/format.h>

#include <cmath>
#include <numbers>

#include "core/validation/sph/setups.h"

namespace spindrift::validation {
namespace {

constexpr double ballRadius = 0.05;  // m
constexpr double poolWidth = 6 * ballRadius;
constexpr double waterDensity = 1000;
constexpr double sphereDrag = 0.5;  // measured coefficients are 0.4 to 0.5, and the pool's walls add a little
constexpr double addedMass = 0.55;  // 0.5 in open water

Solid ballAt(const Vec3d& place, double radius) {
    return {.name = "ball", .shape = SphereShape{Vec3d(0), radius}, .placement = {place}};
}

/// From rest, against its added mass and a drag that grows with the square of its speed:
///     travel = terminal^2 / acceleration x ln cosh(acceleration x time / terminal)
Chart releaseBall(double density, int across) {
    constexpr double depth = 8 * ballRadius;
    const double excess = density / waterDensity - 1;
    const double acceleration = standardGravity * std::abs(excess) / (1 + excess + addedMass);
    const double terminal = std::sqrt(8 * standardGravity * ballRadius * std::abs(excess) / (3 * sphereDrag));
    Scene scene = closedTank({poolWidth, 1.3 * depth, poolWidth}, {Vec3d(0), {poolWidth, depth, poolWidth}},
                             2 * ballRadius / across);
    sphOf(scene).solids.push_back(ballAt(Vec3d(poolWidth, depth, poolWidth) / 2.0, ballRadius));
    sphOf(scene).solids.back().density = density;
    scene.probes = {{"ball", ProbeKind::Pose, {}, "ball"}};

    const Curve height = recordProbes(scene, std::sqrt(2.4 * ballRadius / acceleration)).at("ball.y");
    Chart chart{fmt::format("{:g} kg/m^3, {} particles across: rise (mm) against time (s)", density, across)};
    for (std::size_t i = 0; i < height.x.size(); ++i) {
        const double time = height.x[i];
        const double travel = terminal * terminal / acceleration * std::log(std::cosh(acceleration * time / terminal));
        append(chart.simulated, time, 1e3 * (height.y[i] - depth / 2));
        append(chart.reference, time, -1e3 * std::copysign(travel, excess));
    }
    return chart;
}

}  // namespace

Findings sinkingExperiment(const ExperimentOptions& /*options*/) {
    Findings findings{.reference = "an added mass of 0.55 and a drag coefficient of 0.5"};
    double coarseErrors = 0;
    double fineErrors = 0;
    for (const double density : {1050, 950}) {
        const auto travelAt = [&](int across) {
            const Chart& chart = findings.charts.emplace_back(releaseBall(density, across));
            return chart.simulated.y.back() / chart.reference.y.back();
        };
        coarseErrors += std::abs(travelAt(5) - 1);
        const double fine = travelAt(10);
        fineErrors += std::abs(fine - 1);
        findings.figures.push_back({fmt::format("{:g} kg/m^3: travel / theory", density), fine, 0.85, 1.15});
    }
    findings.figures.push_back({"their errors / those at twice the spacing", fineErrors / coarseErrors, {}, 0.7});
    return findings;
}

Findings dragExperiment(const ExperimentOptions& /*options*/) {
    constexpr double length = 14 * ballRadius;
    constexpr double travel = 8 * ballRadius;
    Findings findings{.reference = "a sphere's measured coefficient"};
    for (const double speed : {0.2, 0.5}) {
        Scene scene = closedTank({length, 1.3 * poolWidth, poolWidth}, {Vec3d(0), {length, poolWidth, poolWidth}},
                                 ballRadius / 4);
        const double duration = travel / speed;
        sphOf(scene).solids.push_back(ballAt({3 * ballRadius, poolWidth / 2, poolWidth / 2}, ballRadius));
        sphOf(scene).solids.back().motion = {.keys = {{}, {.time = 2 * duration, .position = {2 * travel, 0, 0}}}};
        scene.probes = {{"load", ProbeKind::Force, {}, "ball"}};

        const Curve load = smoothed(recordProbes(scene, duration).at("load.x"), duration / 20);
        const double unit = waterDensity * std::pow(speed * ballRadius, 2) * std::numbers::pi / 2;
        Curve coefficient;  // once the jolt of the start has passed
        for (int k = 30; k <= 100; ++k) append(coefficient, 4e-2 * k, -valueAt(load, 1e-2 * k * duration) / unit);
        findings.figures.push_back({fmt::format("drag coefficient at {:g} m/s", speed), meanOf(coefficient.y), 0.3, 1});
        findings.charts.push_back({fmt::format("Drag coefficient against diameters travelled, at {:g} m/s", speed),
                                   coefficient,
                                   {{coefficient.x.front(), coefficient.x.back()}, {sphereDrag, sphereDrag}}});
    }
    return findings;
}

/// Kramer, Andersen, Thomas et al., Energies 14, 269 (2021). Our pool is smaller, so the run ends before its
/// reflections return.
Findings heaveExperiment(const ExperimentOptions& options) {
    constexpr double drop = 0.09;      // m
    constexpr double period = 0.7561;  // s
    constexpr double level = 0.45;
    constexpr double span = 1.3;  // periods
    constexpr double measuredTrough = -0.848;
    constexpr double measuredCrest = 0.640;
    Findings findings{.reference = "measured by Kramer et al. (2021)"};
    Curve measured;
    if (options.data) measured = readCurve(*options.data / "kramer_2021_sphere_heave.csv");

    Scene scene = closedTank({1.5, 2 * level, 1.5}, {Vec3d(0), {1.5, level, 1.5}}, 0.03);
    sphOf(scene).solids.push_back(ballAt({0.75, level + drop, 0.75}, 0.15));
    sphOf(scene).solids.back().density = waterDensity / 2;
    scene.probes = {{"ball", ProbeKind::Pose, {}, "ball"}};
    Curve heave = recordProbes(scene, span * period).at("ball.y");
    for (double& time : heave.x) time /= period;
    for (double& height : heave.y) height = (height - level) / drop;

    const auto trough = std::ranges::min_element(heave.y);
    findings.figures = {
        {"first trough / measured", *trough / measuredTrough, 0.85, 1.15},
        {"next crest / measured", *std::max_element(trough, heave.y.end()) / measuredCrest, 0.85, 1.15}};
    if (options.data) {
        findings.figures.push_back({"rms error / drop height", rmsDifference(heave, measured, span), {}, 0.08});
    } else {
        findings.omission = "the rms error, which needs kramer_2021_sphere_heave.csv";
    }
    findings.charts.push_back({"Heave / drop height against periods", heave, cutOff(measured, span)});
    return findings;
}

}  // namespace spindrift::validation
