#include <fmt/format.h>

#include <cmath>
#include <numbers>

#include "core/validation/sph/setups.h"

namespace spindrift::validation {
namespace {

/// A log displaces the same however it is turned, so it rolls with next to no added inertia. Its metacentre is on its
/// axis. It is locked in its plane.
double rollPeriodOfLog(double metacentricHeight, double gyration) {
    constexpr double radius = 0.08;
    constexpr double length = 0.12;
    constexpr double level = 0.192;
    const double mass = 500 * std::numbers::pi * radius * radius * length;
    Scene scene = closedTank({0.48, 0.4, 0.192}, {Vec3d(0), {0.48, level, 0.192}}, 0.016);
    sphOf(scene).solids.push_back({.name = "log",
                                   .shape = CylinderShape{{0, 0, -length / 2}, {0, 0, length / 2}, radius},
                                   .placement = {{0.24, level, 0.096}, {0, 0, 10}},
                                   .wall = WallKind::Slip,
                                   .mass = mass,
                                   .centerOfMass = Vec3d(0, -metacentricHeight, 0),
                                   .inertia = Vec3d(mass * gyration * gyration),
                                   .locked = 0b011100});
    scene.probes = {{"log", ProbeKind::Pose, {}, "log"}};
    const double guess = 2 * std::numbers::pi * gyration / std::sqrt(standardGravity * metacentricHeight);
    return periodOf(recordProbes(scene, 3 * guess).at("log.rz"), 0, guess / 2);
}

/// A chain that leaves a level floor at a tangent, with the level pull `a` times the weight of a metre.
struct Catenary {
    double a, height;

    double hangingLength() const { return std::sqrt(height * (height + 2 * a)); }
    double spanOf(double length) const { return length - hangingLength() + a * std::acosh(1 + height / a); }
};

}  // namespace

Findings rollExperiment(const ExperimentOptions& /*options*/) {
    constexpr double gyration = 0.06;
    Findings findings{.reference = "2 pi k / sqrt(g GM)"};
    Chart chart{"Period of roll in s against the metacentric height in m"};
    for (const double height : {0.005, 0.01, 0.02}) {
        const double period = rollPeriodOfLog(height, gyration);
        const double exact = 2 * std::numbers::pi * gyration / std::sqrt(standardGravity * height);
        append(chart.simulated, height, period);
        append(chart.reference, height, exact);
        findings.figures.push_back({fmt::format("period / theory at GM = {} m", height), period / exact, 0.95, 1.05});
    }
    findings.charts.push_back(chart);
    return findings;
}

Findings mooringExperiment(const ExperimentOptions& /*options*/) {
    constexpr double length = 1.2;
    constexpr double height = 0.4;
    constexpr double massPerLength = 0.5;
    constexpr double spacing = 0.05;
    constexpr double lying = spacing / 4;  // the height of a node on the floor
    constexpr double weight = massPerLength * standardGravity * (1 - 1000.0 / 7850);  // in water, N/m
    Findings findings{.reference = "The catenary"};
    Chart chart{"Tension at the top in N against the span in m"};
    for (const double a : {0.1, 0.4, 1.2}) {
        const Catenary exact{a, height};
        const double span = exact.spanOf(length);
        Scene scene = closedTank({1.3, 0.7, 0.2}, {Vec3d(0), {1.3, 0.55, 0.2}}, spacing);
        sphOf(scene).solids[0].friction = 0;
        sphOf(scene).constraints.push_back({.name = "chain",
                                            .type = LinkKind::Rope,
                                            .from = {{}, Vec3d(0.05, lying, 0.1)},
                                            .to = {{}, Vec3d(0.05 + span, lying + height, 0.1)},
                                            .length = length,
                                            .massPerLength = massPerLength});
        scene.probes = {{.name = "pull", .type = ProbeKind::Force, .link = "chain"}};
        const Records records = recordProbes(scene, 2);
        const Vec2d pull(-meanBetween(records.at("pull.x"), 1, 2), -meanBetween(records.at("pull.y"), 1, 2));
        append(chart.simulated, span, glm::length(pull));
        append(chart.reference, span, weight * (a + height));
        findings.figures.push_back({fmt::format("tension / catenary's, span {:.3f} m", span),
                                    glm::length(pull) / (weight * (a + height)), 0.97, 1.03});
        findings.figures.push_back(
            {fmt::format("level pull / catenary's, span {:.3f} m", span), pull.x / (weight * a), 0.95, 1.05});
    }
    findings.charts.push_back(chart);
    return findings;
}

}  // namespace spindrift::validation
