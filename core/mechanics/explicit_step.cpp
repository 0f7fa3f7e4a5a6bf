#include "core/mechanics/explicit_step.h"

#include <algorithm>
#include <cmath>

namespace spindrift {
namespace {

/// Each stage starts from the one before, a share of the step along, and has a weight in the result.
struct RungeKuttaStage {
    double advance;
    double weight;
};

std::vector<RungeKuttaStage> stagesOf(Integrator integrator) {
    if (integrator == Integrator::Euler) return {{0, 1}};
    if (integrator == Integrator::Midpoint) return {{0, 0}, {0.5, 1}};
    return {{0, 1.0 / 6}, {0.5, 1.0 / 3}, {0.5, 1.0 / 3}, {1, 1.0 / 6}};
}

}  // namespace

std::vector<double> stepExplicitly(const Machine& machine, const MechanicsSettings& settings, double dt,
                                   Multipliers& multipliers, Phase& phase) {
    const Phase start = phase;
    Phase trial = phase;
    Coordinates forces(machine.size());
    Coordinates held;
    std::vector<double> tensions;
    for (const RungeKuttaStage& stage : stagesOf(settings.integrator)) {
        for (std::size_t i = 0; i < machine.size(); ++i) {
            trial.place[i] = start.place[i] + stage.advance * dt * trial.rate[i];
            trial.rate[i] = start.rate[i] + stage.advance * dt * machine.inverseMass[i] * forces[i];
        }
        machine.findForces(trial, forces);
        if (stage.advance == 0) held = forces;
        multipliers.prepare(machine, trial);
        multipliers.constrain(machine, settings.feedback / dt, forces);
        if (stage.advance == 0) {
            std::ranges::transform(forces, held, held.begin(), std::minus());
            tensions = multipliers.tensionsBehind(machine, held);
        }
        for (std::size_t i = 0; i < machine.size(); ++i) {
            phase.place[i] += stage.weight * dt * trial.rate[i];
            phase.rate[i] += stage.weight * dt * machine.inverseMass[i] * forces[i];
        }
    }
    return tensions;
}

double fastestRateOf(const Machine& machine, const Phase& phase, std::span<const double> tensions) {
    // At the first coordinate of each particle and solid.
    Coordinates squared(machine.size());
    Coordinates damped(machine.size());
    for (const ClothSpring& spring : machine.clothSprings) {
        const double mobility =
            machine.inverseMass[std::size_t{2} * spring.from] + machine.inverseMass[std::size_t{2} * spring.to];
        for (const std::size_t end : {spring.from, spring.to}) {
            squared[2 * end] += spring.stiffness * mobility;
            damped[2 * end] += spring.damping * mobility;
        }
    }
    const auto add = [&](const Gauge& gauge, const GaugeReading& reading, double stiffness, double damping,
                         double tension) {
        const double mobility = mobilityOf(reading.gradient, machine.inverseMass);
        // A tension resists sideways motion, as in a string, and the turning of a body that it pulls on.
        const double length = gauge.rest + reading.excess;
        if (gauge.kind == Gauge::Kind::Distance && length > 0)
            stiffness = std::max(stiffness, std::abs(tension) / std::max(length, gauge.rest));
        for (const Lug& lug : {gauge.from, gauge.to}) {
            squared[lug.first] += stiffness * mobility;
            if (lug.turns)
                squared[lug.first] += std::abs(tension) * glm::length(lug.arm) * machine.inverseMass[lug.first + 2];
            damped[lug.first] += damping * mobility;
        }
        if (gauge.kind != Gauge::Kind::Angle) return;
        squared[gauge.corner] += stiffness * mobility;
        damped[gauge.corner] += damping * mobility;
    };
    for (const auto* list : {&machine.springs, &machine.hand}) {
        for (const Elastic& spring : *list) {
            const GaugeReading reading = spring.gauge.read(phase);
            add(spring.gauge, reading, spring.stiffness, spring.damping, spring.tensionOf(reading));
        }
    }
    for (std::size_t row = 0; row < tensions.size(); ++row)
        add(machine.constraints[row], machine.constraints[row].read(phase), 0, 0, tensions[row]);
    double fastest = 0;
    for (std::size_t i = 0; i < machine.size(); ++i) {
        if (machine.mass[i] > 0)
            fastest =
                std::max({fastest, std::sqrt(squared[i]), (damped[i] + machine.resistance[i] / machine.mass[i]) / 2});
    }
    return fastest;
}

}  // namespace spindrift
