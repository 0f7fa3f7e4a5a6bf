#pragma once

#include <memory>

#include "core/bodies/sparse_solver.h"
#include "core/grid/boundaries/body_rim.h"
#include "core/grid/boundaries/solid_mobility.h"

namespace spindrift::grid {

/// The sealed pockets that free bodies close. The level of a pocket's pressure is whatever keeps its size: with A the
/// flow out of each pocket for each of the bodies' velocities and W their mobility, A W A^T levels = inflows.
class Pistons {
public:
    Pistons() = default;
    Pistons(std::span<const BodyRim> rims, const SolidMobility& mobility);

    /// Their regions.
    const std::vector<int>& pockets() const { return pockets_; }
    /// For each pocket, the impulse for each face that makes the bodies' `changes` of velocity give way to `inflows`.
    std::vector<double> levelsFor(std::vector<double> inflows, const Triples& changes) const;
    Triples impulsesOf(std::span<const double> levels, std::size_t solids) const;

private:
    std::vector<int> pockets_;
    std::vector<Triples> outflows_;
    std::unique_ptr<SparseSolver> cholesky_;
};

}  // namespace spindrift::grid
