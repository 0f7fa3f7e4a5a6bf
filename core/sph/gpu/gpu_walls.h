#pragma once

#include <utility>

#include "core/bodies/body.h"
#include "core/sph/forces/non_pressure_forces.h"
#include "core/sph/gpu/records.h"
#include "core/sph/gpu/wall_points.h"

namespace spindrift::sph {

/// The solids, and after them the pistons, as the kernels see them; and what the fluid does to them. The bodies
/// themselves stay on the processor.
class GpuWalls {
public:
    /// What the kernels have summed for a free body, besides its load.
    struct Wetting {
        Screw push;           // an impulse on the body and the liquid that follows it
        SpatialMatrix layer;  // the inertia of that liquid
        bool touchesPocket = false;
    };
    /// What they have summed for a piston.
    struct Delivery {
        double impulse = 0;  // on its front, over a particle's mass
        std::size_t blocked = 0;
    };

    GpuWalls(gl::Compute& compute, const Scene& scene, const Scales& scales, const NonPressureForces& forces,
             std::span<Body> bodies, std::span<const Nozzle> nozzles);

    /// follow() must come next.
    void setPoints(const WallPoints& points);
    const WallLayer& layerOf(std::size_t wall) const { return layers_[wall]; }
    /// Takes over the poses, and the velocities in a step of `dt`.
    void follow(double dt);

    /// These two ask for one of GpuWall's traits.
    bool has(std::size_t wall, std::uint32_t trait) const { return (walls_[wall].traits & trait) != 0; }
    bool any(std::uint32_t trait) const;
    std::span<Body> bodies() const { return bodies_; }

    /// Waits for the GPU, and hands the bodies their loads since the last call. Returns the rest, for each solid.
    std::vector<Wetting> settle();
    /// From now on, respond() takes the free bodies to have these inertias.
    void setInertias(std::span<const Wetting> wettings) const;
    /// Gives the free bodies' answers to the push that a kernel has just summed.
    void respond() const { compute_->run("respond", walls_.size()); }
    /// Each takes its share of its push, and has that as its answer.
    void sharePushes(std::span<const Wetting> wettings);

    /// For each piston, since the last call. It comes after settle().
    std::vector<Delivery> takeDeliveries() {
        return std::exchange(deliveries_, std::vector<Delivery>(nozzles_.size()));
    }

private:
    Screw impulseOf(const std::array<GpuFixed, 6>& sums, std::size_t wall) const;
    SpatialMatrix inertiaOf(const GpuTally& tally, std::size_t wall) const;

    gl::Compute* compute_;
    std::span<Body> bodies_;
    std::span<const Nozzle> nozzles_;
    double particleMass_;
    double typicalSpeed_;
    std::vector<GpuWall> walls_;
    std::vector<WallLayer> layers_;
    std::vector<Delivery> deliveries_;
};

}  // namespace spindrift::sph
