#pragma once

#include "core/mechanics/multipliers.h"
#include "core/mechanics/particle_contacts.h"

namespace spindrift {

/// One Newton step of backward Euler (Baraff and Witkin 1998), with the constraints in the same system and their
/// tensions as a sideways stiffness (Tournier, Nesme, Gilles and Faure 2015). Conjugate gradients solve it. Their
/// preconditioner is exact for all but cloth, of which it has the diagonal.
class ImplicitStep {
public:
    struct Settings {
        double dt;
        double feedback;
        double acceleration;  // m/s^2, typical of the scene; the tolerance is a share of it
        int maxIterations;
    };

    /// Updates the tensions, and how hard each resting particle is pressed.
    void advance(const Machine& machine, const Settings& settings, Multipliers& multipliers, Phase& phase,
                 std::vector<double>& tensions, std::vector<RestingParticle>& resting);

    int iterations() const { return iterations_; }
    bool converged() const { return converged_; }

    void transfer(auto& archive) { archive(change_); }

private:
    /// Adds weight x gradient x gradient^T to the matrix, and resists a new rate along the gradient other than `goal`.
    struct Term {
        Gradient gradient;
        double weight;
        double goal = 0;
    };
    /// The same for both directions of a cloth's spring.
    struct Patchwork {
        std::uint32_t from, to;
        float xx, xy, yy;
    };

    void addCloth(const Machine& machine, const Phase& phase, double dt);
    void addSideways(const Gauge& gauge, const GaugeReading& reading, double stiffening, const Phase& phase);
    void addRigid(const Machine& machine, const Gradient& gradient, double goal);
    void factor(const Machine& machine);
    void precondition(const Coordinates& residual, Coordinates& result);
    void multiply(const Coordinates& rates, Coordinates& product) const;
    void solve(const Machine& machine, const Settings& settings, const Phase& phase, Coordinates& rates);
    double impulseOf(std::size_t term, const Coordinates& rates) const;

    std::vector<Term> terms_;
    std::vector<Patchwork> cloth_;
    Coordinates inertia_;          // mass + dt x resistance
    Coordinates diagonal_;         // that and the cloth's
    Coordinates inverseDiagonal_;  // zero where it is not free
    Coordinates source_, change_;
    std::vector<std::uint32_t> members_;  // the coordinates that the factors are for
    std::vector<MatrixEntry> entries_;
    std::vector<double> gathered_;
    SparseSolver solver_;
    int iterations_ = 0;
    bool converged_ = true;
};

}  // namespace spindrift
