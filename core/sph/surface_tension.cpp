#include "core/sph/surface_tension.h"

#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sph/surface_tension.cpp"
#include <hwy/foreach_target.h>

#include "core/sph/pairs-inl.h"

HWY_BEFORE_NAMESPACE();
namespace spindrift::HWY_NAMESPACE {

/// Eq. 2, scaled to 1 at its peak.
HWY_INLINE FloatVector cohesionAt(FloatVector q) {
    const FloatVector bell = hn::Mul(hn::Mul(splat(4), q), hn::Sub(splat(1), q));
    const FloatVector cubed = hn::Mul(bell, hn::Mul(bell, bell));
    return hn::IfThenElse(hn::Gt(q, splat(0.5F)), cubed, hn::MulSub(splat(2), cubed, splat(1)));
}

/// `cohesions` has each particle's half of a pair's cohesion.
void pullPairs(const Neighbourhood& neighbourhood, Block block, const Vec4* normals, const float* cohesions, float kick,
               Vec4* velocity) {
    const float support = neighbourhood.support;
    forEachCluster(neighbourhood, block, [&](const ClusterPairs& cluster) HWY_ATTR {
        const Vectors ownNormal = cluster.read(normals);
        const FloatVector ownCohesion = cluster.read(cohesions);
        const Vectors pull = cluster.sum(splat(Vec3(0)), [&](const Pairs& pairs, const Vectors& sum) HWY_ATTR {
            const FloatVector squared = pairs.squaredShare(support);
            const Distances distance = distancesOf(squared);
            const FloatVector cohesion = hn::Mul(cohesionAt(distance.q), hn::Add(ownCohesion, pairs.its(cohesions)));
            // Eq. 3 has no weight. The jolt of each neighbour that comes or goes then makes the surface boil.
            const FloatVector fading = hn::Sub(splat(1), squared);
            return mulAdd(hn::Mul(cohesion, hn::Mul(distance.inverse, splat(1 / support))), pairs.offset,
                          mulAdd(fading, minus(ownNormal, pairs.its(normals)), sum));
        });
        cluster.write(mulAdd(splat(-kick), pull, cluster.read(velocity)), velocity);
    });
}

/// The sum of cohesion x distance over a particle's pairs.
float sumVirial(const Neighbourhood& neighbourhood, std::size_t particle) {
    const ClusterPairs cluster(neighbourhood, {particle / lanes * lanes, lanes});
    return spread(cluster.sum(splat(0), [&](const Pairs& pairs, FloatVector sum) HWY_ATTR {
        const FloatVector q = hn::Sqrt(pairs.squaredShare(neighbourhood.support));
        return hn::MulAdd(cohesionAt(q), q, sum);
    }))[particle % lanes];
}

}  // namespace spindrift::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace spindrift {

HWY_EXPORT(pullPairs);
HWY_EXPORT(sumVirial);

namespace {

// Accelerations in tension / (density x spacing^2), which give a drop Rayleigh's period. Cohesion is no stronger than
// it must be to hold spray together, since the pressure that it causes jams the particles.
constexpr float cohesion = 0.11F;
constexpr float curvature = 0.26F;

/// Eq. 4 strengthens both forces where neighbours are lacking. Here cohesion gets that factor twice, and curvature,
/// which pushes the outermost particles outwards, not at all.
float cohesionOf(float density) {
    return cohesion / (density * density);
}

void applyAdhesion(Particles& particles, const Wetting& wall, const TensionStep& step) {
    const float kick = affinityFor(wall.adhesion) * step.dt * step.tension / step.spacing;
    const Vec3d center = wall.body != nullptr ? wall.body->center() : Vec3d(0);
    const Screw pull = sumBlocks(wall.touches.size(), lightBlockSize, [&](Block block) {
        Screw part;
        for (const WallTouch& touch : wall.touches.subspan(block.begin, block.size())) {
            const Vec3 change = kick * touch.gradient;
            particles.velocity[touch.particle] += Vec4(change, 0);
            part += Screw::at(Vec3d(particles.positions[touch.particle]) - center, change);
        }
        return part;
    });
    if (wall.body != nullptr) wall.body->takeFromFluid(pull * -step.particleMass);
}

}  // namespace

float affinityFor(float adhesion) {
    return 0.45F * std::sqrt(adhesion);
}

void applySurfaceTension(Particles& particles, const Neighbourhood& neighbourhood, const TensionStep& step) {
    const float toNormal = curvature * supportInSpacings * step.spacing;
    std::vector<Vec4> normals(particles.size());
    std::vector<float> cohesions(particles.size());
    forEachIndex(particles.size(), [&](std::size_t i) {
        normals[i] = toNormal * neighbourhood.gradientSum[i];
        cohesions[i] = cohesionOf(neighbourhood.density[i]) / 2;
    });
    // A wall counts in the colour field by its adhesion, which sets the tension of the liquid's face on it.
    for (const Wetting& wall : step.walls) {
        const float correction = toNormal * (affinityFor(wall.adhesion) - 1);
        forEachIndex(wall.touches.size(), [&](std::size_t k) {
            normals[wall.touches[k].particle] += Vec4(correction * wall.touches[k].gradient, 0);
        });
        applyAdhesion(particles, wall, step);
    }
    const float kick = step.dt * step.tension / (step.spacing * step.spacing);
    forEachBlock(particles.size(), PairBlock::particles, [&](Block block) {
        HWY_DYNAMIC_DISPATCH(pullPairs)(neighbourhood, block, normals.data(), cohesions.data(), kick,
                                        particles.velocity.data());
    });
}

float cohesivePressure(const Neighbourhood& neighbourhood, std::size_t particle) {
    // Clausius' virial: a third of force x distance per volume, with each pair shared by two particles.
    return cohesionOf(neighbourhood.density[particle]) * supportInSpacings / 6 *
           HWY_DYNAMIC_DISPATCH(sumVirial)(neighbourhood, particle);
}

}  // namespace spindrift
#endif
