#pragma once

#include "core/sph/gpu/gpu_fluid.h"
#include "core/sph/gpu/gpu_walls.h"
#include "core/sph/isph/shut_faces.h"

namespace spindrift::sph {

/// The walls' patches in the GPU's memory. The processor cuts them, with spares, whenever a kernel reports that liquid
/// has got beyond those that there are.
class GpuPatches {
public:
    GpuPatches(gl::Compute& compute, GpuWalls& walls, std::span<const Solid> solids, const ObstacleSet& surroundings,
               std::span<const Nozzle> nozzles, double spacing);

    /// Makes sure of the patches that liquid at these places can reach. GpuWalls::follow() must come next.
    void cover(const Points& liquid);
    /// As ShutFaces gives it for a free body, from what the kernel loadPatches has left. It waits for the GPU.
    Screw gapLoad(std::size_t solid, const Vec3d& gravity) const;

private:
    /// The frame that a wall's patches are sent in, from the wall's own.
    Pose layerPoseOf(std::size_t wall) const;
    void uploadPatches();
    void uploadTiles() const;

    gl::Compute* compute_;
    GpuWalls* walls_;
    const ObstacleSet* solids_;
    double spacing_;
    WallCover cover_;
    ShutFaces shutFaces_;
    std::vector<std::vector<std::uint32_t>> places_;  // of each wall's patches in its layer
};

}  // namespace spindrift::sph
