#include "core/grid/boundaries/free_solids.h"

#include <map>

namespace spindrift::grid {
namespace {

/// A sealed region's pressure has no level unless it is a pocket that a piston closes, so no body may feel one.
void level(auto& cells, const SealedRegions& sealed, std::span<const int> pockets) {
    if (sealed.count() == 0) return;
    std::map<int, std::pair<Vec3d, double>> totals;
    for (const auto& wetted : cells) {
        auto& [sum, count] = totals.try_emplace(sealed.regionOf(wetted.cell), Vec3d(0), 0).first->second;
        sum += wetted.outflow;
        ++count;
    }
    totals[SealedRegions::open] = {Vec3d(0), 1};
    for (const int pocket : pockets) totals[pocket] = {Vec3d(0), 1};
    for (auto& wetted : cells) {
        const auto& [sum, count] = totals[sealed.regionOf(wetted.cell)];
        wetted.outflow -= sum / count;
    }
}

/// Visits the faces that free bodies cover, in part or whole.
template <class Visit>
void forEachFaceOfBodies(const CutCells& solids, const PlaneGrid& grid, const Visit& visit) {
    for (int axis = 0; axis < 2; ++axis) {
        solids.forEachCoveredFace(axis, [&](const Node& face, int owner) {
            const SolidState& state = solids.states()[owner];
            if (state.inertia.x > 0) visit(owner, axis, face, leverOf(state, grid, axis, face));
        });
    }
}

}  // namespace

FreeSolids::FreeSolids(const CutCells& solids, const PressureSystem& system, const GridSetup& setup)
    : solids_(&solids),
      system_(&system),
      setup_(&setup),
      cellMass_(setup.plane.material.density * setup.spacing * setup.spacing),
      rims_(BodyRim::allOf(solids, system, setup)),
      layers_(rims_.size(), Vec3d(0)),
      sticking_(layers_),
      taken_(layers_) {
    forEachFaceOfBodies(solids, setup.grid, [&](int owner, int axis, const Node& face, const Vec3d& lever) {
        if (solids.distances()[CutCells::halfNodeOf(axis, face)] > -1)
            layers_[owner] += cellMass_ * (1.0 - solids.apertures()[axis][face]) * lever * lever;
    });
}

void FreeSolids::link(LinkedBodies linked) {
    Triples inertias(rims_.size());
    std::ranges::transform(solids_->states(), inertias.begin(), &SolidState::inertia);
    mobility_ = SolidMobility(std::move(inertias), sticking_, std::move(linked));
    pistons_ = Pistons(rims_, mobility_);
    for (const BodyRim& rim : rims_) {
        std::vector<Wetted>& cells = wetted_.emplace_back();
        for (const BodyRim::Site& site : rim.sites()) {
            if (site.isWet) cells.push_back({site.cell, site.outflow});
        }
        level(cells, system_->sealed(), pistons_.pockets());
    }
}

void FreeSolids::addFriction(int axis, const Diffusion& diffusion, double number, const Grid& before, const Grid& after,
                             Triples& impulses) {
    const auto givesWay = [&](int solid) { return solids_->states()[solid].inertia.x > 0; };
    const auto leverAt = [&](int solid, const Node& face) {
        return leverOf(solids_->states()[solid], setup_->grid, axis, face);
    };
    for (const Diffusion::DirichletNode& wall : diffusion.wallNodes()) {
        if (!givesWay(wall.solid)) continue;
        const Vec3d lever = leverAt(wall.solid, wall.node);
        impulses[wall.solid] += cellMass_ * number * wall.strength * (after[wall.node] - wall.value) * lever;
        sticking_[wall.solid] += cellMass_ / (1 / (number * wall.strength) + 1 / (1 + number)) * lever * lever;
    }
    // A face that is held loses its momentum to the body, and the covered part of any face is the body's.
    for (const Diffusion::DirichletNode& held : diffusion.held()) {
        if (givesWay(held.solid))
            impulses[held.solid] += cellMass_ * (before[held.node] - after[held.node]) * leverAt(held.solid, held.node);
    }
    forEachFaceOfBodies(*solids_, setup_->grid, [&](int owner, int across, const Node& face, const Vec3d& lever) {
        if (across == axis)
            impulses[owner] +=
                cellMass_ * (1 - solids_->apertures()[axis][face]) * (after[face] - before[face]) * lever;
    });
}

void FreeSolids::addSwept(const Triples& swept, Triples& impulses) const {
    for (std::size_t i = 0; i < swept.size(); ++i) {
        const Vec3d& inertia = solids_->states()[i].inertia;
        if (inertia.x > 0) impulses[i] += cellMass_ * swept[i] * inertia / glm::max(inertia, 2.0 * layers_[i]);
    }
}

Triples FreeSolids::missedLifts() const {
    Triples lifts(rims_.size(), Vec3d(0));
    for (int axis = 0; axis < 2 && setup_->plane.freeSurface; ++axis) {
        if (setup_->gravity[axis] == 0) continue;
        const Grid& apertures = solids_->apertures()[axis];
        walkNodes(Node(0), apertures.extent().size, [&](const Node& face) {
            const Node middle = CutCells::halfNodeOf(axis, face);
            const double covered = 0.5 - solids_->distances()[middle];
            if (covered <= 0 || covered >= 1 ||
                !(system_->isUnknown(face) || system_->isUnknown(face - stepAlong(axis))))
                return;
            const int owner = solids_->ownerAt(middle);
            lifts[owner] -= cellMass_ * setup_->gravity[axis] * (covered - 1 + apertures[face]) *
                            leverOf(solids_->states()[owner], setup_->grid, axis, face);
        });
    }
    for (std::size_t i = 0; i < lifts.size(); ++i)
        lifts[i] = withTrueTorque(lifts[i], solids_->solids()[i], solids_->states()[i]);
    return lifts;
}

Triples FreeSolids::unresolvedLoads(const Grid& pressure, const Grid* liquid) const {
    const double density = setup_->plane.material.density;
    const Vec2d gravity = liquid != nullptr ? setup_->gravity : Vec2(0);
    // Seeping is slow, so it does not pass on the peak of an impact. That would act a step late, and add energy.
    const double deepest = glm::dot(glm::abs(Vec2d(setup_->gravity)), Vec2d(setup_->grid.bounds().size()));
    Triples loads;
    for (std::size_t i = 0; i < rims_.size(); ++i) {
        Vec3d& load = loads.emplace_back(density * setup_->spacing *
                                         rims_[i].gapLoad(pressure, gravity, deepest, pistons_.pockets()));
        const SolidState& state = solids_->states()[i];
        if (liquid == nullptr || state.inertia.x == 0) continue;
        for (const ThinSkin::Excess& part : solids_->skinOf(i).excess) {
            const Vec2 outside = setup_->wrapped(setup_->grid.toCells(state.pose.toWorld({part.outside, 0})));
            const Vec2d weight = density * part.area * wetShareAt(*liquid, outside) * gravity;
            load += Vec3d(weight, cross(state.armTo(state.pose.toWorld({part.center, 0})), weight));
        }
    }
    return loads;
}

Triples FreeSolids::impulsesOf(const Grid& potential) const {
    Triples impulses;
    for (const std::vector<Wetted>& cells : wetted_) {
        Vec3d& impulse = impulses.emplace_back(0);
        for (const Wetted& wetted : cells) impulse += cellMass_ * potential[wetted.cell] * wetted.outflow;
    }
    return impulses;
}

void FreeSolids::addOutflows(const Triples& changes, float factor, Grid& flows) const {
    for (std::size_t i = 0; i < wetted_.size(); ++i) {
        for (const Wetted& wetted : wetted_[i])
            flows[wetted.cell] += factor * static_cast<float>(glm::dot(wetted.outflow, changes[i]));
    }
}

std::vector<double> FreeSolids::yieldTo(Grid& source) const {
    if (pistons_.pockets().empty()) return {};
    const std::vector<double> sums = system_->sealed().sumsOf(source);
    std::vector<double> inflows;
    for (const int pocket : pistons_.pockets()) inflows.push_back(sums[pocket]);
    const std::vector<double> levels = pistons_.levelsFor(inflows, Triples(rims_.size(), Vec3d(0)));
    addOutflows(mobility_(pistons_.impulsesOf(levels, rims_.size())), -1, source);
    return inflows;
}

double FreeSolids::multiply(const Grid& potential, Grid& product) const {
    const Triples impulses = impulsesOf(potential);
    Triples changes = mobility_(impulses);
    if (!pistons_.pockets().empty()) {
        const Triples held = mobility_(pistons_.impulsesOf(pistons_.levelsFor({}, changes), rims_.size()));
        std::ranges::transform(changes, held, changes.begin(), std::plus());
    }
    addOutflows(changes, 1, product);
    double energy = 0;
    for (std::size_t i = 0; i < changes.size(); ++i) energy += glm::dot(changes[i], impulses[i]) / cellMass_;
    return energy;
}

void FreeSolids::addLevels(std::vector<double> inflows, Grid& potential) const {
    const std::vector<int>& pockets = pistons_.pockets();
    if (pockets.empty()) return;
    const std::vector<double> levels = pistons_.levelsFor(std::move(inflows), mobility_(impulsesOf(potential)));
    forEachNode(potential.extent().size, [&](const Node& cell) {
        const auto pocket = std::ranges::find(pockets, system_->sealed().regionOf(cell));
        if (pocket != pockets.end())
            potential[cell] += static_cast<float>(levels[pocket - pockets.begin()] / cellMass_);
    });
    potential.wrap();
}

std::vector<SolidState> FreeSolids::kick(const Triples& impulses) {
    const Triples changes = mobility_(impulses);
    std::vector<SolidState> states = solids_->states();
    for (std::size_t i = 0; i < states.size(); ++i) {
        if (states[i].inertia.x == 0) continue;
        states[i].velocity += Vec2d(changes[i]);
        states[i].spin += changes[i].z;
        taken_[i] += impulses[i] - sticking_[i] * changes[i];
    }
    return states;
}

void SweptMomentum::begin(const CutCells& solids, const PlaneGrid& grid, const Faces& velocity) {
    states_ = solids.states();
    before_.assign(states_.size(), Vec3d(0));
    before_ = end(solids, grid, velocity);
}

std::vector<Vec3d> SweptMomentum::end(const CutCells& solids, const PlaneGrid& grid, const Faces& velocity) const {
    std::vector<Vec3d> sums(before_.size());
    std::ranges::transform(before_, sums.begin(), std::negate());
    // Less the body's own velocity, so that the noise in its area on the grid does not count.
    forEachFaceOfBodies(solids, grid, [&](int owner, int axis, const Node& face, const Vec3d& lever) {
        const double own = glm::dot(lever, Vec3d(states_[owner].velocity, states_[owner].spin));
        sums[owner] += (1 - solids.apertures()[axis][face]) * (velocity[axis][face] - own) * lever;
    });
    return sums;
}

}  // namespace spindrift::grid
