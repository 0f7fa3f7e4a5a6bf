#pragma once

#include "core/bodies/body.h"
#include "core/sph/boundaries/walls.h"
#include "core/sph/particles.h"

namespace spindrift::sph {

/// How moving walls enter a pressure solve. Free bodies answer the pressure within every iteration, which keeps light
/// ones stable; the operator stays symmetric, since they get exactly the impulse that the fluid loses.
class WallCoupling {
public:
    static constexpr double eigenvalueBound = 4;  // of the operator over its diagonal, as the iterations assume

    /// Starts a step in which no wall moves.
    void reset(std::size_t particles);
    /// A wall that compresses the particles on it at a rate that pressure does not change, in 1/s.
    void addRate(std::uint32_t particle, float rate) { rates_[particle] += rate; }
    /// The bodies have the velocities that they would have without pressure. Call it last.
    void addBodies(std::span<const Body> bodies, const Walls& walls, const Points& positions, double particleMass,
                   float dt);

    /// What the walls add to each particle's rate of compression under these pressures, in 1/s.
    const float* ratesUnder(const float* pressure);
    /// What free bodies add to the operator's diagonal, over dt^2: enough to keep its eigenvalues where they were.
    const std::vector<float>& diagonal() const { return diagonal_; }

private:
    struct Link {
        std::uint32_t particle;
        float baseRate;
        Screw lever;  // the gradient, and its moment about the body's centre
    };
    struct FreeBody {
        const Body* body;
        std::vector<Link> links;
    };

    std::vector<float> rates_;
    std::vector<float> diagonal_;
    std::vector<FreeBody> free_;
    double impulsePerPressure_ = 0;
};

/// Hands each body the impulse of the pressures over a step: m dt sum_i P_i sum_b V_b grad W_ib (Akinci et al. 2012).
void pushBodies(std::span<Body> bodies, const Walls& walls, const Particles& particles, double particleMass, float dt);

}  // namespace spindrift::sph
