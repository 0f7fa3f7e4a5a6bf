#include "core/mechanics/constraints/multipliers.h"

namespace spindrift::mechanics {
namespace {

constexpr double compliance = 1e-12;  // of the diagonal of K; more would let rods stretch

double accelerationOf(const JacobianRow& jacobian, const Coordinates& inverseMass, const Coordinates& forces) {
    double sum = 0;
    for (std::size_t k = 0; k < JacobianRow::size; ++k)
        sum += jacobian.slope[k] * inverseMass[jacobian.index[k]] * forces[jacobian.index[k]];
    return sum;
}

}  // namespace

void Multipliers::prepare(const MultibodySystem& system, const State& state) {
    values_.clear();
    for (const ConstraintFunction& function : system.constraints) values_.push_back(function.evaluate(state));
    entries_.clear();
    const bool isFirst = uses_.empty();
    for (std::uint32_t row = 0; row < values_.size(); ++row) {
        const JacobianRow& jacobian = values_[row].jacobian;
        const double mobility = jacobian.inverseEffectiveMass(system.inverseMass);
        entries_.push_back({row, row, mobility > 0 ? (1 + compliance) * mobility : 1});
        for (std::uint32_t slot = 0; slot < JacobianRow::size && isFirst; ++slot) {
            const std::uint32_t coordinate = jacobian.index[slot];
            const bool isRepeat = slot >= 4 && coordinate == jacobian.index[std::size_t{2} * (slot - 4)];
            if (system.mass[coordinate] > 0 && !isRepeat) uses_.push_back({coordinate, row, slot});
        }
    }
    if (isFirst) std::ranges::stable_sort(uses_, {}, &Use::coordinate);
    const auto slopeOf = [&](const Use& use) { return values_[use.constraint].jacobian.slope[use.slot]; };
    for (std::size_t i = 0; i < uses_.size(); ++i) {
        const Use& low = uses_[i];
        for (std::size_t k = i + 1; k < uses_.size() && uses_[k].coordinate == low.coordinate; ++k) {
            entries_.push_back({uses_[k].constraint, low.constraint,
                                slopeOf(low) * slopeOf(uses_[k]) * system.inverseMass[low.coordinate]});
        }
    }
    solver_.factor(values_.size(), entries_);
}

void Multipliers::constrain(const MultibodySystem& system, const State& state, double feedback, Coordinates& forces) {
    prepare(system, state);
    tensions_.clear();
    for (const ConstraintValue& value : values_) {
        tensions_.push_back(accelerationOf(value.jacobian, system.inverseMass, forces) + value.bias +
                            feedback * (2 * value.cDot + feedback * value.c));
    }
    solver_.solve(tensions_);
    for (std::size_t row = 0; row < values_.size(); ++row) values_[row].jacobian.addTo(forces, -tensions_[row]);
}

const std::vector<double>& Multipliers::project(const MultibodySystem& system, State& state) {
    prepare(system, state);
    tensions_.clear();
    for (const ConstraintValue& value : values_) tensions_.push_back(value.jacobian.dot(state.velocity));
    solver_.solve(tensions_);
    Coordinates impulses(system.size());
    for (std::size_t row = 0; row < values_.size(); ++row) values_[row].jacobian.addTo(impulses, -tensions_[row]);
    system.applyImpulses(impulses, state);
    return tensions_;
}

std::vector<double> Multipliers::resist(const MultibodySystem& system, Coordinates& impulses) const {
    std::vector<double> pulls = tensionsBehind(system, impulses);
    for (std::size_t row = 0; row < values_.size(); ++row) {
        values_[row].jacobian.addTo(impulses, pulls[row]);
        pulls[row] = -pulls[row];
    }
    return pulls;
}

std::vector<double> Multipliers::tensionsBehind(const MultibodySystem& system, const Coordinates& forces) const {
    std::vector<double> tensions;
    tensions.reserve(values_.size());
    for (const ConstraintValue& value : values_)
        tensions.push_back(-accelerationOf(value.jacobian, system.inverseMass, forces));
    solver_.solve(tensions);
    return tensions;
}

}  // namespace spindrift::mechanics
