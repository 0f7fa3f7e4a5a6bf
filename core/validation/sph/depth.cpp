#include <fmt/format.h>

#include "core/validation/sph/setups.h"

namespace spindrift::validation {

/// A tank that is twice as deep as it is long is rocked, so that the pressure changes in every step.
Findings depthExperiment(const ExperimentOptions& /*options*/) {
    constexpr double depth = 1;  // m
    constexpr int countedSteps = 60;
    Findings findings;
    Curve counts;
    for (const int layers : {20, 40, 80, 160}) {
        const double spacing = depth / layers;
        const Vec3d water(depth / 2, depth, 4 * spacing);
        Scene scene = closedTank(water * Vec3d(1, 1.3, 1), {Vec3d(0), water}, spacing);
        sphOf(scene).solids[0].motion = {.sine = SineMotion{.period = 0.5, .position = {0.01, 0.01, 0}}};
        Simulation simulation = startSimulation(scene);
        simulation.advanceTo(countedSteps * simulation.engine().longestStep(0));
        append(counts, layers, simulation.statistics().meanIterations);
        findings.figures.push_back(Figure::count(fmt::format("iterations at {} particles", layers), counts.y.back()));
    }
    findings.figures.push_back({"the deepest / the shallowest", counts.y.back() / counts.y.front(), {}, 1.5});
    findings.charts.push_back({"Iterations against particles of depth", counts});
    return findings;
}

}  // namespace spindrift::validation
