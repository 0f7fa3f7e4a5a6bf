#include <fmt/format.h>

#include <cmath>

#include "core/validation/grid/plane_setups.h"

// Both set-ups are one unit deep and one degree apart, with gravity times expansion equal to one.
namespace spindrift::validation {
namespace {

constexpr double criticalRayleigh = 1707.762;  // between two rigid walls (Chandrasekhar 1961)

double diffusivityFor(double rayleigh, double prandtl) {
    return 1 / std::sqrt(rayleigh * prandtl);
}

Scene heatedScene(double rayleigh, double prandtl, std::string_view rest) {
    const double diffusivity = diffusivityFor(rayleigh, prandtl);
    return gridScene(fmt::format(R"("gravity": [0, -1], "material": {{"density": 1, "viscosity": {}}},
                                    "heat": {{"ambient": 0.5, "expansion": 1, "diffusivity": {}}}, {})",
                                 prandtl * diffusivity, diffusivity, rest));
}

double nusseltOf(double rayleigh) {
    constexpr double prandtl = 0.71;
    Simulation simulation = startSimulation(heatedScene(rayleigh, prandtl, R"(
        "domain": {"min": [0, 0], "max": [1, 1]}, "cells": 96, "solver": {"cfl": 0.9},
        "sides": {"left": {"type": "no_slip", "temperature": 1}, "right": {"type": "no_slip", "temperature": 0},
                  "bottom": "no_slip", "top": "no_slip"})"));
    simulation.advanceTo(0.4 / diffusivityFor(rayleigh, prandtl));
    const FramePointer frame = simulation.frame();
    const std::vector<float>& temperatures = *frame->cells()->find("temperature");
    double heat = 0;  // through the hot wall, which lies half a cell from the first column
    for (std::size_t cell = 0; cell < temperatures.size(); cell += frame->cells()->count.x)
        heat += 2 * (1 - temperatures[cell]);
    return heat;
}

/// Of the rolls' speed, in diffusion times. The box holds one pair, within 1% of the critical width.
double growthRateOf(double rayleigh) {
    const double diffusionTime = 1 / diffusivityFor(rayleigh, 1);
    Scene scene = heatedScene(rayleigh, 1, R"(
        "domain": {"min": [0, 0], "max": [2, 1]}, "cells": 64, "disturbance": 0.01,
        "sides": {"left": "periodic", "right": "periodic",
                  "bottom": {"type": "no_slip", "temperature": 1}, "top": {"type": "no_slip", "temperature": 0}})");
    scene.solver.timeStep = diffusionTime / 400;
    Simulation simulation = startSimulation(scene);
    const auto energyAt = [&](double times) { return stepsOf(simulation, times * diffusionTime).back().kineticEnergy; };
    const double before = energyAt(2);
    return std::log(energyAt(3) / before) / 2;
}

}  // namespace

Findings heatedCavityExperiment(const ExperimentOptions& /*options*/) {
    Findings findings;
    // de Vahl Davis, Int. J. Numer. Meth. Fluids 3 (1983).
    for (const auto& [rayleigh, nusselt] : {std::pair(1e3, 1.118), {1e4, 2.243}, {1e5, 4.519}}) {
        findings.figures.push_back({fmt::format("Ra {:g}: Nusselt number / {}", rayleigh, nusselt),
                                    nusseltOf(rayleigh) / nusselt, 0.98, 1.02});
    }
    return findings;
}

Findings convectionOnsetExperiment(const ExperimentOptions& /*options*/) {
    constexpr double low = 1600;
    constexpr double high = 1800;
    const double below = growthRateOf(low);
    const double above = growthRateOf(high);
    const double onset = std::lerp(low, high, below / (below - above));
    return {{{fmt::format("growth rate at Ra {}", low), below, {}, 0},
             {fmt::format("growth rate at Ra {}", high), above, 0, {}},
             {"critical Rayleigh number", onset, 0.97 * criticalRayleigh, 1.03 * criticalRayleigh}}};
}

}  // namespace spindrift::validation
