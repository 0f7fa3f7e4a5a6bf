#include "core/sph/state_equation.h"

#include <algorithm>

namespace spindrift {
namespace {

// Sound is an artefact here. A bulk viscosity damps it and leaves shear alone, unlike Monaghan's artificial viscosity.
constexpr float bulkViscosity = 0.5F;  // in sound speed x spacing
constexpr float stiffest = 0.25F;      // (sound speed x dt)^2 x the operator's diagonal, that a step can take

}  // namespace

void StateEquation::apply(Particles& particles, const Neighbourhood& neighbourhood, WallCoupling& walls,
                          const PressureGoal& goal) {
    const std::size_t count = particles.size();
    std::ranges::fill(particles.pressure, 0.0F);
    const float* wallRates = walls.ratesUnder(particles.pressure.data());
    operator_.reset(neighbourhood);
    forEachBlock(count, lightBlockSize, [&](Block block) { operator_.setVelocity(block, particles.velocity.data()); });
    forEachBlock(count, PairBlock::particles, [&](Block block) {
        std::array<float, PairBlock::particles> rates{};
        operator_.compressionRates(block, rates.data());
        for (std::size_t i = block.begin; i < block.end; ++i) {
            // Against a light body, or under a fixed step that is too long, the water gives way instead of blowing up.
            const float diagonal = neighbourhood.gradientSquares[i] + walls.diagonal()[i];
            const float sound = std::min(goal.soundSpeed, std::sqrt(stiffest / diagonal) / goal.dt);
            const float damping = bulkViscosity * goal.spacing * (rates[i - block.begin] + wallRates[i]);
            particles.pressure[i] =
                std::clamp(sound * (sound * law_(neighbourhood.density[i]) + damping), 0.0F, goal.maxPressure);
        }
        operator_.setPressure(block, particles.pressure.data());
    });
    forEachBlock(count, PairBlock::particles, [&](Block block) {
        operator_.applyPressure(block, particles.velocity.data(), goal.dt, particles.velocity.data());
    });
}

}  // namespace spindrift
