#pragma once

#include "core/bodies/screw.h"
#include "core/bodies/wet_gaps.h"
#include "core/sph/isph/wall_cover.h"

namespace spindrift::sph {

/// The patches of the free bodies, for the pressure on those that lie against another solid, where no particle fits.
class ShutFaces {
public:
    ShutFaces(const WallCover& cover, const ObstacleSet& solids, double spacing);

    /// The force and torque about `center` that a free body's gaps add to the `loads` of the particles on its patches,
    /// over the density. Those are in the cover's order.
    Screw gapLoad(std::size_t solid, std::vector<SiteLoad> loads, const Vec3d& center, const Vec3d& gravity) const;

private:
    class Sites;
    struct Skin {
        std::vector<Patch> patches;
        std::vector<std::uint32_t> starts{0};  // of each patch's neighbours
        std::vector<std::uint32_t> neighbours;
    };

    Skin skinOf(std::vector<Patch> patches, const Obstacle& own) const;

    const ObstacleSet* solids_;
    double spacing_;
    std::vector<Skin> skins_;  // empty for a solid that is not free
};

}  // namespace spindrift::sph
