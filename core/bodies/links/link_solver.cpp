#include "core/bodies/links/link_solver.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

namespace spindrift::inline bodies {
namespace {

constexpr double leastCompliance = 1e-7;  // of a row's mobility; it shares a load out among rows that repeat each other
constexpr double slightestRate = 1e-10;   // m/s; less does not free a row from its bound
constexpr std::size_t blockPivots = 8;  // after these only one row changes at a time, which cannot go round in circles

}  // namespace

double LinkRow::mobilityAmong(std::span<const Body> all) const {
    double sum = 0;
    forEachBody([&](std::uint32_t body, const Screw& lever) { sum += lever.dot(all[body].freeResponse(lever)); });
    return sum;
}

void LinkSolver::prepare(std::span<const Body> bodies, std::span<LinkRow> rows) {
    bodies_ = bodies;
    rows_ = rows;
    mobilities_.clear();
    couplings_.clear();
    bounds_.clear();
    isFactored_ = false;
    std::map<std::uint32_t, std::vector<std::pair<std::uint32_t, Screw>>> earlier;  // rows and responses, by body
    for (std::uint32_t index = 0; index < rows.size(); ++index) {
        const LinkRow& row = rows[index];
        mobilities_.push_back(row.mobilityAmong(bodies));
        const Bound upper = row.impulse >= row.most ? Bound::Most : Bound::None;
        bounds_.push_back(row.impulse <= row.least ? Bound::Least : upper);
        row.forEachBody([&](std::uint32_t body, const Screw& lever) {
            earlier[body].emplace_back(index, bodies[body].freeResponse(lever));
            for (const auto& [other, response] : earlier[body])
                couplings_.push_back({body, {index, other, lever.dot(response)}});
        });
    }
}

/// A row at its bound keeps its place in the matrix, so that the ordering lasts.
template <class FactorOf>
void LinkSolver::factor(const FactorOf& factorOf) {
    std::vector<MatrixEntry> entries;
    entries.reserve(couplings_.size() + rows_.size());
    for (const auto& [body, entry] : couplings_) {
        const bool counts = isTaut(entry.row) && isTaut(entry.column);
        entries.push_back({entry.row, entry.column, counts ? factorOf(body) * entry.value : 0});
    }
    for (std::uint32_t row = 0; row < rows_.size(); ++row)
        entries.push_back({row, row, leastCompliance * mobilities_[row] + rows_[row].compliance});
    cholesky_.factor(rows_.size(), entries);
}

/// J^T K^-1 J, with J the body's levers and K the matrix without the body.
SpatialMatrix LinkSolver::inertiaAt(std::uint32_t body, std::span<const double> factors) {
    std::vector<std::pair<std::size_t, Screw>> levers;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        rows_[row].forEachBody([&](std::uint32_t own, const Screw& lever) {
            if (own == body && isTaut(row)) levers.emplace_back(row, lever);
        });
    }
    SpatialMatrix inertia;
    if (levers.empty()) return inertia;
    factor([&](std::uint32_t other) { return other == body ? 0 : factors[other]; });
    isFactored_ = false;
    for (int part = 0; part < SpatialMatrix::size; ++part) {
        std::vector<double> impulses(rows_.size());
        for (const auto& [row, lever] : levers) impulses[row] = lever[part];
        cholesky_.solve(impulses);
        for (const auto& [row, lever] : levers) inertia.columns.at(part) += lever * impulses[row];
    }
    return inertia;
}

double LinkSolver::freedomOf(const LinkRow& other) {
    std::vector<double> rates(rows_.size());
    other.forEachBody([&](std::uint32_t body, const Screw& push) {
        const Screw change = bodies_[body].freeResponse(push);
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            rows_[row].forEachBody([&](std::uint32_t own, const Screw& lever) {
                if (own == body && isTaut(row)) rates[row] += lever.dot(change);
            });
        }
    });
    if (!std::exchange(isFactored_, true)) factor([](std::uint32_t) { return 1.0; });
    std::vector<double> impulses = rates;
    cholesky_.solve(impulses);
    return 1 - std::inner_product(rates.begin(), rates.end(), impulses.begin(), 0.0) / other.mobilityAmong(bodies_);
}

void LinkSolver::apply(std::size_t row, double impulse, std::span<Screw> velocities) {
    if (impulse == 0) return;
    rows_[row].impulse += impulse;
    rows_[row].forEachBody([&](std::uint32_t body, const Screw& lever) {
        velocities[body] += bodies_[body].freeResponse(lever) * impulse;
    });
}

double LinkSolver::residualOf(std::size_t row, std::span<const Screw> velocities) const {
    const LinkRow& own = rows_[row];
    double residual = own.target - (own.compliance + leastCompliance * mobilities_[row]) * own.impulse;
    own.forEachBody([&](std::uint32_t body, const Screw& lever) { residual -= lever.dot(velocities[body]); });
    return residual;
}

LinkSolver::Bound LinkSolver::boundFor(std::size_t row, std::span<const Screw> velocities) const {
    const LinkRow& own = rows_[row];
    if (bounds_[row] == Bound::None) {
        if (own.impulse < own.least) return Bound::Least;
        return own.impulse > own.most ? Bound::Most : Bound::None;
    }
    const double inwards = bounds_[row] == Bound::Least ? 1 : -1;
    return inwards * residualOf(row, velocities) > slightestRate ? Bound::None : bounds_[row];
}

double LinkSolver::solve(std::span<Screw> velocities) {
    const std::size_t count = rows_.size();
    std::vector<double> before(count);
    std::ranges::transform(rows_, before.begin(), &LinkRow::impulse);
    std::vector<double> changes(count);
    bool isSettled = false;
    for (std::size_t round = 0; !isSettled && round < blockPivots + count; ++round) {
        if (!std::exchange(isFactored_, true)) factor([](std::uint32_t) { return 1.0; });
        for (std::size_t row = 0; row < count; ++row)
            changes[row] = bounds_[row] == Bound::None ? residualOf(row, velocities) : 0;
        cholesky_.solve(changes);
        for (std::size_t row = 0; row < count; ++row) apply(row, changes[row], velocities);

        isSettled = true;
        for (std::size_t row = 0; row < count && (isSettled || round < blockPivots); ++row) {
            const Bound bound = boundFor(row, velocities);
            if (bound != bounds_[row]) isSettled = isFactored_ = false;
            bounds_[row] = bound;
        }
        for (std::size_t row = 0; row < count && !isSettled; ++row) {
            const LinkRow& own = rows_[row];
            if (bounds_[row] != Bound::None)
                apply(row, (bounds_[row] == Bound::Least ? own.least : own.most) - own.impulse, velocities);
        }
    }
    double largestChange = 0;
    for (std::size_t row = 0; row < count; ++row)
        largestChange = std::max(largestChange, mobilities_[row] * std::abs(rows_[row].impulse - before[row]));
    return largestChange;
}

}  // namespace spindrift::inline bodies
