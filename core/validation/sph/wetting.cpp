#include <fmt/format.h>

#include <cmath>
#include <numbers>

#include "core/validation/sph/setups.h"

namespace spindrift::validation {
namespace {

constexpr double dropVolume = 18e-9;  // m^3

/// Of a spherical cap that meets its base at this angle.
double centroidHeightAt(double degrees) {
    const double cosine = std::cos(glm::radians(degrees));
    const double sphere = std::cbrt(3 * dropVolume / (std::numbers::pi * std::pow(1 - cosine, 2) * (2 + cosine)));
    return sphere * (3 * std::pow(1 + cosine, 2) / (4 * (2 + cosine)) - cosine);
}

/// The angle of the cap whose centre of mass is as high, by bisection.
double angleOfCap(double centroidHeight) {
    double low = 0;
    double high = 180;
    while (high - low > 0.01) (centroidHeightAt((low + high) / 2) < centroidHeight ? low : high) = (low + high) / 2;
    return low;
}

}  // namespace

/// A block of a thick liquid settles on a floor, with no gravity.
Findings wettingExperiment(const ExperimentOptions& /*options*/) {
    constexpr double tension = 0.0728;  // N/m
    Findings findings{.reference = "Young's angle"};
    Chart chart{"Contact angle against the one asked for (degrees)"};
    for (const double degrees : {30, 60, 90, 120, 150}) {
        Scene scene = sphScene({.gravity = Vec3d(0), .spacing = 0.00025});
        sphOf(scene).fluids.push_back(
            {.shape = BoxShape{{-0.0015, 0, -0.0015}, {0.0015, 0.002, 0.0015}}, .material = {"", 1000, 0.05, tension}});
        sphOf(scene).solids.push_back({.shape = BoxShape{{-0.012, -0.001, -0.012}, {0.012, 0, 0.012}},
                                       .adhesion = tension * (1 + std::cos(glm::radians(degrees)))});
        Simulation simulation = startSimulation(scene);
        std::vector<double> heights;  // a drop that barely wets keeps rocking on its few particles of contact
        for (int hundredths = 10; hundredths <= 30; ++hundredths) {
            simulation.advanceTo(0.01 * hundredths);
            heights.push_back(centroidOf(*simulation.frame()).y);
        }
        const double angle = angleOfCap(meanOf(heights));
        append(chart.simulated, degrees, angle);
        append(chart.reference, degrees, degrees);
        findings.figures.push_back({fmt::format("angle for {:g} degrees", degrees), angle, degrees - 10, degrees + 10});
    }
    findings.charts.push_back(chart);
    return findings;
}

}  // namespace spindrift::validation
