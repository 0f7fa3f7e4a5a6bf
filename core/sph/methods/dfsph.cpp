// Divergence-free SPH: Bender and Koschier, SCA 2015. Its factor alpha is the inverse of IISPH's diagonal and its
// stiffness kappa is pressure over density, so both of its solves are the same projection with different sources.

#include <algorithm>

#include "core/sph/projection.h"

namespace spindrift {
namespace {

constexpr float filledDensity = 0.98F;  // a particle below this lacks neighbours, and may gain them

class Dfsph final : public SphMethod {
public:
    MethodTraits traits() const override { return {.divergenceSolve = true}; }

    PressureResult solve(Particles& particles, const Neighbourhood& neighbourhood, WallCoupling& walls,
                         const PressureGoal& goal) override {
        return projection_.solve(particles, neighbourhood.density, neighbourhood, walls, goal);
    }

    /// With every density taken as at rest, the only error left is the rate of compression.
    PressureResult solveDivergence(Particles& particles, const Neighbourhood& neighbourhood, WallCoupling& walls,
                                   const PressureGoal& goal) override {
        atRest_.resize(particles.size());
        forEachIndex(particles.size(),
                     [&](std::size_t i) { atRest_[i] = 1 + std::min(neighbourhood.density[i] - filledDensity, 0.0F); });
        PressureGoal tighter = goal;
        tighter.densityError *= divergenceShare;
        return projection_.solve(particles, atRest_, neighbourhood, walls, tighter);
    }

private:
    Projection projection_;
    std::vector<float> atRest_;
};

}  // namespace

std::unique_ptr<SphMethod> makeDfsph() {
    return std::make_unique<Dfsph>();
}

}  // namespace spindrift
