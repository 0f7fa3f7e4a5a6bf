#include "core/grid/free_solids.h"

#include <map>

namespace spindrift {
namespace {

/// A sealed region's pressure has no level, so no body may feel one.
void level(auto& cells, const SealedRegions& sealed) {
    if (sealed.count() == 0) return;
    std::map<int, std::pair<Vec3d, double>> totals;
    for (const auto& wetted : cells) {
        auto& [sum, count] = totals.try_emplace(sealed.regionOf(wetted.cell), Vec3d(0), 0).first->second;
        sum += wetted.outflow;
        ++count;
    }
    totals[SealedRegions::open] = {Vec3d(0), 1};
    for (auto& wetted : cells) {
        const auto& [sum, count] = totals[sealed.regionOf(wetted.cell)];
        wetted.outflow -= sum / count;
    }
}

}  // namespace

FreeSolids::FreeSolids(const CutCells& solids, const PressureSystem& system, const PlaneGrid& grid, double cellMass)
    : solids_(&solids), grid_(grid), cellMass_(cellMass) {
    for (const SolidState& state : solids.states()) hulls_.push_back({state.inertia});
    const Extent cells{grid.cells, grid.periodic};
    for (int axis = 0; axis < 2; ++axis) {
        const Grid& openings = solids.openings()[axis];
        walkNodes(Node(0), openings.extent().size, [&](const Node& face) {
            const int owner = openings[face] < 1 ? solids.ownerAt(CutCells::halfNodeOf(axis, face)) : SolidMap::nobody;
            if (owner < 0 || hulls_[owner].inertia.x == 0) return;
            const Vec3d flow = (1.0 - openings[face]) * leverAt(owner, axis, face);
            for (const int below : {0, 1}) {
                const Node cell = cells.wrapped(face - below * stepAlong(axis));
                if (cells.contains(cell) && system.isUnknown(cell))
                    hulls_[owner].cells.push_back({cell, below == 1 ? flow : -flow});
            }
        });
    }
    for (Hull& hull : hulls_) level(hull.cells, system.sealed());
}

/// The speed across a face for each of the body's rates.
Vec3d FreeSolids::leverAt(int solid, int axis, const Node& face) const {
    const Vec2d across(stepAlong(axis));
    return {across, cross(solids_->states()[solid].armTo(grid_.toMetres(Vec2(face) + faceMiddle(axis))), across)};
}

void FreeSolids::entrain(int solid, int axis, const Node& face, double mass) {
    if (hulls_[solid].inertia.x == 0) return;
    const Vec3d lever = leverAt(solid, axis, face);
    hulls_[solid].inertia += mass * lever * lever;
}

std::vector<Vec3d> FreeSolids::missedLifts(const PressureSystem& system, const Vec2d& gravity) const {
    std::vector<Vec3d> lifts(hulls_.size(), Vec3d(0));
    for (int axis = 0; axis < 2; ++axis) {
        if (gravity[axis] == 0) continue;
        const Grid& openings = solids_->openings()[axis];
        walkNodes(Node(0), openings.extent().size, [&](const Node& face) {
            const Node middle = CutCells::halfNodeOf(axis, face);
            const double covered = 0.5 - solids_->distances()[middle];
            if (covered <= 0 || covered >= 1 || !(system.isUnknown(face) || system.isUnknown(face - stepAlong(axis))))
                return;
            const int owner = solids_->ownerAt(middle);
            lifts[owner] -= cellMass_ * gravity[axis] * (covered - 1 + openings[face]) * leverAt(owner, axis, face);
        });
    }
    return lifts;
}

std::vector<Vec3d> FreeSolids::impulsesOf(const Grid& potential) const {
    std::vector<Vec3d> impulses;
    for (const Hull& hull : hulls_) {
        Vec3d& impulse = impulses.emplace_back(0);
        for (const Wetted& wetted : hull.cells) impulse += cellMass_ * potential[wetted.cell] * wetted.outflow;
    }
    return impulses;
}

double FreeSolids::multiply(const Grid& potential, Grid& product) const {
    const std::vector<Vec3d> impulses = impulsesOf(potential);
    double energy = 0;
    for (std::size_t i = 0; i < hulls_.size(); ++i) {
        if (hulls_[i].cells.empty()) continue;
        const Vec3d change = impulses[i] / hulls_[i].inertia;
        energy += glm::dot(change, impulses[i]) / cellMass_;
        for (const Wetted& wetted : hulls_[i].cells)
            product[wetted.cell] += static_cast<float>(glm::dot(wetted.outflow, change));
    }
    return energy;
}

std::vector<SolidState> FreeSolids::kicked(const std::vector<Vec3d>& impulses) const {
    std::vector<SolidState> states = solids_->states();
    for (std::size_t i = 0; i < states.size(); ++i) {
        if (hulls_[i].inertia.x == 0) continue;
        const Vec3d change = impulses[i] / hulls_[i].inertia;
        states[i].velocity += Vec2d(change);
        states[i].spin += change.z;
    }
    return states;
}

}  // namespace spindrift
