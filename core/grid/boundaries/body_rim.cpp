#include "core/grid/boundaries/body_rim.h"

#include <map>
#include <set>

namespace spindrift::grid {
namespace {

constexpr double leastOutflow = 1e-5;      // faces; within a body they cancel
constexpr int gapHalfCells = 3;            // the widest gap that markers may not fill
constexpr double leastPistonShare = 0.25;  // of a rim's length that does not cancel
constexpr double leastGuideCosine = 0.9;   // a corner's walls give 0.71

Vec2d outwardsAt(const BodyRim::Site& site) {
    const double length = glm::length(Vec2d(site.outflow));
    return length > 0 ? -Vec2d(site.outflow) / length : Vec2d(0);
}

std::pair<int, int> rowAndColumnOf(const BodyRim::Site& site) {
    return {site.cell.y, site.cell.x};
}

/// Whether a body lies between two fixed walls that run along a direction.
bool isGuided(std::span<const BodyRim::Site> sites, const Vec2d& direction) {
    const Vec2d across = glm::normalize(leftPerp(direction));
    const auto hasWallTowards = [&](const Vec2d& way) {
        return std::ranges::any_of(sites, [&](const BodyRim::Site& site) {
            return site.facing == BodyRim::Facing::Fixed && glm::dot(outwardsAt(site), way) > leastGuideCosine;
        });
    };
    return hasWallTowards(across) && hasWallTowards(-across);
}

}  // namespace

class BodyRim::Face final : public FaceSites {
public:
    explicit Face(const BodyRim& rim) : rim_(&rim) {}

