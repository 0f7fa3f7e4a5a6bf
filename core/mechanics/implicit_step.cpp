#include "core/mechanics/implicit_step.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/geometry/outline_moments.h"

namespace spindrift {
namespace {

constexpr double rigidity = 1e10;  // of a constraint, in multiples of the mass that it moves
constexpr double tolerance = 0.1;  // of the accelerations, for the force that is left over
constexpr int mostReleases = 2;    // solves that are repeated without the contacts that pulled

double dotOf(const Coordinates& first, const Coordinates& second) {
    return std::transform_reduce(first.begin(), first.end(), second.begin(), 0.0);
}

}  // namespace

void ImplicitStep::addCloth(const Machine& machine, const Phase& phase, double dt) {
    cloth_.clear();
    for (const ClothSpring& spring : machine.clothSprings) {
        const Stretch stretch(spring, phase);
        const Vec2d& along = stretch.along;
        // Compression would make the matrix indefinite, so only a tension counts sideways.
        const double sideways = dt * dt * spring.stiffness * std::max(1 - spring.length / stretch.length, 0.0);
        const double extra = dt * (dt * spring.stiffness + spring.damping) - sideways;
        const Vec3 block(sideways + extra * along.x * along.x, extra * along.x * along.y,
                         sideways + extra * along.y * along.y);
        cloth_.push_back({2 * spring.from, 2 * spring.to, block.x, block.y, block.z});
        const Vec2d impulse = dt * spring.stiffness * (stretch.length - spring.length) * along;
        addPair(source_, stretch.from, impulse);
        addPair(source_, stretch.to, -impulse);
        for (const std::size_t end : {stretch.from, stretch.to}) addPair(diagonal_, end, {block.x, block.z});
    }
}

/// `stiffening` is the tension x dt^2.
void ImplicitStep::addSideways(const Gauge& gauge, const GaugeReading& reading, double stiffening, const Phase& phase) {
    if (gauge.kind == Gauge::Kind::Distance) {
        terms_.push_back({gradientAlong(leftOf(reading.direction), gauge.from, gauge.to, phase),
                          stiffening > 0 ? stiffening / std::max(gauge.rest + reading.excess, 1e-300) : 0});
    }
    for (const auto& [lug, sign] : {std::pair(gauge.from, 1), std::pair(gauge.to, -1)}) {
        if (!lug.turns) continue;
        Gradient turning{.slope = {1}};
        turning.index.fill(lug.first + 2);
        terms_.push_back({turning, std::max(sign * stiffening * glm::dot(reading.direction, lug.armIn(phase)), 0.0)});
    }
}

void ImplicitStep::addRigid(const Machine& machine, const Gradient& gradient, double goal) {
    const double mobility = mobilityOf(gradient, machine.inverseMass);
    terms_.push_back({gradient, mobility > 0 ? rigidity / mobility : 0, goal});
}

void ImplicitStep::factor(const Machine& machine) {
    constexpr std::uint32_t none = ~0U;
    std::vector<std::uint32_t> rows(machine.size(), none);
    members_.clear();
    entries_.clear();
    for (const Term& term : terms_) {
        std::array<std::pair<std::uint32_t, double>, Gradient::size> used{};
        std::size_t count = 0;
        for (std::size_t k = 0; k < Gradient::size; ++k) {
            const std::uint32_t coordinate = term.gradient.index[k];
            if (machine.mass[coordinate] == 0) continue;
            std::uint32_t& row = rows[coordinate];
            if (row == none) {
                row = static_cast<std::uint32_t>(members_.size());
                members_.push_back(coordinate);
                entries_.push_back({row, row, diagonal_[coordinate]});
            }
            if (std::any_of(used.begin(), used.begin() + count, [&](auto& one) { return one.first == row; })) continue;
            used[count++] = {row, term.gradient.slope[k]};
            for (const auto& [other, slope] : std::span(used).first(count))
                entries_.push_back(
                    {std::max(row, other), std::min(row, other), term.weight * slope * term.gradient.slope[k]});
        }
    }
    solver_.factor(members_.size(), entries_);
}

void ImplicitStep::precondition(const Coordinates& residual, Coordinates& result) {
    for (std::size_t i = 0; i < residual.size(); ++i) result[i] = residual[i] * inverseDiagonal_[i];
    gathered_.clear();
    for (const std::uint32_t member : members_) gathered_.push_back(residual[member]);
    solver_.solve(gathered_);
    for (std::size_t row = 0; row < members_.size(); ++row) result[members_[row]] = gathered_[row];
}

void ImplicitStep::multiply(const Coordinates& rates, Coordinates& product) const {
    for (std::size_t i = 0; i < rates.size(); ++i) product[i] = inertia_[i] * rates[i];
    for (const Patchwork& spring : cloth_) {
        const Vec2d change = pairAt(rates, spring.to) - pairAt(rates, spring.from);
        const Vec2d impulse = Vec2d(spring.xx, spring.xy) * change.x + Vec2d(spring.xy, spring.yy) * change.y;
        addPair(product, spring.from, -impulse);
        addPair(product, spring.to, impulse);
    }
    for (const Term& term : terms_) term.gradient.addTo(product, term.weight * term.gradient.dot(rates));
}

void ImplicitStep::solve(const Machine& machine, const Settings& settings, const Phase& phase, Coordinates& rates) {
    factor(machine);
    Coordinates residual(rates.size());
    Coordinates product(rates.size());
    Coordinates direction(rates.size());
    multiply(rates, product);
    std::ranges::transform(source_, product, residual.begin(), std::minus());
    for (const Term& term : terms_) term.gradient.addTo(residual, term.weight * term.goal);
    const double least = std::pow(settings.acceleration * settings.dt, 2);
    double energy = infinity;
    for (int iteration = 0; iteration < settings.maxIterations; ++iteration) {
        precondition(residual, product);
        const double before = std::exchange(energy, dotOf(residual, product));
        if (energy == 0) return;
        const double kept = energy / before;
        for (std::size_t i = 0; i < rates.size(); ++i) direction[i] = product[i] + kept * direction[i];
        multiply(direction, product);
        const double length = energy / dotOf(direction, product);
        double left = 0;
        double allowed = 0;
        for (std::size_t i = 0; i < rates.size(); ++i) {
            rates[i] += length * direction[i];
            residual[i] -= length * product[i];
            left += machine.inverseMass[i] * residual[i] * residual[i];
            allowed += machine.mass[i] * (least + (rates[i] - phase.rate[i]) * (rates[i] - phase.rate[i]));
        }
        ++iterations_;
        if (!(left > tolerance * tolerance * allowed)) return;
    }
    converged_ = false;
}

double ImplicitStep::impulseOf(std::size_t term, const Coordinates& rates) const {
    return terms_[term].weight * (terms_[term].goal - terms_[term].gradient.dot(rates));
}

void ImplicitStep::advance(const Machine& machine, const Settings& settings, Multipliers& multipliers, Phase& phase,
                           std::vector<double>& tensions, std::vector<RestingParticle>& resting) {
    const double dt = settings.dt;
    const std::size_t size = machine.size();
    for (Coordinates* values : {&inertia_, &inverseDiagonal_, &source_, &change_}) values->resize(size);
    for (std::size_t i = 0; i < size; ++i) {
        inertia_[i] = machine.mass[i] + dt * machine.resistance[i];
        source_[i] = machine.mass[i] * phase.rate[i] + dt * machine.load[i];
    }
    diagonal_ = inertia_;
    addCloth(machine, phase, dt);
    for (std::size_t i = 0; i < size; ++i) inverseDiagonal_[i] = machine.mass[i] > 0 ? 1 / diagonal_[i] : 0;

    // The constraints come first, and the contacts last.
    terms_.clear();
    multipliers.prepare(machine, phase);
    const std::vector<GaugeReading>& readings = multipliers.readings();
    const double share = std::min(1.0, 2 * settings.feedback);
    for (const GaugeReading& reading : readings) addRigid(machine, reading.gradient, -share * reading.excess / dt);
    for (std::size_t row = 0; row < readings.size(); ++row)
        addSideways(machine.constraints[row], readings[row], dt * dt * tensions[row], phase);
    for (const auto* list : {&machine.springs, &machine.hand}) {
        for (const Elastic& spring : *list) {
            const GaugeReading reading = spring.gauge.read(phase);
            reading.gradient.addTo(source_, -dt * spring.stiffness * reading.excess);
            terms_.push_back({reading.gradient, dt * (dt * spring.stiffness + spring.damping)});
            addSideways(spring.gauge, reading, dt * dt * spring.stiffness * reading.excess, phase);
        }
    }
    const std::size_t firstContact = terms_.size();
    for (const RestingParticle& contact : resting) addRigid(machine, contact.gradient, -contact.gap / dt);

    Coordinates rates(size);
    std::ranges::transform(phase.rate, change_, rates.begin(), std::plus());
    iterations_ = 0;
    converged_ = true;
    bool pulls = true;
    for (int pass = 0; pass <= mostReleases && pulls; ++pass) {
        solve(machine, settings, phase, rates);
        pulls = false;
        for (std::size_t k = 0; k < resting.size(); ++k) {
            resting[k].impulse = impulseOf(firstContact + k, rates);
            if (resting[k].impulse >= 0) continue;
            terms_[firstContact + k].weight = 0;
            pulls = true;
        }
    }

    Coordinates held(size);
    for (std::size_t row = 0; row < readings.size(); ++row)
        readings[row].gradient.addTo(held, impulseOf(row, rates) / dt);
    tensions = multipliers.tensionsBehind(machine, held);
    for (std::size_t i = 0; i < size; ++i) {
        change_[i] = rates[i] - phase.rate[i];
        phase.rate[i] = rates[i];
        phase.place[i] += dt * rates[i];
    }
}

}  // namespace spindrift
