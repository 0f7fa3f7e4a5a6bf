#pragma once

#include "core/bodies/sparse_solver.h"
#include "core/mechanics/multibody_system.h"

namespace spindrift::mechanics {

/// Lagrange multipliers, after Witkin, "Constrained Dynamics" (1997). The tensions T give the forces -J^T T, and
/// C'' = J M^-1 (F - J^T T) + J' v. Baumgarte (1972) asks for C'' = -2 b C' - b^2 C, which damps drift critically:
///     K T = J M^-1 F + J' v + 2 b C' + b^2 C, with K = J M^-1 J^T
/// A slight compliance keeps that solvable when constraints are redundant.
class Multipliers {
public:
    /// Evaluates the constraints and factors K.
    void prepare(const MultibodySystem& system, const State& state);
    const std::vector<ConstraintValue>& values() const { return values_; }

    /// Prepares, and adds the constraints' forces. `feedback` is b, in 1/s.
    void constrain(const MultibodySystem& system, const State& state, double feedback, Coordinates& forces);
    /// Prepares, and gives the impulses -J^T P with K P = J v, after which C' = 0. Returns P.
    const std::vector<double>& project(const MultibodySystem& system, State& state);
    /// Adds to impulses those of the constraints, as last prepared, which keep C' as it is. Returns their P.
    std::vector<double> resist(const MultibodySystem& system, Coordinates& impulses) const;
    /// The least tensions that add up to these forces of the constraints, as last prepared.
    std::vector<double> tensionsBehind(const MultibodySystem& system, const Coordinates& forces) const;

private:
    struct Use {
        std::uint32_t coordinate, constraint, slot;
    };

    std::vector<ConstraintValue> values_;
    std::vector<Use> uses_;  // by coordinate
    std::vector<MatrixEntry> entries_;
    std::vector<double> tensions_;
    SparseSolver solver_;
};

}  // namespace spindrift::mechanics
