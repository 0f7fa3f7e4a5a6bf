#include "core/sph/isph/shut_faces.h"

#include <utility>

#include "core/sph/boundaries/boundary_particles.h"

namespace spindrift::sph {
namespace {

// In spacings.
constexpr double closedGap = 0.4;  // any particle that the patch has found is behind a thin solid
constexpr double narrowGap = 1;
constexpr double wideGap = 3;           // particles rush into a wider one
constexpr double deepestContact = 0.1;  // by which a body may have sunk into another
constexpr double neighbourReach = 1.6;  // pitches of the patches

/// Two patches meet at an edge, and do not lie on two sides of a wall, if a path in front of both joins them.
bool areAdjacent(const Patch& first, const Patch& second, const Obstacle& own) {
    const float alignment = glm::dot(first.normal, second.normal);
    if (alignment > 0.9F || alignment < -0.9F) return alignment > 0;
    const double distance = glm::distance(first.center, second.center);
    const Vec3d from = first.center + distance * Vec3d(first.normal);
    const Vec3d to = second.center + distance * Vec3d(second.normal);
    return !own.firstContact(from, to) && !own.firstContact(to, from);
}

}  // namespace

class ShutFaces::Sites final : public FaceSites {
public:
    Sites(const ShutFaces& all, std::size_t solid)
        : spacing_(all.spacing_), skin_(&all.skins_[solid]), own_(&all.solids_->items()[solid]) {
        const Vec3d middle = own_->bounds.center();
        const double reach = glm::length(own_->obstacle.bounds().size()) / 2 + wideGap * spacing_;
        for (const ObstacleSet::Item& other : all.solids_->items()) {
            if (&other == own_ || !other.bounds.overlaps(own_->bounds.grown(wideGap * spacing_))) continue;
            if (other.obstacle.distance(other.pose.toLocal(middle), reach) < reach) near_.push_back(&other);
        }
    }

    bool isAlone() const { return near_.empty(); }
    Vec3d placeOf(std::uint32_t site) const override { return own_->pose.toWorld(skin_->patches[site].center); }
    Vec3d normalOf(std::uint32_t site) const { return own_->pose.rotation * Vec3d(skin_->patches[site].normal); }

    std::span<const std::uint32_t> neighboursOf(std::uint32_t site) const override {
        return std::span(skin_->neighbours).subspan(skin_->starts[site], skin_->starts[site + 1] - skin_->starts[site]);
    }

    Clearance clearanceOf(std::uint32_t site) const override {
        if (!hasSolidWithin(site, wideGap)) return Clearance::Open;
        return hasSolidWithin(site, narrowGap) ? Clearance::Narrow : Clearance::Wide;
    }

    bool hasSolidWithin(std::uint32_t site, double spacings) const {
        const Vec3d stride = spacing_ * normalOf(site);
        const Vec3d from = placeOf(site) - deepestContact * stride;
        const Vec3d to = from + (deepestContact + spacings) * stride;
        return std::ranges::any_of(near_, [&](const ObstacleSet::Item* other) {
            if (!other->bounds.overlaps({glm::min(from, to), glm::max(from, to)})) return false;
            const Vec3d start = other->pose.toLocal(from);
            const Obstacle& solid = other->obstacle;
            return solid.firstContact(start, other->pose.toLocal(to)) ||
                   (solid.tree() == nullptr && solid.contains(start));
        });
    }

private:
    double spacing_;
    const Skin* skin_;
    const ObstacleSet::Item* own_;
    std::vector<const ObstacleSet::Item*> near_;
};

ShutFaces::ShutFaces(const WallCover& cover, const ObstacleSet& solids, double spacing)
    : solids_(&solids), spacing_(spacing), skins_(solids.items().size()) {
    for (std::size_t i = 0; i < skins_.size(); ++i) {
        if (cover.isWhole(i)) skins_[i] = skinOf(cover.patchesOf(i), solids.items()[i].obstacle);
    }
}

ShutFaces::Skin ShutFaces::skinOf(std::vector<Patch> patches, const Obstacle& own) const {
    const auto reach = static_cast<float>(neighbourReach * wallPitchInSpacings * spacing_);
    const auto placeOf = [&](const Patch& patch) { return Vec3(patch.center - own.bounds().center()); };
    std::vector<Vec3> places(patches.size());
    std::ranges::transform(patches, places.begin(), placeOf);
    CellGrid cells(2 * reach);
    cells.sort(Points(places));
    Skin skin;
    for (std::uint32_t site = 0; site < patches.size(); ++site) {
        cells.forEachRow(places[site] - reach, places[site] + reach, [&](Run run) {
            for (std::uint32_t k = run.begin; k < run.end; ++k) {
                const std::uint32_t other = cells.order()[k];
                if (other != site && glm::distance(places[site], places[other]) < reach &&
                    areAdjacent(patches[site], patches[other], own))
                    skin.neighbours.push_back(other);
            }
        });
        skin.starts.push_back(static_cast<std::uint32_t>(skin.neighbours.size()));
    }
    skin.patches = std::move(patches);
    return skin;
}

Screw ShutFaces::gapLoad(std::size_t solid, std::vector<SiteLoad> loads, const Vec3d& center,
                         const Vec3d& gravity) const {
    const Sites sites(*this, solid);
    if (sites.isAlone()) return {};
    Screw load;
    const auto press = [&](std::uint32_t site, double pressure) {
        load += Screw::at(sites.placeOf(site) - center,
                          -pressure * skins_[solid].patches[site].area * sites.normalOf(site));
    };
    for (std::uint32_t site = 0; site < loads.size(); ++site) {
        if (loads[site].wetShare > 0 && sites.hasSolidWithin(site, closedGap))
            press(site, -std::exchange(loads[site], {}).pressure);
    }
    for (const auto& [site, pressure] : findGapPressures(sites, loads, gravity, spacing_)) press(site, pressure);
    return load;
}

}  // namespace spindrift::sph
