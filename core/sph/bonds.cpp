#include "core/sph/bonds.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sph/bonds.cpp"
#include <hwy/foreach_target.h>

#include "core/sph/pairs-inl.h"

HWY_BEFORE_NAMESPACE();
namespace spindrift::HWY_NAMESPACE {

void tieBlock(const Neighbourhood& neighbourhood, Block block, const float* density, float scale, float* strengths) {
    const FloatVector factor = splat(scale * neighbourhood.slopeUnit());
    forEachCluster(neighbourhood, block, [&](const ClusterPairs& cluster) HWY_ATTR {
        const FloatVector own = cluster.read(density);
        cluster.sum(splat(0), [&](const Pairs& pairs, FloatVector unused) HWY_ATTR {
            const FloatVector squared = pairs.squaredShare(neighbourhood.support);
            const FloatVector rest = hn::Sub(splat(1), squared);
            const FloatVector below = hn::Mul(hn::Max(squared, splat(1e-8F)), hn::Add(own, pairs.its(density)));
            store(hn::Div(hn::Mul(hn::Mul(factor, rest), hn::Sqrt(rest)), below), strengths + pairs.entry * lanes);
            return unused;
        });
    });
}

void pullBlock(const Neighbourhood& neighbourhood, Block block, const float* strengths, const Vec4* velocity,
               Vec4* changes) {
    forEachCluster(neighbourhood, block, [&](const ClusterPairs& cluster) HWY_ATTR {
        const Vectors own = cluster.read(velocity);
        const auto add = [&](const Pairs& pairs, const Vectors& sum) HWY_ATTR {
            const FloatVector approach = dot(pairs.offset, minus(pairs.its(velocity), own));
            return mulAdd(hn::Mul(load(strengths + pairs.entry * lanes), approach), pairs.offset, sum);
        };
        cluster.write(cluster.sum(splat(Vec3(0)), add), changes);
    });
}

}  // namespace spindrift::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace spindrift {

HWY_EXPORT(tieBlock);
HWY_EXPORT(pullBlock);

void Bonds::tie(const Neighbourhood& neighbourhood, std::span<const float> density, float scale) {
    strengths_.resize(neighbourhood.blocks.size());
    forEachBlock(density.size(), PairBlock::particles, [&](Block block) {
        std::vector<float>& strengths = strengths_[block.index];
        strengths.resize(neighbourhood.blocks[block.index].slopes.size());
        HWY_DYNAMIC_DISPATCH(tieBlock)(neighbourhood, block, density.data(), scale, strengths.data());
    });
}

void Bonds::pull(const Neighbourhood& neighbourhood, std::span<const Vec4> velocity, std::span<Vec4> changes) const {
    forEachBlock(velocity.size(), PairBlock::particles, [&](Block block) {
        HWY_DYNAMIC_DISPATCH(pullBlock)(neighbourhood, block, strengths_[block.index].data(), velocity.data(),
                                        changes.data());
    });
}

}  // namespace spindrift
#endif
