#include "core/sph/color_tension.h"

#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sph/color_tension.cpp"
#include <hwy/foreach_target.h>

#include "core/sph/pairs-inl.h"

HWY_BEFORE_NAMESPACE();
namespace spindrift::HWY_NAMESPACE {

constexpr float poly6Slope = 6 * 315 / (512 * std::numbers::pi_v<float>);  // 6 x volume x W(0)
constexpr float shortestNormal = 0.3F;  // in 1 / support; a flat surface has about 1, and inside there is only noise

void pullSurface(const Neighbourhood& neighbourhood, Block block, float kick, Vec4* velocity) {
    const float* const density = neighbourhood.density.data();
    const float support = neighbourhood.support;
    // The colour field's gradient and Laplacian, in units of the support and over -poly6Slope.
    const auto add = [=](const Pairs& pairs, const Quadruples& sum) HWY_ATTR {
        const FloatVector squared = pairs.squaredShare(support);
        const FloatVector rest = hn::Sub(splat(1), squared);
        const FloatVector weight = hn::Div(rest, pairs.its(density));
        return Quadruples{mulAdd(hn::Mul(weight, hn::Mul(rest, splat(1 / support))), pairs.offset, sum.vector),
                          hn::MulAdd(weight, hn::NegMulAdd(splat(7), squared, splat(3)), sum.scalar)};
    };
    forEachCluster(neighbourhood, block, [&](const ClusterPairs& cluster) HWY_ATTR {
        const Quadruples sums = cluster.sum(Quadruples{splat(Vec3(0)), splat(0)}, add);
        const FloatVector length = hn::Sqrt(dot(sums.vector, sums.vector));
        const FloatVector push =
            hn::Div(hn::Mul(splat(-kick * poly6Slope), sums.scalar), hn::Mul(cluster.read(density), length));
        const auto onSurface = hn::Ge(length, splat(shortestNormal / poly6Slope));
        cluster.write(mulAdd(hn::IfThenElseZero(onSurface, push), sums.vector, cluster.read(velocity)), velocity);
    });
}

}  // namespace spindrift::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace spindrift {

HWY_EXPORT(pullSurface);

void applyColorTension(Particles& particles, const Neighbourhood& neighbourhood, const TensionStep& step) {
    const float kick = step.dt * step.tension / (neighbourhood.support * neighbourhood.support);
    forEachBlock(particles.size(), PairBlock::particles, [&](Block block) {
        HWY_DYNAMIC_DISPATCH(pullSurface)(neighbourhood, block, kick, particles.velocity.data());
    });
}

}  // namespace spindrift
#endif
