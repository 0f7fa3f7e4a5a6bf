#include "core/sph/isph/wall_cover.h"

#include "core/sph/isph/constants.h"

namespace spindrift::sph {
namespace {

constexpr double touching = 0.01;  // spacings between faces that count as one
constexpr std::size_t boxesInBlock = 128;

template <class Value>
std::vector<Value> deduplicated(std::vector<Value> list) {
    std::ranges::sort(list);
    list.erase(std::ranges::unique(list).begin(), list.end());
    return list;
}

template <class Visit>
void forEachTile(const std::array<SolidSkin::Tile, 2>& range, const Visit& visit) {
    const auto& [first, last] = range;
    for (int x = first[0]; x <= last[0]; ++x) {
        for (int y = first[1]; y <= last[1]; ++y) {
            for (int z = first[2]; z <= last[2]; ++z) visit(SolidSkin::Tile{x, y, z});
        }
    }
}

/// Adds layers of neighbours, up to the `last` tile on each axis, until the tiles are twice as many.
std::vector<SolidSkin::Tile> withSpares(std::vector<SolidSkin::Tile> tiles, const SolidSkin::Tile& last) {
    const std::size_t enough = 2 * tiles.size();
    for (std::size_t before = 0; before < tiles.size() && tiles.size() < enough;) {
        before = tiles.size();
        for (std::size_t axis = 0; axis < last.size(); ++axis) {
            for (const SolidSkin::Tile& tile : std::vector(tiles)) {
                if (tile.at(axis) > 0) --tiles.emplace_back(tile).at(axis);
                if (tile.at(axis) < last.at(axis)) ++tiles.emplace_back(tile).at(axis);
            }
            tiles = deduplicated(std::move(tiles));
        }
    }
    return tiles;
}

}  // namespace

WallCover::WallCover(std::span<const Solid> solids, const ObstacleSet& surroundings, std::span<const Nozzle> nozzles,
                     double spacing)
    : solids_(&surroundings), nozzles_(nozzles), spacing_(static_cast<float>(spacing)) {
    for (std::size_t i = 0; i < solids.size(); ++i) {
        const Obstacle& obstacle = surroundings.items()[i].obstacle;
        walls_.push_back({SolidSkin(solids[i].shape, obstacle, spacing), solids[i].moves()});
        if (solids[i].isFree()) coverWhole(obstacle.bounds());
    }
    for (const Nozzle& nozzle : nozzles) {
        const Shape piston = nozzle.body().shape;
        walls_.push_back({SolidSkin(piston, Obstacle(piston, spacing), spacing), true});
        coverWhole(boundsOf(piston));
    }
}

/// Of the last wall.
void WallCover::coverWhole(const Bounds& bounds) {
    std::vector<SolidSkin::Tile> all;
    forEachTile(walls_.back().skin.tilesOf(bounds), [&](const auto& tile) { all.push_back(tile); });
    cover(all, walls_.size() - 1);
    walls_.back().isWhole = true;
}

std::vector<Bounds> WallCover::boxesAround(const CellGrid& cells) const {
    constexpr int longestBox = 16;  // cells
    const double width = supportInSpacings * spacing_;
    return joinBlocks(cells.cellCount(), lightBlockSize, [&](Block block) {
        std::vector<Bounds> boxes;
        for (std::size_t cell = block.begin; cell < block.end;) {
            const glm::ivec3 first = cells.placeOf(cell);
            int length = 1;
            while (++cell < block.end && length < longestBox && cells.followsAlongX(cell)) ++length;
            const Bounds box{width * Vec3d(first), width * (Vec3d(first) + Vec3d(length, 1, 1))};
            boxes.push_back(box.grown(1.01 * patchReachInSpacings * spacing_));
        }
        return boxes;
    });
}

std::vector<SolidSkin::Tile> WallCover::tilesNear(std::span<const Bounds> liquid, std::size_t solid) const {
    const ObstacleSet::Item& item = solids_->items()[solid];
    const Pose toLocal = item.pose.inverse();
    const Bounds& own = item.obstacle.bounds();
    const glm::dmat3 stretch(glm::abs(toLocal.rotation[0]), glm::abs(toLocal.rotation[1]),
                             glm::abs(toLocal.rotation[2]));
    return deduplicated(joinBlocks(liquid.size(), boxesInBlock, [&](Block block) {
        std::vector<std::array<SolidSkin::Tile, 2>> ranges;
        for (const Bounds& box : liquid.subspan(block.begin, block.size())) {
            if (!box.overlaps(item.bounds)) continue;
            const Vec3d middle = toLocal.toWorld(box.center());
            const Vec3d half = stretch * box.size() / 2.0;
            const Bounds local{glm::max(middle - half, own.min), glm::min(middle + half, own.max)};
            if (smallest(local.size()) >= 0) ranges.push_back(walls_[solid].skin.tilesOf(local));
        }
        std::vector<SolidSkin::Tile> tiles;
        for (const auto& range : deduplicated(std::move(ranges)))
            forEachTile(range, [&](const SolidSkin::Tile& tile) { tiles.push_back(tile); });
        return deduplicated(std::move(tiles));
    }));
}

/// Where fixed solids touch or overlap they act as one. Of two faces in one place, the first solid's counts.
bool WallCover::isHidden(const Patch& patch, std::size_t solid) const {
    const Pose& pose = solids_->items()[solid].pose;
    const double gap = touching * spacing_;
    const Vec3d point = pose.toWorld(patch.center);
    const Vec3d ahead = pose.toWorld(patch.center + gap * Vec3d(patch.normal));
    const auto coversPatch = [&](const Nozzle& nozzle) {
        const Vec3d forwards = nozzle.piston().pose.rotation[2];
        return glm::dot(pose.rotation * Vec3d(patch.normal), forwards) > 0.5 && nozzle.body().contains(ahead);
    };
    if (std::ranges::any_of(nozzles_, coversPatch)) return true;
    for (std::size_t i = 0; i < solids_->items().size(); ++i) {
        const ObstacleSet::Item& other = solids_->items()[i];
        if (i == solid || walls_[i].moves || !other.bounds.grown(gap).contains(point)) continue;
        if (other.obstacle.contains(other.pose.toLocal(ahead))) return true;
        if (i < solid && other.obstacle.distance(other.pose.toLocal(point), gap) < gap) return true;
    }
    return false;
}

bool WallCover::follow(std::size_t solid, std::span<const Bounds> liquid, bool spares) {
    const Wall& wall = walls_[solid];
    if (wall.isWhole) return false;
    std::vector<SolidSkin::Tile> wanted = tilesNear(liquid, solid);
    if (std::ranges::all_of(wanted, [&](const SolidSkin::Tile& tile) { return wall.tiles.contains(tile); }))
        return false;
    if (spares && !wall.tiles.empty())
        wanted = withSpares(std::move(wanted), wall.skin.tilesOf(solids_->items()[solid].obstacle.bounds()).back());
    return cover(wanted, solid);
}

bool WallCover::cover(std::span<const SolidSkin::Tile> wanted, std::size_t index) {
    Wall& wall = walls_[index];
    const auto isMade = [&](const SolidSkin::Tile& tile) { return wall.tiles.contains(tile); };
    if (wall.tiles.size() > 2 * wanted.size())
        std::erase_if(wall.tiles, [&](const auto& entry) { return !std::ranges::binary_search(wanted, entry.first); });
    std::vector<SolidSkin::Tile> missing;
    std::ranges::remove_copy_if(wanted, std::back_inserter(missing), isMade);
    auto made = mapBlocks(missing.size(), 1, [&](Block block) {
        std::vector<Patch> patches = wall.skin.patchesIn(missing[block.index]);
        if (!wall.moves) std::erase_if(patches, [&](const Patch& patch) { return isHidden(patch, index); });
        return patches;
    });
    const bool changed = !std::ranges::all_of(made, &std::vector<Patch>::empty);
    for (std::size_t k = 0; k < missing.size(); ++k) wall.tiles[missing[k]] = std::move(made[k]);
    return changed;
}

std::vector<Patch> WallCover::patchesOf(std::size_t wall) const {
    std::size_t count = 0;
    for (const auto& [tile, patches] : walls_[wall].tiles) count += patches.size();
    std::vector<Patch> all;
    all.reserve(count);
    for (const auto& [tile, patches] : walls_[wall].tiles) all.insert(all.end(), patches.begin(), patches.end());
    return all;
}

}  // namespace spindrift::sph
