#include "core/mechanics/fluid_coupling.h"

#include <numbers>

#include "core/geometry/outline_moments.h"

namespace spindrift {
namespace {

constexpr double bodyCells = 0.8;  // that a body may cross in a step

Vec3d tripleAt(const Coordinates& values, std::size_t first) {
    return {pairAt(values, first), values[first + 2]};
}

void setTriple(Coordinates& values, std::size_t first, const Vec3d& triple) {
    for (int k = 0; k < 3; ++k) values[first + k] = triple[k];
}

/// The reverse of sampling, so the total is kept. What falls beyond a wall is the wall's.
void scatter(Grid& grid, const Vec2& place, double amount) {
    const Grid::Spot spot = grid.locate(place);
    walkNodes(Node(0), Node(2), [&](const Node& corner) {
        const Node node = grid.extent().wrapped(spot.node + corner);
        const Vec2 weights = glm::mix(1.0F - spot.share, spot.share, Vec2(corner));
        if (grid.extent().contains(node)) grid[node] += weights.x * weights.y * static_cast<float>(amount);
    });
}

}  // namespace

FluidCoupling::FluidCoupling(const Scene& scene, MechanicalWorld& world)
    : scene_(scene), setup_(scene), world_(&world), expected_(scene.plane.solids.size(), Vec3d(0)), owed_(expected_) {}

void FluidCoupling::retune(const Scene& scene) {
    scene_ = scene;
    setup_.retune(scene);
    if (!scene.mechanism.coupling) std::ranges::fill(expected_, Vec3d(0));
}

double FluidCoupling::longestStep() const {
    double speed = 0;
    for (const RigidPart& part : world_->machine().parts) {
        const Vec3d rates = tripleAt(world_->phase().rate, part.first);
        if (part.isFree) speed = std::max(speed, glm::length(Vec2d(rates)) + std::abs(rates.z) * part.reach);
    }
    return std::min(bodyCells, scene_.solver.cfl) * setup_.grid.spacing / speed;
}

std::vector<SolidState> FluidCoupling::states() const {
    const Machine& machine = world_->machine();
    const Phase& phase = world_->phase();
    std::vector<SolidState> states;
    for (std::size_t i = 0; i < expected_.size(); ++i) {
        const RigidPart& part = machine.parts[i];
        SolidState& state = states.emplace_back(
            SolidState{part.poseIn(phase), pairAt(phase.rate, part.first), phase.rate[part.first + 2], part.center});
        if (!part.isFree) continue;
        state.period = setup_.grid.middles().period;
        if (scene_.mechanism.coupling) state.inertia = tripleAt(machine.mass, part.first);
        state.impulse = owed_[i];
    }
    return states;
}

void FluidCoupling::findDrags(const Faces& velocity, const Grid* liquid, double dt) {
    const Material& material = scene_.plane.material;
    const Machine& machine = world_->machine();
    drags_.clear();
    if (!scene_.mechanism.coupling || machine.particles.empty()) return;
    Grid crowd(setup_.cells);
    for (std::size_t i = 0; i < machine.particles.size(); ++i) {
        const Vec2 place = setup_.wrapped(setup_.grid.toCells(pairAt(world_->phase().place, 2 * i)));
        if (glm::clamp(place, Vec2(0), Vec2(setup_.cells.size)) != place) continue;
        const double wetness =
            liquid != nullptr ? std::clamp(2 * liquid->sample(place - cellMiddle) - 0.5F, 0.0F, 1.0F) : 1;
        const Vec2d flow = sample(velocity, place);
        const double slip = glm::distance(flow, pairAt(world_->phase().rate, 2 * i));
        // A cylinder's form drag, and about Lamb's drag where the flow creeps.
        const Assembly::Particle& particle = machine.particles[i];
        const double resistance =
            wetness * particle.dragCoefficient *
            (material.density * particle.radius * slip + 2 * std::numbers::pi * material.viscosity);
        drags_.push_back({2 * i, place, flow, resistance});
        scatter(crowd, place - cellMiddle, resistance);
    }
    // The fluid gives way too, so it never ends up overtaking what drags it.
    crowd.extend();
    const double cellMass = material.density * setup_.grid.spacing * setup_.grid.spacing;
    for (Drag& drag : drags_) drag.resistance /= 1 + dt * crowd.sample(drag.place - cellMiddle) / cellMass;
}

void FluidCoupling::advance(const GridFlow& flow, const Grid* liquid, double time, double dt) {
    const Machine& machine = world_->machine();
    world_->wrapAround();
    findDrags(flow.velocity(), liquid, dt);
    Coordinates load(machine.size());
    Coordinates resistance(machine.size());
    for (const Drag& drag : drags_) {
        addPair(load, drag.first, drag.resistance * drag.flow);
        addPair(resistance, drag.first, Vec2d(drag.resistance));
    }
    for (std::size_t i = 0; i < expected_.size(); ++i) setTriple(load, machine.parts[i].first, expected_[i]);
    world_->expose(load, resistance);

    const Coordinates before = world_->phase().place;
    report_ = {};
    for (double left = dt; left > 0;) {
        const double steps = scene_.solver.timeStep ? 1 : std::ceil(left / world_->longestStep());
        const double length = steps > 1 ? left / steps : left;
        world_->step(time + dt - left, length, report_, times_);
        left -= length;
    }

    const Phase& phase = world_->phase();
    for (Drag& drag : drags_)
        drag.impulse =
            drag.resistance * (dt * drag.flow - (pairAt(phase.place, drag.first) - pairAt(before, drag.first)));
    for (std::size_t i = 0; i < expected_.size(); ++i) {
        owed_[i] = -dt * expected_[i];
        if (liquid != nullptr || !machine.parts[i].isFree) continue;
        // Where the fluid fills the domain its pressure leaves its own weight out, and with that Archimedes' lift.
        const OutlineMoments moments = outlineMomentsOf(scene_.plane.solids[i].shape);
        const Vec2d lift = -scene_.plane.material.density * moments.area * Vec2d(scene_.gravity);
        owed_[i] += dt * Vec3d(lift, cross(machine.parts[i].lugAt(moments.center).armIn(phase), lift));
    }
}

void FluidCoupling::push(Faces& velocity) const {
    const double cellMass = scene_.plane.material.density * setup_.grid.spacing * setup_.grid.spacing;
    for (int axis = 0; axis < 2; ++axis) {
        for (const Drag& drag : drags_)
            scatter(velocity[axis], drag.place - faceMiddle(axis), -drag.impulse[axis] / cellMass);
    }
}

void FluidCoupling::finish(const std::vector<SolidState>& states, double dt) {
    Coordinates impulses(world_->machine().size());
    for (std::size_t i = 0; i < states.size(); ++i) {
        const std::size_t first = world_->machine().parts[i].first;
        const Vec3d change = Vec3d(states[i].velocity, states[i].spin) - tripleAt(world_->phase().rate, first);
        setTriple(impulses, first, states[i].inertia * change);
        expected_[i] += states[i].inertia * change / dt;
    }
    world_->kick(impulses);
}

}  // namespace spindrift
