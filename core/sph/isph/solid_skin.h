#pragma once

#include "core/geometry/obstacle.h"

namespace spindrift::sph {

/// A piece of a solid's face, seen from the side that liquid can reach. A sheet has one for each side.
struct Patch {
    Vec3d center;
    Vec3 normal;  // towards the liquid
    float area;   // m^2
};

/// Cuts a solid's faces into patches along a grid, one cubic tile at a time, so that only the tiles near liquid cost
/// anything. The patches of a closed solid add up to no area vector, so a uniform pressure gives it no force.
class SolidSkin {
public:
    using Tile = std::array<int, 3>;
    static constexpr int tileWidth = 16;  // patches

    SolidSkin(const Shape& shape, const Obstacle& obstacle, double spacing);

    /// A point of the solid's frame, in tiles from the grid's corner.
    Vec3d inTiles(const Vec3d& point) const { return (point - corner_) * (1 / (tileWidth * pitch_)); }
    /// The first and last tile that a box of the solid's frame overlaps.
    std::array<Tile, 2> tilesOf(const Bounds& box) const;
    std::vector<Patch> patchesIn(const Tile& tile) const;

private:
    /// Whether liquid can be on the side of the face that the normal points to.
    bool isOpen(const Vec3d& point, const Vec3d& normal, bool isFront) const;

    Shape shape_;
    double pitch_;
    Vec3d corner_;                               // of the grid
    std::shared_ptr<const TriangleTree> faces_;  // but for a mesh's, they are counter-clockwise from the liquid
};

}  // namespace spindrift::sph
