#pragma once

#include "core/mechanics/machine.h"
#include "core/mechanics/sparse_solver.h"

namespace spindrift {

/// One over the mass that a gradient has to move.
double mobilityOf(const Gradient& gradient, const Coordinates& inverseMass);

/// The Lagrange multipliers of a machine's constraints, from J W J^T tension = J W force + bias (Witkin and Baraff).
/// A slight compliance keeps that solvable when constraints say the same thing.
class Multipliers {
public:
    /// Reads the constraints and factors the system. The others work on what this saw.
    void prepare(const Machine& machine, const Phase& phase);
    const std::vector<GaugeReading>& readings() const { return readings_; }

    /// Adds the constraints' forces. Drift dies away, critically damped, at `feedback` in 1/s (Baumgarte 1972).
    void constrain(const Machine& machine, double feedback, Coordinates& forces);
    /// Gives the impulses that make the rates keep the constraints.
    void project(const Machine& machine, Phase& phase);
    /// The least tensions that add up to these forces of the constraints.
    std::vector<double> tensionsBehind(const Machine& machine, const Coordinates& forces) const;

private:
    struct Use {
        std::uint32_t coordinate, constraint, slot;
    };

    std::vector<GaugeReading> readings_;
    std::vector<Use> uses_;  // by coordinate
    std::vector<MatrixEntry> entries_;
    std::vector<double> tensions_;
    SparseSolver solver_;
};

}  // namespace spindrift
