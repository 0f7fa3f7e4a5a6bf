#include "core/sph/isph/position_correction.h"

#include "core/sph/pressure/projection.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sph/isph/position_correction.cpp"
#include <hwy/foreach_target.h>

#include "core/sph/pressure/moments-inl.h"

HWY_BEFORE_NAMESPACE();
namespace spindrift::sph::HWY_NAMESPACE {

using CorrectionStep = PositionCorrection::Step;
using CorrectionState = PositionCorrection::State;

void shiftIntoHoles(const CorrectionStep& step, const Particles& particles, Block block, CorrectionState& state) {
    const Neighbourhood& neighbourhood = *step.neighbourhood;
    const float dt = step.goal.dt;
    const float spacingPerStep = step.goal.spacing / dt;
    forEachCluster(neighbourhood, block, [&](const ClusterPairs& cluster) HWY_ATTR {
        const auto isInside = hn::Eq(cluster.read(step.survey->gas.data()), splat(Gas::none));
        const FloatVector agitation = cluster.read(step.survey->agitation.data());
        const FloatVector pace = hn::IfThenElseZero(isInside, hn::Mul(splat(shiftGain), agitation));
        const Vectors gradient = cluster.read(neighbourhood.gradientSum.data());
        const Vectors gap =  // as towardsGap()
            times(splat(-step.goal.spacing), mulAdd(splat(0.5F), cluster.read(step.pairFaces.data()), gradient));
        const FloatVector width = hn::Max(hn::Sqrt(dot(gap, gap)), splat(harmlessGap));
        const FloatVector share = hn::Sub(splat(1), hn::Div(splat(harmlessGap), width));
        const FloatVector speed = hn::Mul(share, hn::Min(pace, splat(longestShift * spacingPerStep)));
        const Vectors shifted = mulAdd(speed, gap, cluster.read(particles.velocity.data()));
        cluster.write(shifted, state.shifted.data());
        storeVelocities(cluster, shifted, state.velocityMoments);

        const FloatVector squares =
            hn::Add(dot(gradient, gradient), cluster.read(neighbourhood.gradientSquares.data()));
        const FloatVector diagonal = hn::Mul(splat(dt * dt), squares);
        const auto hasNeighbours = hn::Gt(diagonal, splat(Projection::leastDiagonal));
        cluster.write(hn::IfThenElseZero(hasNeighbours, hn::Div(splat(1), diagonal)), state.inverseDiagonal.data());
        const FloatVector strain = hn::Mul(agitation, splat(1 / spacingPerStep));
        const FloatVector byShear =
            hn::Min(hn::Mul(splat(shearCrowding), hn::Mul(strain, strain)), splat(mostCrowding));
        const FloatVector excess = hn::Add(byShear, hn::Sub(cluster.read(neighbourhood.density.data()), splat(1)));
        cluster.write(hn::NegMulAdd(splat(dt), cluster.read(step.wallFlow.data()), excess), state.excess.data());
        cluster.write(hn::Mul(pace, splat(-spacingPerStep)), state.leastPressure.data());
        cluster.write(splat(0), state.lastChange.data());
        storePressures(cluster, splat(0), state.pressureMoments);
    });
}

/// Returns the sum of the compressions that the velocities would leave.
double updatePressures(const CorrectionStep& step, Projection::Weights weights, Block block, CorrectionState& state) {
    const FloatVector cap = splat(step.goal.maxPressure);
    FloatVector compression = splat(0);
    forEachCluster(*step.neighbourhood, block, [&](const ClusterPairs& cluster) HWY_ATTR {
        const FloatVector rate = compressionRate(*step.neighbourhood, cluster, state.velocityMoments);
        const FloatVector error = hn::MulAdd(splat(step.goal.dt), rate, cluster.read(state.excess.data()));
        const FloatVector current = loadMoments(cluster, state.pressureMoments).scalar;
        const FloatVector jacobi = hn::Mul(error, cluster.read(state.inverseDiagonal.data()));
        const FloatVector carried = hn::MulAdd(splat(weights.momentum), cluster.read(state.lastChange.data()), current);
        const FloatVector wanted = hn::MulAdd(splat(weights.relaxation), jacobi, carried);
        const FloatVector next = hn::Min(hn::Max(wanted, cluster.read(state.leastPressure.data())), cap);
        cluster.write(hn::Sub(next, current), state.lastChange.data());
        storePressures(cluster, next, state.pressureMoments);
        const auto isCurable = hn::And(hn::FirstN(Floats(), cluster.size), hn::Lt(current, cap));
        compression = hn::Add(compression, hn::IfThenElseZero(isCurable, hn::Max(error, splat(0))));
    });
    return hn::GetLane(hn::SumOfLanes(Floats(), compression));
}

void takeBack(const CorrectionStep& step, float share, Block block, CorrectionState& state) {
    forEachCluster(*step.neighbourhood, block, [&](const ClusterPairs& cluster) HWY_ATTR {
        const FloatVector pressure = loadMoments(cluster, state.pressureMoments).scalar;
        const FloatVector change = cluster.read(state.lastChange.data());
        storePressures(cluster, hn::NegMulAdd(splat(share), change, pressure), state.pressureMoments);
    });
}

/// After the last update the result takes the place of the shifted velocities.
void updateVelocities(const CorrectionStep& step, bool isLast, Block block, CorrectionState& state) {
    forEachCluster(*step.neighbourhood, block, [&](const ClusterPairs& cluster) HWY_ATTR {
        const Vectors gradient = symmetricGradient(*step.neighbourhood, cluster, state.pressureMoments);
        const Vectors velocity = mulAdd(splat(-step.goal.dt), gradient, cluster.read(state.shifted.data()));
        isLast ? cluster.write(velocity, state.shifted.data())
               : storeVelocities(cluster, velocity, state.velocityMoments);
    });
}

}  // namespace spindrift::sph::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace spindrift::sph {

