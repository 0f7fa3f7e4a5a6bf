#include <fmt/core.h>

#include <cmath>
#include <numbers>

#include "core/experiments/experiment.h"
#include "core/experiments/records.h"
#include "core/experiments/setups.h"
#include "core/geometry/mesh.h"
#include "core/geometry/tessellation.h"
#include "core/runtime/engines.h"

namespace spindrift {
namespace {

constexpr double radius = 0.002;  // m
constexpr double stretch = 1.2;   // of the long axis
constexpr double periods = 2.25;
constexpr int recordSamples = 225;

Scene stretchedDrop(double spacing) {
    TriangleMesh ball = tessellate(SphereShape{Vec3d(0), radius});
    for (Vec3d& vertex : ball.vertices) vertex *= Vec3d(stretch, 1 / std::sqrt(stretch), 1 / std::sqrt(stretch));
    return {.gravity = Vec3d(0),
            .spacing = spacing,
            .fluids = {{.shape = MeshShape{.mesh = std::make_shared<Mesh>(ball)}}}};
}

/// How much longer the drop is along x than a sphere, as a share, from its second moments.
double elongationOf(const Frame& frame) {
    Vec3d moments(0);
    for (const Vec3& position : frame.positions) moments += Vec3d(position * position);
    return std::cbrt(2 * moments.x / (moments.y + moments.z)) - 1;
}

double corePressureOf(const Frame& frame) {
    const std::vector<float>& pressures = frame.field("pressure");
    std::vector<double> inner;
    for (std::size_t i = 0; i < pressures.size(); ++i) {
        if (glm::length(frame.positions[i]) < radius / 2) inner.push_back(pressures[i]);
    }
    return meanOf(inner);
}

void oscillate(int spacingsInRadius, Findings& findings) {
    const Scene scene = stretchedDrop(radius / spacingsInRadius);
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
        simulated.x.push_back(1e3 * simulation.time());
        simulated.y.push_back(elongationOf(*frame));
        theory.y.push_back(simulated.y.front() * std::cos(2 * std::numbers::pi * phase));
        if (phase > periods - 1) pressures.push_back(corePressureOf(*frame));
    }
    theory.x = simulated.x;

    const std::vector<double> rises = risesThrough(simulated, 0, 1e3 * rayleigh / 2);
    const double period = rises.size() < 2 ? infinity : 1e-3 * (rises[1] - rises[0]);
    const std::string name = fmt::format("radius of {} spacings", spacingsInRadius);
    findings.figures.push_back({name + ": period / Rayleigh's", period / rayleigh, 0.85, 1.15});
    findings.figures.push_back(
        {name + ": amplitude left after one period", valueAt(simulated, 1e3 * period) / simulated.y.front()});
    findings.figures.push_back(
        {name + ": pressure inside / Laplace's", meanOf(pressures) * radius / (2 * water.surfaceTension)});
    findings.charts.push_back({name + ": elongation against time (ms)", simulated, theory});
}

}  // namespace

Findings dropletExperiment(const ExperimentOptions& /*options*/) {
    Findings findings{.reference = "Rayleigh (1879), with no viscosity"};
    for (const int spacingsInRadius : {6, 12}) oscillate(spacingsInRadius, findings);
    return findings;
}

}  // namespace spindrift
