#include "core/grid/boundaries/solid_mobility.h"

namespace spindrift::grid {

/// An inertia m on one coordinate takes u u^T / (u_k + 1 / m) from the matrix, with u its column (Sherman and
/// Morrison).
SolidMobility::SolidMobility(Triples own, const Triples& added, LinkedBodies linked)
    : inertias_(std::move(own)), linked_(std::move(linked)) {
    for (std::size_t i = 0; i < inertias_.size(); ++i) inertias_[i] += added[i];
    const auto entryOf = [](const Triples& column, std::size_t k) { return column[k / 3][static_cast<int>(k % 3)]; };
    for (std::size_t k = 0; k < linked_.responses.size(); ++k) {
        const double mass = added[linked_.solids[k / 3]][static_cast<int>(k % 3)];
        if (mass == 0) continue;
        const Triples yield = linked_.responses[k];
        for (std::size_t column = 0; column < linked_.responses.size(); ++column) {
            const double factor = entryOf(yield, column) / (entryOf(yield, k) + 1 / mass);
            for (std::size_t i = 0; i < yield.size(); ++i) linked_.responses[column][i] -= factor * yield[i];
        }
    }
}

Triples SolidMobility::operator()(const Triples& impulses) const {
    Triples changes(impulses.size());
    for (std::size_t i = 0; i < impulses.size(); ++i) changes[i] = freeResponse(i, impulses[i]);
    for (const std::size_t solid : linked_.solids) changes[solid] = Vec3d(0);
    for (std::size_t k = 0; k < linked_.responses.size(); ++k) {
        const double impulse = impulses[linked_.solids[k / 3]][static_cast<int>(k % 3)];
        for (std::size_t i = 0; i < linked_.solids.size(); ++i)
            changes[linked_.solids[i]] += impulse * linked_.responses[k][i];
    }
    return changes;
}

}  // namespace spindrift::grid
