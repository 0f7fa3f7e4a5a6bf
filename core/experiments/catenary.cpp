#include <algorithm>
#include <cmath>

#include "core/experiments/experiment.h"
#include "core/experiments/mechanics_setups.h"
#include "core/runtime/engines.h"

namespace spindrift {

Findings catenaryExperiment(const ExperimentOptions& /*options*/) {
    // y = a cosh(x / a) has the length 2 a sinh(0.5 / a), which falls as a grows.
    double low = 0.1;
    double high = 10;
    while (high - low > 1e-12) {
        const double middle = (low + high) / 2;
        (2 * middle * std::sinh(0.5 / middle) > 1.5 ? low : high) = middle;
    }
    const auto exactAt = [a = low](double x) { return a * (std::cosh(x / a) - std::cosh(0.5 / a)); };
    Findings findings{.reference = "The catenary"};
    for (const auto& [integrator, name] :
         {std::pair(Integrator::RungeKutta, "Runge-Kutta"), std::pair(Integrator::Implicit, "implicit")}) {
        Scene scene = hangingChain(50, integrator);
        scene.mechanism.drag = 6;
        Simulation simulation = startSimulation(scene);
        simulation.advanceTo(4);
        const FramePointer frame = simulation.frame();
        Chart chart{std::string(name) + ": y against x, in m"};
        double worst = 0;
        for (const Vec3& place : frame->pointMasses->positions) {
            worst = std::max(worst, std::abs(place.y - exactAt(place.x)));
            chart.simulated.x.push_back(place.x);
            chart.simulated.y.push_back(place.y);
            chart.reference.y.push_back(exactAt(place.x));
        }
        chart.reference.x = chart.simulated.x;
        findings.charts.push_back(chart);
        // The last reaction is that of the far pin. Its level part is a times the weight of a metre.
        const double weight = standardGravity / 1.5 * 50 / 51;
        findings.figures.push_back({std::string(name) + ": greatest error / sag", worst / -exactAt(0), {}, 0.01});
        findings.figures.push_back({std::string(name) + ": level pull on a pin / exact",
                                    frame->reactions.back().force.x / (low * weight), 0.99, 1.01});
    }
    return findings;
}

}  // namespace spindrift
