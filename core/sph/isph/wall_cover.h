#pragma once

#include <map>

#include "core/geometry/obstacle_set.h"
#include "core/scene/objects.h"
#include "core/sph/isph/solid_skin.h"
#include "core/sph/sources/nozzle.h"

namespace spindrift::sph {

/// The patches of the nozzles and the free bodies, and those of the other solids that are near liquid. The solids come
/// first, in the scene's order.
class WallCover {
public:
    using Tiles = std::map<SolidSkin::Tile, std::vector<Patch>>;

    WallCover(std::span<const Solid> solids, const ObstacleSet& surroundings, std::span<const Nozzle> nozzles,
              double spacing);

    /// Small boxes that hold all the liquid in these cells, and what it can reach of a wall.
    std::vector<Bounds> boxesAround(const CellGrid& cells) const;
    /// Cuts the tiles that those boxes touch, and returns whether the patches changed. With `spares` it makes about as
    /// many again around them, or else spray would change the patches in every step. No result depends on those.
    bool follow(std::size_t solid, std::span<const Bounds> liquid, bool spares);

    std::size_t size() const { return walls_.size(); }
    bool moves(std::size_t wall) const { return walls_[wall].moves; }
    bool isWhole(std::size_t wall) const { return walls_[wall].isWhole; }
    const SolidSkin& skinOf(std::size_t wall) const { return walls_[wall].skin; }
    const Tiles& tilesOf(std::size_t wall) const { return walls_[wall].tiles; }
    /// In the wall's frame. A piston is in the middle of its stroke.
    std::vector<Patch> patchesOf(std::size_t wall) const;

private:
    struct Wall {
        SolidSkin skin;
        bool moves;
        bool isWhole = false;
        Tiles tiles;
    };

    std::vector<SolidSkin::Tile> tilesNear(std::span<const Bounds> liquid, std::size_t solid) const;
    bool cover(std::span<const SolidSkin::Tile> wanted, std::size_t index);
    void coverWhole(const Bounds& bounds);
    bool isHidden(const Patch& patch, std::size_t solid) const;

    const ObstacleSet* solids_;
    std::span<const Nozzle> nozzles_;
    float spacing_;
    std::vector<Wall> walls_;
};

}  // namespace spindrift::sph
