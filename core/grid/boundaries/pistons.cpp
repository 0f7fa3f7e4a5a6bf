#include "core/grid/boundaries/pistons.h"

#include <numeric>
#include <set>

namespace spindrift::grid {
namespace {

// Of a pocket's mobility with no links. Less means that they hold its pistons fast. It also keeps the matrix definite
// where one piston parts two pockets.
constexpr double leastGive = 1e-5;

double dotOfTriples(const Triples& first, const Triples& second) {
    return std::inner_product(first.begin(), first.end(), second.begin(), 0.0, std::plus(),
                              [](const Vec3d& a, const Vec3d& b) { return glm::dot(a, b); });
}

Triples outflowsOf(int region, std::span<const BodyRim> rims) {
    Triples outflows(rims.size(), Vec3d(0));
    for (std::size_t i = 0; i < rims.size(); ++i) {
        for (const BodyRim::Site& site : rims[i].sites()) {
            if (site.isWet && site.region == region) outflows[i] += site.outflow;
        }
    }
    return outflows;
}

}  // namespace

Pistons::Pistons(std::span<const BodyRim> rims, const SolidMobility& mobility) {
    std::set<int> regions;
    for (const BodyRim& rim : rims) std::ranges::copy(rim.sealedOff(), std::inserter(regions, regions.end()));
    std::vector<MatrixEntry> entries;
    for (const int region : regions) {
        const Triples outflows = outflowsOf(region, rims);
        const Triples response = mobility(outflows);
        double unheld = 0;
        for (std::size_t i = 0; i < rims.size(); ++i)
            unheld += glm::dot(outflows[i], mobility.freeResponse(i, outflows[i]));
        if (dotOfTriples(outflows, response) < 10 * leastGive * unheld) continue;
        const auto row = static_cast<std::uint32_t>(pockets_.size());
        pockets_.push_back(region);
        outflows_.push_back(outflows);
        for (std::uint32_t column = 0; column <= row; ++column)
            entries.push_back({row, column, dotOfTriples(outflows_[column], response)});
        entries.back().value += leastGive * unheld;
    }
    if (pockets_.empty()) return;
    cholesky_ = std::make_unique<SparseSolver>();
    cholesky_->factor(pockets_.size(), entries);
}

std::vector<double> Pistons::levelsFor(std::vector<double> inflows, const Triples& changes) const {
    inflows.resize(pockets_.size());
    for (std::size_t k = 0; k < pockets_.size(); ++k) inflows[k] -= dotOfTriples(outflows_[k], changes);
    if (cholesky_) cholesky_->solve(inflows);
    return inflows;
}

Triples Pistons::impulsesOf(std::span<const double> levels, std::size_t solids) const {
    Triples impulses(solids, Vec3d(0));
    for (std::size_t k = 0; k < levels.size(); ++k) {
        for (std::size_t i = 0; i < solids; ++i) impulses[i] += levels[k] * outflows_[k][i];
    }
    return impulses;
}

}  // namespace spindrift::grid
