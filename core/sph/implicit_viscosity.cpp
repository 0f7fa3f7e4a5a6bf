#include "core/sph/implicit_viscosity.h"

#include <numbers>

namespace spindrift {
namespace {

// A pair's weight is (1 - q^2)^(3/2), where the paper has the spline's slope over the distance. With so few
// neighbours that gives a lattice 0.71 of the viscosity, and sliding layers 0.79; this gives them 1.05 and 1.
constexpr float weightToViscosity = 20 / (std::numbers::pi_v<float> * std::numbers::pi_v<float>);

template <class Term>
double sumOver(std::size_t count, const Term& term) {
    return sumBlocks(count, lightBlockSize, [&](Block block) {
        double sum = 0;
        for (std::size_t i = block.begin; i < block.end; ++i) sum += term(i);
        return sum;
    });
}

}  // namespace

bool ImplicitViscosity::solve(std::vector<Vec4>& velocity, std::span<const Vec4> guess,
                              const Neighbourhood& neighbourhood, const WallFriction& walls,
                              const ViscosityGoal& goal) {
    const std::size_t count = velocity.size();
    for (auto* array : {&residual_, &direction_, &change_}) array->resize(count);
    bonds_.tie(neighbourhood, goal.density, 2 * weightToViscosity * goal.diffusion);
    bonds_.pull(neighbourhood, guess, change_);
    walls.drag(guess, change_);
    double error = sumOver(count, [&](std::size_t i) {
        direction_[i] = residual_[i] = velocity[i] - guess[i] + change_[i];
        velocity[i] = guess[i];
        return glm::dot(residual_[i], residual_[i]);
    });

    const double allowed = goal.tolerance * goal.tolerance * static_cast<double>(count);
    for (int iteration = 0; error > allowed && iteration < goal.maxIterations; ++iteration) {
        bonds_.pull(neighbourhood, direction_, change_);
        walls.dragAtRest(direction_, change_);
        const auto length = static_cast<float>(
            error / sumOver(count, [&](std::size_t i) { return glm::dot(direction_[i], direction_[i] - change_[i]); }));
        const double before = error;
        error = sumOver(count, [&](std::size_t i) {
            velocity[i] += length * direction_[i];
            residual_[i] -= length * (direction_[i] - change_[i]);
            return glm::dot(residual_[i], residual_[i]);
        });
        const auto kept = static_cast<float>(error / before);
        forEachIndex(count, [&](std::size_t i) { direction_[i] = residual_[i] + kept * direction_[i]; });
    }

    // The residual's sum is momentum that went missing. One shift of all velocities gives it back.
    const Vec3d missing = sumBlocks(count, lightBlockSize, [&](Block block) {
        Vec3d sum(0);
        for (std::size_t i = block.begin; i < block.end; ++i) sum += Vec3d(residual_[i]);
        return sum;
    });
    const Vec4 shift(missing / (static_cast<double>(count) + walls.totalGrip()), 0);
    forEachIndex(count, [&](std::size_t i) { velocity[i] += shift; });
    return error <= allowed;
}

}  // namespace spindrift
