#include "core/grid/flow/grid_flow.h"

#include "core/grid/boundaries/sharp_tails.h"
#include "core/grid/boundaries/sides.h"

namespace spindrift::grid {
namespace {

constexpr int extrapolatedLayers = 4;    // cells into solids and air, which a step must not outrun
constexpr float stillShare = 1e-4F;      // of the typical speed: the tolerance never refers to less
constexpr float spreadResidual = 2e-3F;  // cells
constexpr float thickNumber = 0.02F;     // viscosity x dt, in cells squared
constexpr double squeezedShare = 0.2;    // of the typical flow through one face
constexpr int stepsOfContact = 12;       // for which a body that hits something seems to squeeze the fluid

bool hasFreeBodies(const std::vector<SolidState>& states) {
    return std::ranges::any_of(states, [](const SolidState& state) { return state.inertia.x > 0; });
}

}  // namespace

GridFlow::GridFlow(const GridSetup& setup)
    : setup_(setup),
      solids_(setup.grid, setup.plane.solids, prescribedStatesOf(setup.plane, 0, setup.spacing / setup.typicalSpeed)),
      solidFaces_(solids_),
      velocity_(facesOf(setup.cells)),
      flux_(velocity_),
      pressure_(setup.cells),
      source_(setup.cells) {}

void GridFlow::replaceSolids(double time, double dt) {
    solids_ = CutCells(setup_.grid, setup_.plane.solids, prescribedStatesOf(setup_.plane, time, dt));
    solidFaces_ = SolidFaces(solids_);
}

void GridFlow::moveSolids(std::vector<SolidState> states) {
    if (!setup_.plane.freeSurface && hasFreeBodies(states)) sweeping_.begin(solids_, setup_.grid, velocity_);
    solids_.move(std::move(states));
    solidFaces_ = SolidFaces(solids_);
}

void GridFlow::enclose(const Grid* liquid) {
    system_.assemble(setup_.plane, solids_, liquid);
    system_.mask(pressure_);
    if (liquid != nullptr) enclosed_ = *liquid;
    forEachIndex(
        2, [&](std::size_t axis) { extrapolations_.at(axis).plan(system_.weights().at(axis), 0, extrapolatedLayers); },
        1);
    viscosityIsAssembled_ = viscosityActed_ = false;
}

Diffusion::Site GridFlow::viscousSiteOf(int axis, const Node& face) const {
    using Role = Diffusion::Site::Role;
    const Extent& extent = velocity_[axis].extent();
    const auto sideOf = [&](int across) { return &setup_.plane.sides.at(2 * across + (face[across] > 0 ? 1 : 0)); };
    if (!extent.contains(face)) {
        const Side& side = *sideOf(1 - axis);
        const bool isBeside = face[axis] >= 0 && face[axis] < extent.size[axis];
        if (!isBeside || side.type == SideKind::Slip || side.type == SideKind::Outflow || side.hasZone()) return {};
        return {Role::OnSide, 0.5F, static_cast<float>(side.velocity[axis])};
    }
    const bool isOnSide = !extent.periodic[axis] && face[axis] % (extent.size[axis] - 1) == 0;
    if (isOnSide && sideOf(axis)->type != SideKind::Outflow) return {Role::OnSide, 1, velocity_[axis][face]};
    const Node middle = CutCells::halfNodeOf(axis, face);
    const float distance = solids_.distances()[middle];
    const int owner = distance > 0 ? SolidMap::nobody : solids_.ownerAt(middle);
    if (owner >= 0 && solids_.solids()[owner].wall == WallKind::NoSlip)
        return {Role::InSolid, distance, solids_.velocity()[axis][face], owner};
    return {system_.weights()[axis][face] > 0 ? Role::Free : Role::Absent, std::max(distance, 0.0F)};
}

void GridFlow::imposeBoundaries() {
    imposeSides(setup_, velocity_);
    forEachBoundaryNode(setup_, setup_.cells, [&](const BoundaryNode& edge) {
        if (edge.side->type != SideKind::Inflow || !isSealed(edge.node)) return;
        velocity_[edge.axis][edge.face()] = 0;
        warnings_.emplace(message("An inflow had no way out, so it was shut for as long as that lasted."));
    });
}

SolveResult GridFlow::applyViscosity(float dt) {
    if (!setup_.plane.freeSurface && hasFreeBodies(solids_.states()))
        swept_ = sweeping_.end(solids_, setup_.grid, velocity_);
    system_.subtractGradient(pressure_, dt / setup_.spacing, velocity_);
    tailLoads_ = guideAlongTails(setup_, solids_, dt, velocity_);
    const Material& material = setup_.plane.material;
    const auto number =
        static_cast<float>(material.viscosity / material.density * dt / setup_.spacing / setup_.spacing);
    viscosityActed_ = number >= leastDiffusion;
    if (!viscosityActed_) return {};
    SolveResult result;
    // A surface has moved since that pressure was found, and a thick liquid would spread the misfit inwards.
    if (setup_.plane.freeSurface && number > thickNumber) result = projectAmong(std::nullopt, dt);
    imposeBoundaries();
    if (hasFreeBodies(solids_.states())) inviscid_ = velocity_;
    const auto assemble = [&](int axis) {
        viscosity_[axis].assemble(velocity_[axis].extent(),
                                  [&](const Node& face) { return viscousSiteOf(axis, face); });
    };
    if (!viscosityIsAssembled_) forEachIndex(2, [&](std::size_t axis) { assemble(static_cast<int>(axis)); }, 1);
    viscosityIsAssembled_ = true;
    for (int axis = 0; axis < 2; ++axis)
        result += viscosity_[axis].apply(velocity_[axis], number, setup_.maxIterations);
    return result;
}

void GridFlow::findInflows() {
    for (int axis = 0; axis < 2; ++axis) {
        forEachRow(flux_[axis].extent().size, [&, width = flux_[axis].width()](int y) {
            const float *open = solids_.apertures()[axis].row(y), *solid = solids_.velocity()[axis].row(y);
            const float* const fluid = velocity_[axis].row(y);
            float* const flux = flux_[axis].row(y);
#pragma omp simd
            for (int x = 0; x < width; ++x) flux[x] = open[x] * fluid[x] + (1 - open[x]) * solid[x];
        });
        flux_[axis].extend();
    }
    forEachNode(setup_.cells.size, [&](const Node& cell) { source_[cell] = -outflowOf(flux_, cell); });
    system_.mask(source_);
}

std::optional<FreeSolids> GridFlow::pushFreeSolids(float dt, LinkedBodies linked) {
    bodyImpulses_.clear();
    unresolvedLoads_.clear();
    if (!hasFreeBodies(solids_.states())) return std::nullopt;
    const Material& material = setup_.plane.material;
    const double number = material.viscosity / material.density * dt / setup_.spacing / setup_.spacing;
    FreeSolids bodies(solids_, system_, setup_);
    Triples impulses(solids_.states().size());
    std::ranges::transform(solids_.states(), impulses.begin(), &SolidState::impulse);
    bodies.addSwept(swept_, impulses);
    for (int axis = 0; axis < 2 && viscosityActed_; ++axis)
        bodies.addFriction(axis, viscosity_[axis], number, inviscid_[axis], velocity_[axis], impulses);
    bodies.link(std::move(linked));

    const Triples pushes = bodies.impulsesOf(pressure_);
    const Triples lifts = bodies.missedLifts();
    unresolvedLoads_ = bodies.unresolvedLoads(pressure_, setup_.plane.freeSurface ? &enclosed_ : nullptr);
    for (std::size_t i = 0; i < impulses.size(); ++i)
        impulses[i] += static_cast<double>(dt) * (pushes[i] / setup_.grid.spacing + lifts[i] + unresolvedLoads_[i]);
    solids_.accelerate(bodies.kick(impulses));
    return bodies;
}

SolveResult GridFlow::project(std::optional<float> dt, LinkedBodies linked) {
    return projectAmong(dt ? pushFreeSolids(*dt, std::move(linked)) : std::nullopt, dt);
}

SolveResult GridFlow::projectAmong(std::optional<FreeSolids> bodies, std::optional<float> dt) {
    imposeBoundaries();
    findInflows();
    const std::vector<double> pocketInflows = bodies ? bodies->yieldTo(source_) : std::vector<double>();
    const Faces& moving = bodies ? velocity_ : flux_;  // a light body is far too fast until this solve has slowed it
    const float top = std::max({peakOf(moving[0]), peakOf(moving[1]), stillShare * setup_.typicalSpeed});
    SolveGoal goal{static_cast<float>(setup_.plane.solver.tolerance) * top, setup_.maxIterations};
    if (bodies) goal.extra = [&](const Grid& x, Grid& product) { return bodies->multiply(x, product); };
    const SolveResult result = system_.solve(source_, potential_, goal);
    if (bodies) {
        bodies->addLevels(pocketInflows, potential_);
        solids_.accelerate(bodies->kick(bodies->impulsesOf(potential_)));
        bodyImpulses_ = bodies->taken();
        solidFaces_ = SolidFaces(solids_);
    }
    system_.subtractGradient(potential_, 1, velocity_);
    if (dt) {
        addScaled(potential_, setup_.spacing / *dt, pressure_);
        pressure_.wrap();
    }
    finishVelocity();
    findInflows();
    if (solids_.hasMovers()) {
        const auto isSqueezed = [&](double sum) { return std::abs(sum) > squeezedShare * setup_.typicalSpeed; };
        squeezedSteps_ = std::ranges::any_of(system_.sealed().sumsOf(source_), isSqueezed) ? squeezedSteps_ + 1 : 0;
        if (squeezedSteps_ > (hasFreeBodies(solids_.states()) ? stepsOfContact : 0))
            warnings_.emplace(
                message("A moving solid changed the size of a sealed pocket, so fluid was lost or made there."));
    }
    divergence_ = sumRows(setup_.cells.size, [&](int y) {
        return reduceRow(source_.width(), [left = source_.row(y), scale = 1 / setup_.spacing](int x, float& magnitude) {
            return magnitude = scale * std::abs(left[x]);
        });
    });
    return result;
}

void GridFlow::finishVelocity() {
    solidFaces_.reset(velocity_);
    for (int axis = 0; axis < 2; ++axis) {
        extrapolations_[axis].apply(velocity_[axis]);
        velocity_[axis].extend();
    }
    solidFaces_.constrain(velocity_);
    imposeBoundaries();
    for (int axis = 0; axis < 2; ++axis) fillVelocityGhosts(setup_, velocity_, axis, velocity_[axis]);
}

SolveResult GridFlow::projectDensity(Grid& excess, Faces& shift) {
    const SolveResult result = system_.solve(excess, potential_, {spreadResidual, setup_.maxIterations});
    for (Grid& part : shift) part.fill(0);
    system_.subtractGradient(potential_, 1, shift);
    for (Grid& part : shift) part.extend();
    return result;
}

/// Each face hands its solid the momentum that the fluid does not get, so the loads balance the fluid's momentum.
std::vector<PlaneLoad> GridFlow::loads() const {
    const Material& material = setup_.plane.material;
    std::vector<PlaneLoad> loads(solids_.solids().size());
    for (std::size_t i = 0; i < unresolvedLoads_.size(); ++i) {
        const SolidState& state = solids_.states()[i];
        const Vec2d force(unresolvedLoads_[i]);
        loads[i] = {force, unresolvedLoads_[i].z + cross(state.pose.toWorld({state.center, 0}), force)};
    }
    for (std::size_t i = 0; i < std::min(tailLoads_.size(), loads.size()); ++i) {
        loads[i].force += Vec2d(tailLoads_[i]);
        loads[i].torque += tailLoads_[i].z;
    }
    for (int axis = 0; axis < 2; ++axis) {
        const auto add = [&](int solid, const Node& face, double size) {
            const Vec2d force = size * Vec2d(stepAlong(axis));
            loads[solid].force += force;
            const SolidState& state = solids_.states()[solid];
            const Vec2d arm = state.armTo(setup_.grid.toMetres(Vec2(face) + faceMiddle(axis)));
            loads[solid].torque += cross(Vec2d(state.pose.toWorld({state.center, 0})) + arm, force);
        };
        const Grid& apertures = solids_.apertures()[axis];
        solids_.forEachCoveredFace(axis, [&](const Node& face, int owner) {
            const bool isHeld = viscosityActed_ && viscousSiteOf(axis, face).solid >= 0;
            const double drop = pressure_[face - stepAlong(axis)] - pressure_[face];
            add(owner, face, (isHeld ? 1 : 1 - apertures[face]) * drop * material.density * setup_.spacing);
        });
        if (!viscosityActed_) continue;
        for (const Diffusion::DirichletNode& wall : viscosity_[axis].wallNodes())
            add(wall.solid, wall.node, material.viscosity * wall.strength * (velocity_[axis][wall.node] - wall.value));
    }
    return loads;
}

void GridFlow::transfer(Archive& archive) {
    std::vector<SolidState> states = solids_.states();
    std::vector<std::string> warnings(warnings_.begin(), warnings_.end());
    archive.fixed(states);
    archive(enclosed_, warnings, squeezedSteps_);
    if (archive.isLoading()) {
        for (const SolidState& state : states) Archive::require(isTame(state.pose));
        moveSolids(std::move(states));
        enclose(setup_.plane.freeSurface ? &enclosed_ : nullptr);
        warnings_ = {warnings.begin(), warnings.end()};
    }
    archive(velocity_, flux_, pressure_);
}

}  // namespace spindrift::grid
