#pragma once

#include "core/bodies/links/link_function.h"
#include "core/bodies/sparse_solver.h"

namespace spindrift::inline bodies {

/// What a link asks of the velocities v at the end of a step: J v + compliance x impulse = target, as far as an impulse
/// within its bounds can do that. The impulse acts along J.
struct LinkRow {
    std::array<std::uint32_t, 2> bodies;  // `ground` for one that is not free
    std::array<Screw, 2> levers;
    double target = 0;      // m/s
    double compliance = 0;  // 1/kg
    double least = -infinity;
    double most = infinity;
    double impulse = 0;  // N s

    /// Calls `visit(body, lever)` for each body that it can move.
    template <class Visit>
    void forEachBody(const Visit& visit) const {
        for (std::size_t side = 0; side < bodies.size(); ++side) {
            if (bodies.at(side) != ground) visit(bodies.at(side), levers.at(side));
        }
    }
    /// J M^-1 J^T, one over the mass that it moves.
    double mobilityAmong(std::span<const Body> all) const;
};

/// Solves all rows at once, by sparse Cholesky and block principal pivoting (Judice and Pires 1994). Bullet's joints
/// iterate from nothing in each step, so a light chain would stretch under a heavy body; and it has no rod or rope.
class LinkSolver {
public:
    /// Both must stay in place while solve() is called.
    void prepare(std::span<const Body> bodies, std::span<LinkRow> rows);
    /// Changes the impulses, and with them the bodies' velocities, which include those that there are.
    /// Returns the most that this changed along any row, in m/s.
    double solve(std::span<Screw> velocities);
    /// Whether its impulse is between its bounds.
    bool isTaut(std::size_t row) const { return bounds_[row] == Bound::None; }
    /// The inertia that the taut rows add to a body, if each other one is so many times as mobile as it is.
    SpatialMatrix inertiaAt(std::uint32_t body, std::span<const double> factors);
    /// The share of another row's mobility that the taut rows leave it.
    double freedomOf(const LinkRow& other);

private:
    /// What a body adds to the matrix J M^-1 J^T.
    struct Coupling {
        std::uint32_t body;
        MatrixEntry entry;
    };
    enum class Bound : std::uint8_t { None, Least, Most };

    template <class FactorOf>
    void factor(const FactorOf& factorOf);
    void apply(std::size_t row, double impulse, std::span<Screw> velocities);
    double residualOf(std::size_t row, std::span<const Screw> velocities) const;
    Bound boundFor(std::size_t row, std::span<const Screw> velocities) const;

    std::span<const Body> bodies_;
    std::span<LinkRow> rows_;
    std::vector<double> mobilities_;
    std::vector<Coupling> couplings_;
    std::vector<Bound> bounds_;  // at which each impulse is held
    bool isFactored_ = false;
    SparseSolver cholesky_;
};

}  // namespace spindrift::inline bodies
