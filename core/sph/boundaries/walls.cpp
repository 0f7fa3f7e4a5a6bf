#include "core/sph/boundaries/walls.h"

#include "core/base/precision.h"

namespace spindrift::sph {
namespace {

constexpr double buriedDepth = 0.01;  // spacings

}  // namespace

Walls::Walls(std::span<const Solid> solids, double spacing, const WallModel& model)
    : spacing_(static_cast<float>(spacing)),
      model_(model),
      surroundings_(placed(std::vector(solids.begin(), solids.end())), spacing) {
    // Where fixed solids touch or overlap they must act as one, so their volumes are worked out together.
    std::vector<std::vector<Vec3>> skins;
    std::vector<Vec3> fixed;
    std::vector<Vec3d> origins;
    for (std::size_t i = 0; i < solids.size(); ++i) {
        std::vector<Vec3d> skin = model.hasParticles ? exposedSkin(solids, i) : std::vector<Vec3d>();
        origins.push_back(solids[i].moves() ? localOriginOf(boundsOf(solids[i].shape)) : Vec3d(0));
        for (Vec3d& point : skin) point -= origins.back();
        skins.emplace_back(skin.begin(), skin.end());
        if (!solids[i].moves()) fixed.insert(fixed.end(), skin.begin(), skin.end());
    }
    const std::vector<float> fixedWeights = wallWeights(Points(fixed), spacing_);
    std::span<const float> unclaimed = fixedWeights;
    for (std::size_t i = 0; i < solids.size(); ++i) {
        const Points points(skins[i]);
        if (solids[i].moves()) {
            walls_.push_back({BoundaryParticles(points, wallWeights(points, spacing_), spacing_), true, origins[i]});
        } else {
            walls_.push_back({BoundaryParticles(points, unclaimed.first(points.size()), spacing_), false});
            unclaimed = unclaimed.subspan(points.size());
        }
    }
}

std::vector<Vec3d> Walls::exposedSkin(std::span<const Solid> solids, std::size_t index) const {
    const ObstacleSet::Item& own = surroundings_.items()[index];
    std::vector<Vec3d> skin = own.obstacle.skin(wallPitchInSpacings * spacing_);
    if (solids[index].moves()) return skin;
    for (Vec3d& point : skin) point = own.pose.toWorld(point);
    const double depth = buriedDepth * spacing_;
    for (std::size_t i = 0; i < solids.size(); ++i) {
        const ObstacleSet::Item& other = surroundings_.items()[i];
        if (i == index || solids[i].moves() || !other.bounds.overlaps(own.bounds)) continue;
        std::erase_if(skin, [&](const Vec3d& point) {
            const Vec3d local = other.pose.toLocal(point);
            return other.obstacle.contains(local) && other.obstacle.distance(local, depth) >= depth;
        });
    }
    return skin;
}

void Walls::follow(std::span<const Body> bodies) {
    for (std::size_t i = 0; i < walls_.size(); ++i) {
        if (walls_[i].moves) surroundings_.move(i, bodies[i].pose);
    }
}

void Walls::addTerms(const SortedFluid& fluid, Neighbourhood& neighbourhood) {
    for (std::size_t i = 0; i < walls_.size(); ++i) {
        Wall& wall = walls_[i];
        const Pose pose = measuredFrom(wall.origin, surroundings_.items()[i].pose);
        wall.terms = wall.moves ? findWallTerms(fluid, wall.layer, pose) : findWallTerms(fluid, wall.layer);
        addWallTerms(wall.terms, neighbourhood, model_.bearsPressure);
    }
}

}  // namespace spindrift::sph