    Vec3d placeOf(std::uint32_t site) const override { return rim_->placeOf(rim_->sites_[site]); }
    std::span<const std::uint32_t> neighboursOf(std::uint32_t site) const override { return rim_->neighbours_[site]; }
    Clearance clearanceOf(std::uint32_t site) const override {
        return rim_->sites_[site].isShut() ? Clearance::Narrow : Clearance::Open;
    }

private:
    const BodyRim* rim_;
};

Vec3d leverOf(const SolidState& state, const PlaneGrid& grid, int axis, const Node& face) {
    const Vec2d across(stepAlong(axis));
    return {across, cross(state.armTo(grid.toMetres(Vec2(face) + faceMiddle(axis))), across)};
}

Vec3d withTrueTorque(const Vec3d& load, const PlaneSolid& solid, const SolidState& state) {
    const auto* circle = std::get_if<SphereShape>(&solid.shape);
    if (circle == nullptr) return load;
    return {Vec2d(load), cross(state.armTo(state.pose.toWorld(circle->center)), load)};
}

std::vector<BodyRim> BodyRim::allOf(const CutCells& solids, const PressureSystem& system, const GridSetup& setup) {
    std::vector<BodyRim> rims;
    rims.reserve(solids.states().size());
    for (int i = 0; i < std::ssize(solids.states()); ++i) rims.push_back(BodyRim(solids, setup.grid, i));
    const Node border(glm::not_(setup.cells.periodic));
    walkNodes(-border, setup.cells.size + border, [&](const Node& cell) {
        if (setup.cells.contains(cell) && solids.distanceOfCell(cell) > 2) return;
        for (int way = 0; way < 4; ++way) {
            const int axis = way / 2;
            const Grid& apertures = solids.apertures()[axis];
            const Node face = apertures.extent().wrapped(cell + way % 2 * stepAlong(axis));
            if (!apertures.extent().contains(face) || apertures[face] == 1) continue;
            const int owner = solids.ownerAt(CutCells::halfNodeOf(axis, face));
            if (owner < 0 || solids.states()[owner].inertia.x == 0) continue;
            std::vector<Site>& sites = rims[owner].sites_;
            if (sites.empty() || sites.back().cell != cell) sites.push_back({cell, Vec3d(0)});
            const double outwards = 2 * (way % 2) - 1;
            sites.back().outflow +=
                outwards * (1 - apertures[face]) * leverOf(solids.states()[owner], setup.grid, axis, face);
        }
    });
    for (BodyRim& rim : rims) rim.classify(system, setup);
    return rims;
}

BodyRim::Facing BodyRim::facingOf(const Site& site, const GridSetup& setup) const {
    const Node last = 2 * setup.cells.size;
    for (int k = 0; k <= gapHalfCells; ++k) {
        Node node = 2 * site.cell + 1 + Node(glm::round(static_cast<double>(k) * outwardsAt(site)));
        for (int axis = 0; axis < 2; ++axis) {
            if (setup.cells.periodic[axis]) node[axis] = (node[axis] + last[axis]) % last[axis];
            if (node[axis] < 0 || node[axis] > last[axis])
                return setup.plane.sides.at(2 * axis + (node[axis] < 0 ? 0 : 1)).isWall() ? Facing::Fixed
                                                                                          : Facing::Nothing;
        }
        if (solids_->distances()[node] > 0) continue;
        const int owner = solids_->ownerAt(node);
        if (owner != solid_) return owner >= 0 && solids_->states()[owner].inertia.x > 0 ? Facing::Free : Facing::Fixed;
    }
    return Facing::Nothing;
}

void BodyRim::classify(const PressureSystem& system, const GridSetup& setup) {
    const auto isSolved = [&](const Node& cell) { return setup.cells.contains(cell) && system.isUnknown(cell); };
    std::erase_if(sites_, [&](const Site& site) {
        return glm::length(Vec2d(site.outflow)) < leastOutflow && !isSolved(site.cell);
    });
    std::set<int> roomy{SealedRegions::open};  // a sealed film in a gap is part of the gap
    for (Site& site : sites_) {
        site.outflow = withTrueTorque(site.outflow, solids_->solids()[solid_], solids_->states()[solid_]);
        site.facing = facingOf(site, setup);
        if (!isSolved(site.cell)) continue;
        site.region = system.sealed().regionOf(site.cell);
        if (!site.isShut()) roomy.insert(site.region);
    }
    for (Site& site : sites_) site.isWet = isSolved(site.cell) && roomy.contains(site.region);
    if (std::ranges::any_of(sites_, &Site::isShut)) findNeighbours();
}

void BodyRim::findNeighbours() {
    for (const Site& site : sites_) {
        std::vector<std::uint32_t>& near = neighbours_.emplace_back();
        walkNodes(site.cell - 1, site.cell + 2, [&](const Node& cell) {
            const auto other = std::ranges::lower_bound(sites_, std::pair(cell.y, cell.x), {}, rowAndColumnOf);
            if (other == sites_.end() || other->cell != cell || cell == site.cell) return;
            const bool isBehindWall = glm::dot(outwardsAt(site), outwardsAt(*other)) < -0.5;
            if (!isBehindWall) near.push_back(static_cast<std::uint32_t>(other - sites_.begin()));
        });
    }
}

/// A body that only lies against a wall leaves its region as large as it is, since fluid seeps in behind it. So do
/// bodies that close it by touching each other, as discs in a heap.
std::vector<int> BodyRim::sealedOff() const {
    std::map<int, Vec3d> sums;  // of the outflows in each region, and of their lengths
    Vec2d unshut(0);
    for (const Site& site : sites_) {
        if (site.isShut()) continue;
        const Vec2d outflow(site.outflow);
        unshut += outflow;
        if (site.isWet && site.region != SealedRegions::open)
            sums.try_emplace(site.region, 0).first->second += Vec3d(outflow, glm::length(outflow));
    }
    std::vector<int> regions;
    for (const auto& [region, sum] : sums) {
        const Vec2d face(sum);
        const bool hasTwoSides = std::min(glm::length(face), glm::length(unshut - face)) > leastPistonShare * sum.z;
        if (hasTwoSides && isGuided(sites_, face)) regions.push_back(region);
    }
    return regions;
}

/// A dry cell stands for the body's face in it.
Vec3d BodyRim::placeOf(const Site& site) const {
    const Vec2d middle = grid_.toMetres(Vec2(site.cell) + cellMiddle);
    if (site.isWet) return {middle, 0};
    const SolidState& state = solids_->states()[solid_];
    const Vec2d local = state.center + Vec2d(Vec3d(state.armTo(middle), 0) * state.pose.rotation);
    return {middle - signedDistance(solids_->solids()[solid_].shape, local) * outwardsAt(site), 0};
}

Vec3d BodyRim::gapLoad(const Grid& pressure, const Vec2d& gravity, double most, std::span<const int> pockets) const {
    if (neighbours_.empty()) return Vec3d(0);
    std::map<int, Vec2d> sums;  // of the pressures, and their count
    for (const Site& site : sites_) {
        const bool hasLevel = site.region == SealedRegions::open || std::ranges::count(pockets, site.region) > 0;
        if (site.isWet) sums.try_emplace(site.region, 0).first->second += Vec2d(hasLevel ? 0 : pressure[site.cell], 1);
    }
    std::vector<SiteLoad> loads(sites_.size());
    for (std::size_t k = 0; k < sites_.size(); ++k) {
        if (!sites_[k].isWet) continue;
        const Vec2d sum = sums.at(sites_[k].region);
        loads[k] = {pressure[sites_[k].cell] - static_cast<float>(sum.x / sum.y), 1};
    }
    Vec3d load(0);
    for (const auto& [site, seeping] : findGapPressures(Face(*this), loads, {gravity, 0}, grid_.spacing))
        load += std::clamp(seeping, -most, most) * sites_[site].outflow;
    return load;
}

}  // namespace spindrift::grid
