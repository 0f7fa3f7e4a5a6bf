#pragma once

#include "core/gl/compute.h"
#include "core/scene/scales.h"
#include "core/sph/boundaries/wall_collisions.h"
#include "core/sph/gpu/records.h"

namespace spindrift::sph {

/// The faces that particles must not cross, and those of the sinks, in the GPU's memory.
class GpuCollisions {
public:
    GpuCollisions(gl::Compute& compute, const Scene& scene, const Scales& scales, const Walls& walls);

    /// Takes over where the solids are, and where they were a step of `dt` ago.
    void follow(const ObstacleSet& solids, std::span<const Body> bodies, float dt) const;

private:
    gl::Compute* compute_;
    double spacing_;
    WallModel model_;
    std::vector<GpuObstacle> solids_, sinks_;
};

}  // namespace spindrift::sph
