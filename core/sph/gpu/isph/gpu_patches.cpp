#include "core/sph/gpu/isph/gpu_patches.h"

#include "core/base/precision.h"
#include "core/sph/isph/constants.h"

namespace spindrift::sph {

GpuPatches::GpuPatches(gl::Compute& compute, GpuWalls& walls, std::span<const Solid> solids,
                       const ObstacleSet& surroundings, std::span<const Nozzle> nozzles, double spacing)
    : compute_(&compute),
      walls_(&walls),
      solids_(&surroundings),
      spacing_(spacing),
      cover_(solids, surroundings, nozzles, spacing),
      shutFaces_(cover_, surroundings, spacing) {
    uploadPatches();
    uploadTiles();
}

void GpuPatches::cover(const Points& liquid) {
    CellGrid cells(supportInSpacings * static_cast<float>(spacing_));
    cells.sort(liquid);
    const std::vector<Bounds> boxes = cover_.boxesAround(cells);
    bool changed = false;
    for (std::size_t solid = 0; solid < solids_->items().size(); ++solid)
        changed = cover_.follow(solid, boxes, true) || changed;
    if (changed) uploadPatches();
    uploadTiles();
}

Pose GpuPatches::layerPoseOf(std::size_t wall) const {
    if (wall >= solids_->items().size()) return {};
    const ObstacleSet::Item& solid = solids_->items()[wall];
    return cover_.moves(wall) ? Pose{.translation = -localOriginOf(solid.obstacle.bounds())} : solid.pose;
}

Screw GpuPatches::gapLoad(std::size_t solid, const Vec3d& gravity) const {
    const WallLayer& layer = walls_->layerOf(solid);
    const std::vector<SiteLoad> sorted =
        compute_->buffer("patchLoad").read<SiteLoad>(layer.points, layer.firstPoint * sizeof(SiteLoad));
    std::vector<SiteLoad> loads(sorted.size());
    std::ranges::transform(places_[solid], loads.begin(), [&](std::uint32_t place) { return sorted[place]; });
    return shutFaces_.gapLoad(solid, std::move(loads), walls_->bodies()[solid].center(), gravity);
}

void GpuPatches::uploadPatches() {
    WallPoints all(spacing_);
    places_.clear();
    for (std::size_t wall = 0; wall < cover_.size(); ++wall) {
        const Pose pose = layerPoseOf(wall);
        const double halfStroke = walls_->has(wall, GpuWall::isPiston) ? 0.5 : 0;
        WallPoints::Source source{-pose.translation, (patchReachInSpacings + halfStroke) * spacing_};
        for (const Patch& patch : cover_.patchesOf(wall)) {
            source.points.emplace_back(pose.toWorld(patch.center), patch.area);
            source.normals.emplace_back(pose.rotation * Vec3d(patch.normal), 0);
        }
        places_.push_back(all.add(source));
    }
    compute_->allocate("patchLoad", std::max<std::size_t>(all.size(), 1) * sizeof(SiteLoad));
    walls_->setPoints(all);
}

void GpuPatches::uploadTiles() const {
    std::vector<GpuCover> covers;
    std::vector<glm::ivec4> tiles;
    for (std::size_t solid = 0; solid < solids_->items().size(); ++solid) {
        const SolidSkin& skin = cover_.skinOf(solid);
        const Pose toSolid = layerPoseOf(solid).inverse();
        const double tileSize = SolidSkin::tileWidth * wallPitchInSpacings * spacing_;
        const Pose toTiles{toSolid.rotation / tileSize, skin.inTiles(toSolid.translation)};
        const auto first = static_cast<std::uint32_t>(tiles.size());
        for (const auto& [tile, patches] : cover_.tilesOf(solid)) tiles.emplace_back(tile[0], tile[1], tile[2], 0);
        const Vec3 extent = skin.inTiles(solids_->items()[solid].obstacle.bounds().max);
        covers.push_back({poseMatrix(toTiles), extent, first, static_cast<std::uint32_t>(tiles.size())});
    }
    compute_->upload("cover", covers);
    compute_->upload("madeTile", tiles);
    compute_->set("coverCount", static_cast<unsigned>(covers.size()));
    compute_->buffer("status").zero(offsetof(GpuStatus, uncovered), sizeof(GpuStatus::uncovered));
}

}  // namespace spindrift::sph
