#include "core/mechanics/fluid_coupling.h"

#include <numbers>

namespace spindrift::mechanics {
namespace {

constexpr double bodyCells = 0.8;  // that a body may cross in a step

Vec3d tripleAt(const Coordinates& values, std::size_t first) {
    return {pairAt(values, first), values[first + 2]};
}

void setTriple(Coordinates& values, std::size_t first, const Vec3d& triple) {
    for (int k = 0; k < 3; ++k) values[first + k] = triple[k];
}

/// The reverse of sampling, so the total is kept. What falls beyond a wall is the wall's.
void scatter(Grid& grid, const Vec2& position, double amount) {
    forEachCorner(grid.locate(position), [&](const Node& corner, float weight, const Vec2& /*arm*/) {
        const Node node = grid.extent().wrapped(corner);
        if (grid.extent().contains(node)) grid[node] += weight * static_cast<float>(amount);
    });
}

}  // namespace

FluidCoupling::FluidCoupling(const Scene& scene, MechanicalWorld& world)
    : scene_(scene),
      setup_(scene),
      world_(&world),
      expected_(planeOf(scene).solids.size(), Vec3d(0)),
      owed_(expected_) {}

void FluidCoupling::retune(const Scene& scene) {
    scene_ = scene;
    setup_.retune(scene);
    if (!mechanismOf(scene).coupling) std::ranges::fill(expected_, Vec3d(0));
}

double FluidCoupling::longestStep() const {
    double speed = 0;
    for (const RigidPart& part : world_->system().parts) {
        const Vec3d velocities = tripleAt(world_->state().velocity, part.first);
        if (part.isFree) speed = std::max(speed, glm::length(Vec2d(velocities)) + std::abs(velocities.z) * part.reach);
    }
    return std::min(std::min(bodyCells, scene_.solver.cfl) * setup_.grid.spacing / speed, 1 / fastestSpringRate());
}

/// The world moves a body with its own mass alone, so in one step a spring can only give it so much. That is too little
/// for the fluid around a light one, unless the step follows its dry swing. In radians/s.
double FluidCoupling::fastestSpringRate() const {
    const MultibodySystem& system = world_->system();
    Coordinates stiffness(system.size());
    for (const SpringDamper& spring : system.springs) {
        for (const Anchor& end : {spring.function.from, spring.function.to}) stiffness[end.first] += spring.stiffness;
    }
    double squared = 0;
    for (std::size_t i = 0; i < expected_.size() && mechanismOf(scene_).coupling; ++i) {
        const std::size_t first = system.parts[i].first;
        const double lightness =
            1 - planeOf(scene_).solids[i].body.density.value_or(0) / planeOf(scene_).material.density;
        squared = std::max(squared, lightness * stiffness[first] * system.inverseMass[first]);
    }
    return std::sqrt(squared);
}

std::vector<SolidState> FluidCoupling::states() const {
    const MultibodySystem& system = world_->system();
    const State& state = world_->state();
    std::vector<SolidState> states;
    for (std::size_t i = 0; i < expected_.size(); ++i) {
        const RigidPart& part = system.parts[i];
        SolidState& solid = states.emplace_back(SolidState{part.poseIn(state), pairAt(state.velocity, part.first),
                                                           state.velocity[part.first + 2], part.center});
        if (!part.isFree) continue;
        solid.period = setup_.grid.period();
        if (mechanismOf(scene_).coupling) solid.inertia = tripleAt(system.mass, part.first);
        solid.impulse = owed_[i];
    }
    return states;
}

void FluidCoupling::findDrags(const Faces& velocity, const Grid* liquid, double dt) {
    const Material& material = planeOf(scene_).material;
    const MultibodySystem& system = world_->system();
    drags_.clear();
    if (!mechanismOf(scene_).coupling || system.particles.empty()) return;
    Grid crowd(setup_.cells);
    for (std::size_t i = 0; i < system.particles.size(); ++i) {
        const Vec2 position = setup_.wrapped(setup_.grid.toCells(pairAt(world_->state().position, 2 * i)));
        if (setup_.isOutside(position)) continue;
        const double wetness = liquid != nullptr ? wetShareAt(*liquid, position) : 1;
        const Vec2d flow = sample(velocity, position);
        const double slip = glm::distance(flow, pairAt(world_->state().velocity, 2 * i));
        // A cylinder's form drag, Cd rho r |slip|, and 2 pi mu, which is about Lamb's drag where the flow creeps.
        const Assembly::Particle& particle = system.particles[i];
        const double resistance =
            wetness * particle.dragCoefficient *
            (material.density * particle.radius * slip + 2 * std::numbers::pi * material.viscosity);
        drags_.push_back({2 * i, position, flow, resistance});
        scatter(crowd, position - cellMiddle, resistance);
    }
    // The fluid gives way too, so it never ends up overtaking what drags it.
    crowd.extend();
    const double cellMass = material.density * setup_.grid.spacing * setup_.grid.spacing;
    for (Drag& drag : drags_) drag.resistance /= 1 + dt * crowd.sample(drag.position - cellMiddle) / cellMass;
}

void FluidCoupling::advance(const GridFlow& flow, const Grid* liquid, double time, double dt) {
    const MultibodySystem& system = world_->system();
    world_->wrapAround();
    findDrags(flow.velocity(), liquid, dt);
    Coordinates load(system.size());
    Coordinates resistance(system.size());
    for (const Drag& drag : drags_) {
        addPair(load, drag.first, drag.resistance * drag.flow);
        addPair(resistance, drag.first, Vec2d(drag.resistance));
    }
    for (std::size_t i = 0; i < expected_.size(); ++i) setTriple(load, system.parts[i].first, expected_[i]);
    world_->setLoads(load, resistance);

    const Coordinates before = world_->state().position;
    report_ = {};
    for (double left = dt; left > 0;) {
        const double steps = scene_.solver.timeStep ? 1 : std::ceil(left / world_->longestStep());
        const double length = steps > 1 ? left / steps : left;
        world_->step(time + dt - left, length, report_, times_);
        left -= length;
    }

    const State& state = world_->state();
    for (Drag& drag : drags_)
        drag.impulse =
            drag.resistance * (dt * drag.flow - (pairAt(state.position, drag.first) - pairAt(before, drag.first)));
    for (std::size_t i = 0; i < expected_.size(); ++i) {
        owed_[i] = -dt * expected_[i];
        if (liquid != nullptr || !system.parts[i].isFree) continue;
        // Where the fluid fills the domain its pressure leaves its own weight out, and with that Archimedes' lift.
        const OutlineMoments moments = outlineMomentsOf(planeOf(scene_).solids[i].shape);
        const Vec2d lift = -planeOf(scene_).material.density * moments.area * Vec2d(scene_.gravity);
        owed_[i] += dt * Vec3d(lift, cross(system.parts[i].anchorAt(moments.center).armIn(state), lift));
    }
}

void FluidCoupling::push(Faces& velocity) const {
    const double cellMass = planeOf(scene_).material.density * setup_.grid.spacing * setup_.grid.spacing;
    for (int axis = 0; axis < 2; ++axis) {
        for (const Drag& drag : drags_)
            scatter(velocity[axis], drag.position - faceMiddle(axis), -drag.impulse[axis] / cellMass);
    }
}

LinkedBodies FluidCoupling::linkedBodies() {
    const MultibodySystem& system = world_->system();
    std::vector<bool> isHeld(system.size());
    for (const ConstraintFunction& function : system.constraints)
        isHeld[function.from.first] = isHeld[function.to.first] = true;
    LinkedBodies linked;
    std::vector<std::size_t> coordinates;
    for (std::size_t i = 0; i < expected_.size() && mechanismOf(scene_).coupling; ++i) {
        const RigidPart& part = system.parts[i];
        if (!part.isFree || !isHeld[part.first]) continue;
        linked.solids.push_back(i);
        coordinates.insert(coordinates.end(), {part.first, part.first + 1, part.first + 2});
    }
    for (const Coordinates& changes : world_->responsesAt(coordinates)) {
        Triples& response = linked.responses.emplace_back();
        for (const std::size_t solid : linked.solids) response.push_back(tripleAt(changes, system.parts[solid].first));
    }
    return linked;
}

void FluidCoupling::finish(const Triples& impulses, double dt) {
    Coordinates all(world_->system().size());
    for (std::size_t i = 0; i < impulses.size(); ++i) {
        setTriple(all, world_->system().parts[i].first, impulses[i]);
        expected_[i] += impulses[i] / dt;
    }
    world_->applyImpulses(std::move(all));
}

}  // namespace spindrift::mechanics
