#include "core/mechanics/multipliers.h"

#include <algorithm>

namespace spindrift {
namespace {

constexpr double compliance = 1e-12;  // of each constraint's own mobility

double accelerationOf(const Gradient& gradient, const Coordinates& inverseMass, const Coordinates& forces) {
    double sum = 0;
    for (std::size_t k = 0; k < Gradient::size; ++k)
        sum += gradient.slope[k] * inverseMass[gradient.index[k]] * forces[gradient.index[k]];
    return sum;
}

}  // namespace

double mobilityOf(const Gradient& gradient, const Coordinates& inverseMass) {
    double sum = 0;
    for (std::size_t k = 0; k < Gradient::size; ++k)
        sum += gradient.slope[k] * gradient.slope[k] * inverseMass[gradient.index[k]];
    return sum;
}

void Multipliers::prepare(const Machine& machine, const Phase& phase) {
    readings_.clear();
    for (const Gauge& gauge : machine.constraints) readings_.push_back(gauge.read(phase));
    entries_.clear();
    const bool isFirst = uses_.empty();
    for (std::uint32_t row = 0; row < readings_.size(); ++row) {
        const Gradient& gradient = readings_[row].gradient;
        const double mobility = mobilityOf(gradient, machine.inverseMass);
        entries_.push_back({row, row, mobility > 0 ? (1 + compliance) * mobility : 1});
        for (std::uint32_t slot = 0; slot < Gradient::size && isFirst; ++slot) {
            const std::uint32_t coordinate = gradient.index[slot];
            const bool isRepeat = slot >= 4 && coordinate == gradient.index[std::size_t{2} * (slot - 4)];
            if (machine.mass[coordinate] > 0 && !isRepeat) uses_.push_back({coordinate, row, slot});
        }
    }
    if (isFirst) std::ranges::stable_sort(uses_, {}, &Use::coordinate);
    const auto slopeOf = [&](const Use& use) { return readings_[use.constraint].gradient.slope[use.slot]; };
    for (std::size_t i = 0; i < uses_.size(); ++i) {
        const Use& low = uses_[i];
        for (std::size_t k = i + 1; k < uses_.size() && uses_[k].coordinate == low.coordinate; ++k) {
            entries_.push_back({uses_[k].constraint, low.constraint,
                                slopeOf(low) * slopeOf(uses_[k]) * machine.inverseMass[low.coordinate]});
        }
    }
    solver_.factor(readings_.size(), entries_);
}

void Multipliers::constrain(const Machine& machine, double feedback, Coordinates& forces) {
    tensions_.clear();
    for (const GaugeReading& reading : readings_) {
        tensions_.push_back(accelerationOf(reading.gradient, machine.inverseMass, forces) + reading.bias +
                            feedback * (2 * reading.rate + feedback * reading.excess));
    }
    solver_.solve(tensions_);
    for (std::size_t row = 0; row < readings_.size(); ++row) readings_[row].gradient.addTo(forces, -tensions_[row]);
}

void Multipliers::project(const Machine& machine, Phase& phase) {
    tensions_.clear();
    for (const GaugeReading& reading : readings_) tensions_.push_back(reading.gradient.dot(phase.rate));
    solver_.solve(tensions_);
    Coordinates impulses(machine.size());
    for (std::size_t row = 0; row < readings_.size(); ++row) readings_[row].gradient.addTo(impulses, -tensions_[row]);
    for (std::size_t i = 0; i < machine.size(); ++i) phase.rate[i] += machine.inverseMass[i] * impulses[i];
}

std::vector<double> Multipliers::tensionsBehind(const Machine& machine, const Coordinates& forces) const {
    std::vector<double> tensions;
    tensions.reserve(readings_.size());
    for (const GaugeReading& reading : readings_)
        tensions.push_back(-accelerationOf(reading.gradient, machine.inverseMass, forces));
    solver_.solve(tensions);
    return tensions;
}

}  // namespace spindrift
