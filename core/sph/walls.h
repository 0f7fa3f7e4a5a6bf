#pragma once

#include "core/bodies/body.h"
#include "core/geometry/surroundings.h"
#include "core/scene/objects.h"
#include "core/sph/wall_layer.h"

namespace spindrift {

/// The solids' boundary particles, which carry the pressure between them and the fluid.
class Walls {
public:
    /// Walls that reflect particles add nothing to their densities.
    Walls(std::span<const Solid> solids, double spacing, bool reflecting = false);

    bool reflecting() const { return reflecting_; }

    const Surroundings& surroundings() const { return surroundings_; }
    /// Takes over the poses of the solids that can move.
    void follow(std::span<const Body> bodies);

    /// Adds the walls to the densities and gradients of the fluid.
    void touch(const SortedFluid& fluid, Neighbourhood& neighbourhood);
    /// From the last call of touch().
    const std::vector<WallTouch>& touchesOf(std::size_t solid) const { return walls_[solid].touches; }
    /// In the world's frame, or in the solid's own if it can move.
    const WallLayer& layerOf(std::size_t solid) const { return walls_[solid].layer; }

private:
    struct Wall {
        WallLayer layer;
        bool moves;
        std::vector<WallTouch> touches;
    };

    std::vector<Vec3d> exposedSkin(std::span<const Solid> solids, std::size_t index) const;

    float spacing_;
    bool reflecting_;
    Surroundings surroundings_;
    std::vector<Wall> walls_;
};

}  // namespace spindrift
