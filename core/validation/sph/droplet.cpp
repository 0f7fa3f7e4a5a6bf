#include <fmt/format.h>

#include <cmath>
#include <numbers>

#include "core/geometry/mesh/mesh.h"
#include "core/geometry/mesh/tessellation.h"
#include "core/validation/sph/setups.h"

namespace spindrift::validation {
namespace {

constexpr double dropRadius = 0.002;  // m
constexpr double stretch = 1.1;       // of the long axis; more would lengthen the period
constexpr double periods = 2.25;
constexpr int recordSamples = 225;

Scene stretchedDrop(double spacing) {
    TriangleMesh ball = tessellate(SphereShape{Vec3d(0), dropRadius});
    for (Vec3d& vertex : ball.vertices) vertex *= Vec3d(stretch, 1 / std::sqrt(stretch), 1 / std::sqrt(stretch));
    return sphScene({.gravity = Vec3d(0), .spacing = spacing},
                    {.fluids = {{.shape = MeshShape{.mesh = std::make_shared<Mesh>(ball)}}}});
}

/// How much longer the drop is along x than a sphere, as a share, from its second moments.
double elongationOf(const Frame& frame) {
    Vec3d moments(0);
    for (const Vec3& position : frame.particles().positions) moments += Vec3d(position * position);
    return std::cbrt(2 * moments.x / (moments.y + moments.z)) - 1;
}

double corePressureOf(const Frame& frame) {
    const std::vector<float>& pressures = frame.particles().field("pressure");
    std::vector<double> inner;
    for (std::size_t i = 0; i < pressures.size(); ++i) {
        if (glm::length(frame.particles().positions[i]) < dropRadius / 2) inner.push_back(pressures[i]);
    }
    return meanOf(inner);
}

void oscillate(int spacingsInRadius, Findings& findings) {
    const Scene scene = stretchedDrop(dropRadius / spacingsInRadius);
    const Material& water = materialOf(scene);
    Simulation simulation = startSimulation(scene);
    const auto particles = static_cast<double>(simulation.engine().census().particles);
    const double mass = water.density * particles * scalesOf(scene).particleVolume();
    const double rayleigh = std::sqrt(3 * std::numbers::pi * mass / (8 * water.surfaceTension));

    Curve simulated;
    Curve theory;
    std::vector<double> pressures;
    for (int sample = 0; sample <= recordSamples; ++sample) {
        const double phase = periods * sample / recordSamples;
        simulation.advanceTo(phase * rayleigh);
        const FramePointer frame = simulation.frame();
        append(simulated, 1e3 * simulation.time(), elongationOf(*frame));
        append(theory, simulated.x.back(), simulated.y.front() * std::cos(2 * std::numbers::pi * phase));
        if (phase > periods - 1) pressures.push_back(corePressureOf(*frame));
    }

    const double period = 1e-3 * periodOf(simulated, 0, 1e3 * rayleigh / 2);
    const std::string name = fmt::format("radius of {} spacings", spacingsInRadius);
    findings.figures.push_back({name + ": period / Rayleigh's", period / rayleigh, 0.95, 1.05});
    findings.figures.push_back(
        {name + ": amplitude left after one period", valueAt(simulated, 1e3 * period) / simulated.y.front(), 0.6, 1});
    findings.figures.push_back({name + ": pressure inside / Laplace's",
                                meanOf(pressures) * dropRadius / (2 * water.surfaceTension), 0.95, 1.05});
    findings.charts.push_back({name + ": elongation against time (ms)", simulated, theory});
}

}  // namespace

Findings dropletExperiment(const ExperimentOptions& /*options*/) {
    Findings findings{.reference = "Rayleigh (1879), with no viscosity"};
    for (const int spacingsInRadius : {6, 12}) oscillate(spacingsInRadius, findings);
    return findings;
}

}  // namespace spindrift::validation