HWY_EXPORT(shiftIntoHoles);
HWY_EXPORT(updatePressures);
HWY_EXPORT(takeBack);
HWY_EXPORT(updateVelocities);

PressureResult PositionCorrection::find(const Step& step, const Particles& particles, std::span<Vec4> transport) {
    const std::size_t count = particles.size();
    for (auto* values : {&state_.excess, &state_.inverseDiagonal, &state_.leastPressure, &state_.lastChange})
        values->resize(count);
    state_.shifted = transport;
    state_.velocityMoments.resize(count);
    state_.pressureMoments.resize(count);
    forEachBlock(count, lightBlockSize,
                 [&](Block block) { HWY_DYNAMIC_DISPATCH(shiftIntoHoles)(step, particles, block, state_); });

    PressureResult result;
    for (bool isLast = false; !isLast;) {
        const Projection::Weights weights = Projection::weightsOf(step.goal.iteration, result.iterations++);
        const double compression = sumBlocks(count, PairBlock::particles, [&](Block block) {
            return HWY_DYNAMIC_DISPATCH(updatePressures)(step, weights, block, state_);
        });
        // To measure what an update leaves would take another pass, so it is taken to gain as much as the one before.
        const double error = compression / static_cast<double>(std::max<std::size_t>(count, 1));
        const double reduction = result.trace.empty() ? firstReduction : std::min(error / result.trace.back(), 1.0);
        result.trace.push_back(error);
        result.predictedError = reduction * error;
        result.converged = result.predictedError <= step.goal.densityError;
        isLast = !(result.predictedError > step.goal.densityError) || result.iterations >= step.goal.maxIterations;
        // It goes no further than the goal. More would spread the foot of a drop that does not wet its floor.
        if (result.converged && error > step.goal.densityError) {
            const auto share =
                static_cast<float>((step.goal.densityError - result.predictedError) / (error - result.predictedError));
            forEachBlock(count, lightBlockSize,
                         [&](Block block) { HWY_DYNAMIC_DISPATCH(takeBack)(step, share, block, state_); });
            result.predictedError = step.goal.densityError;
        }
        forEachBlock(count, PairBlock::particles,
                     [&](Block block) { HWY_DYNAMIC_DISPATCH(updateVelocities)(step, isLast, block, state_); });
    }
    return result;
}

}  // namespace spindrift::sph
#endif
