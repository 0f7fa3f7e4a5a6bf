#include "core/mechanics/contacts/impacts.h"

#include <algorithm>

namespace spindrift::mechanics {
namespace {

constexpr int mostSweeps = 64;  // what still closes then is left to the resting contacts

void applyAlong(const MultibodySystem& system, const JacobianRow& jacobian, double impulse, State& state) {
    for (std::size_t k = 0; k < JacobianRow::size; ++k)
        state.velocity[jacobian.index[k]] += system.inverseMass[jacobian.index[k]] * jacobian.slope[k] * impulse;
}

/// Where an edge that lands as a whole is pushed: between its ends, so that both rebound alike. Or else the end that
/// closes faster.
Vec2d centerOfImpact(const MultibodySystem& system, const Touch& touch, const State& state) {
    if (touch.points.size() == 1) return touch.points.front();
    const JacobianRow first = touch.jacobianAt(touch.points[0], touch.normal, state);
    const JacobianRow second = touch.jacobianAt(touch.points[1], touch.normal, state);
    double coupling = 0;
    for (std::size_t k = 0; k < JacobianRow::size; ++k)
        coupling += first.slope[k] * system.inverseMass[first.index[k]] * second.slope[k];
    const Vec2d closing(-first.dot(state.velocity), -second.dot(state.velocity));
    // Cramer's rule, without the determinant.
    const Vec2d shares(second.inverseEffectiveMass(system.inverseMass) * closing[0] - coupling * closing[1],
                       first.inverseEffectiveMass(system.inverseMass) * closing[1] - coupling * closing[0]);
    if (shares[0] <= 0 || shares[1] <= 0) return touch.points[closing[0] > closing[1] ? 0 : 1];
    return glm::mix(touch.points[0], touch.points[1], shares[1] / (shares[0] + shares[1]));
}

void rebound(const MultibodySystem& system, const Touch& touch, State& state) {
    const Vec2d point = centerOfImpact(system, touch, state);
    const JacobianRow normal = touch.jacobianAt(point, touch.normal, state);
    const double closing = std::max(-normal.dot(state.velocity), 0.0);
    const double push = (1 + touch.restitution) * closing / normal.inverseEffectiveMass(system.inverseMass);
    applyAlong(system, normal, push, state);
    // Coulomb's friction at most stops the sliding.
    const JacobianRow tangent = touch.jacobianAt(point, leftPerp(touch.normal), state);
    const double stopping = -tangent.dot(state.velocity) / tangent.inverseEffectiveMass(system.inverseMass);
    applyAlong(system, tangent, std::clamp(stopping, -touch.friction * push, touch.friction * push), state);
}

}  // namespace

JacobianRow Touch::jacobianAt(const Vec2d& point, const Vec2d& direction, const State& state) const {
    JacobianRow row;
    for (std::size_t side = 0; side < solids.size(); ++side) {
        const Vec2d push = side == 0 ? -direction : direction;
        const Vec3d slopes(push, cross(point - pairAt(state.position, solids[side]), push));
        for (int k = 0; k < 3; ++k) {
            row.index[3 * side + k] = solids[side] + k;
            row.slope[3 * side + k] = slopes[k];
        }
    }
    return row;
}

double Touch::partingSpeed(const State& state) const {
    double slowest = infinity;
    for (const Vec2d& point : points) slowest = std::min(slowest, jacobianAt(point, normal, state).dot(state.velocity));
    return slowest;
}

bool resolveImpacts(const MultibodySystem& system, std::span<const Touch> touches, double restingSpeed, State& state) {
    const auto closes = [&](const Touch& touch) { return touch.partingSpeed(state) < -restingSpeed; };
    if (std::ranges::none_of(touches, [&](const Touch& touch) { return touch.restitution > 0 && closes(touch); }))
        return false;
    for (int sweep = 0; sweep < mostSweeps && std::ranges::any_of(touches, closes); ++sweep) {
        for (const Touch& touch : touches) {
            if (closes(touch)) rebound(system, touch, state);
        }
    }
    return true;
}

}  // namespace spindrift::mechanics
