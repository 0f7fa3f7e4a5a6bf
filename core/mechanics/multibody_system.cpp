#include "core/mechanics/multibody_system.h"

#include <cmath>
#include <numeric>

#include "core/grid/model/plane_grid.h"

namespace spindrift::mechanics {
namespace {

/// A slab behind each side that is a wall.
std::vector<Outline> wallsOf(const Scene& scene) {
    std::vector<Outline> walls;
    if (!scene.domain && !scene.can().hasCells) return walls;
    const Bounds room = scene.can().hasCells ? planeGridOf(scene).bounds() : planeDomainOf(scene);
    for (int side = 0; side < 4; ++side) {
        if (!planeOf(scene).sides.at(side).isWall()) continue;
        const int axis = side / 2;
        Bounds slab = room.grown(largest(room.size()));
        (side % 2 == 0 ? slab.max : slab.min)[axis] = (side % 2 == 0 ? room.min : room.max)[axis];
        walls.emplace_back(BoxShape{slab.min, slab.max});
    }
    return walls;
}

void append(Coordinates& values, std::initializer_list<double> more) {
    values.insert(values.end(), more);
}

}  // namespace

Pose RigidPart::poseIn(const State& state) const {
    return {rotationAbout({0, 0, state.position[first + 2]}), {anchorAt(Vec2d(0)).positionIn(state), 0}};
}

MultibodySystem::MultibodySystem(const Scene& scene) {
    Assembly assembly(scene);
    particles = std::move(assembly.particles);
    clothSprings = std::move(assembly.clothSprings);
    for (const Assembly::Particle& particle : particles) {
        append(start.position, {particle.position.x, particle.position.y});
        append(start.velocity, {particle.velocity.x, particle.velocity.y});
        append(mass, {particle.mass, particle.mass});
    }
    const double spacing = planeGridOf(scene).spacing;
    for (const PlaneSolid& solid : planeOf(scene).solids) addPart(solid, spacing);
    parts.push_back(
        {.pieces = wallsOf(scene), .first = static_cast<std::uint32_t>(size()), .friction = BodySettings{}.friction});
    for (Coordinates* values : {&start.position, &start.velocity, &mass}) append(*values, {0, 0, 0});
    for (const double one : mass) inverseMass.push_back(one > 0 ? 1 / one : 0);
    load = resistance = Coordinates(size());

    using Kind = ConstraintFunction::Kind;
    for (const auto& [from, to, length, stiffness, damping] : assembly.linearSprings)
        springs.push_back({{Kind::Distance, anchorOf(from), anchorOf(to), length}, stiffness, damping});
    for (const auto& [ends, angle, stiffness, damping] : assembly.torsionSprings) {
        const auto at = [&](std::size_t particle) { return anchorOf({Attachment::Kind::Particle, particle}); };
        springs.push_back({{Kind::Angle, at(ends[0]), at(ends[2]), angle, {}, at(ends[1]).first}, stiffness, damping});
    }
    // The scene's own come after those of the chains and cloths.
    const Mechanism& mechanism = mechanismOf(scene);
    for (std::size_t i = assembly.linearSprings.size() - mechanism.springs.size(); i < assembly.linearSprings.size();
         ++i)
        links.push_back({true, i, 1, true});
    for (std::size_t i = 0; i < assembly.joints.size(); ++i) {
        const std::size_t first = constraints.size();
        addJoint(assembly.joints[i]);
        if (i + mechanism.constraints.size() >= assembly.joints.size())
            links.push_back({false, first, constraints.size() - first, assembly.joints[i].type == ConstraintKind::Rod});
    }
}

void MultibodySystem::addPart(const PlaneSolid& solid, double spacing) {
    const OutlineMoments moments = outlineMomentsOf(solid.shape);
    const BodySettings& body = solid.body;
    const Vec3d center(centerOfMassOf(solid), 0);
    const Bounds box = extentOf(solid.shape);
    parts.push_back({piecesOf(solid.shape, spacing), center, static_cast<std::uint32_t>(size()),
                     body.density.has_value(), moments.thickness,
                     glm::length(glm::max(box.max - center, center - box.min)), body.friction, body.restitution});
    const Pose pose = solid.poseAt(0);
    const Vec3d velocity = body.velocity.value_or(Vec3d(0));
    const double weight = body.density.value_or(0) * moments.area;
    append(start.position, {pose.toWorld(center).x, pose.toWorld(center).y, angleBetween({1, 0}, pose.rotation[0])});
    append(start.velocity, {velocity.x, velocity.y, glm::radians(body.spin.value_or(0))});
    append(mass, {weight, weight, weight * moments.gyration});
}

void MultibodySystem::addJoint(const Assembly::Joint& joint) {
    const auto add = [&](ConstraintFunction::Kind kind, const Vec2d& direction) {
        constraints.push_back({kind, anchorOf(joint.from), anchorOf(joint.to), 0, direction});
        constraints.back().rest = constraints.back().evaluate(start).c;
    };
    if (joint.type == ConstraintKind::Pin) {
        add(ConstraintFunction::Kind::Offset, {1, 0});
        add(ConstraintFunction::Kind::Offset, {0, 1});
    } else if (joint.type == ConstraintKind::Line) {
        add(ConstraintFunction::Kind::Offset, leftPerp(glm::normalize(joint.direction)));
    } else {
        add(ConstraintFunction::Kind::Distance, {});
    }
}

Anchor MultibodySystem::anchorOf(const Attachment& attachment) const {
    if (attachment.kind == Attachment::Kind::Particle) return {static_cast<std::uint32_t>(2 * attachment.index)};
    return (attachment.kind == Attachment::Kind::Solid ? parts[attachment.index] : ground()).anchorAt(attachment.point);
}

void MultibodySystem::findForces(const State& state, Coordinates& forces) const {
    forces.resize(size());
    for (std::size_t i = 0; i < size(); ++i) forces[i] = load[i] - resistance[i] * state.velocity[i];
    for (const ClothSpring& spring : clothSprings) {
        const Stretch stretch(spring, state);
        const double rate =
            glm::dot(stretch.along, pairAt(state.velocity, stretch.to) - pairAt(state.velocity, stretch.from));
        const Vec2d pull =
            (spring.stiffness * (stretch.length - spring.length) + spring.damping * rate) * stretch.along;
        addPair(forces, stretch.from, pull);
        addPair(forces, stretch.to, -pull);
    }
    for (const auto* list : {&springs, &mouseSprings}) {
        for (const SpringDamper& spring : *list) {
            const ConstraintValue value = spring.function.evaluate(state);
            value.jacobian.addTo(forces, -spring.tensionOf(value));
        }
    }
}

double MultibodySystem::kineticEnergy(const State& state) const {
    double twice = 0;
    for (std::size_t i = 0; i < size(); ++i) twice += mass[i] * state.velocity[i] * state.velocity[i];
    return twice / 2;
}

double MultibodySystem::elasticEnergy(const State& state) const {
    double twice = 0;
    for (const ClothSpring& spring : clothSprings)
        twice += spring.stiffness * std::pow(Stretch(spring, state).length - spring.length, 2);
    for (const SpringDamper& spring : springs)
        twice += spring.stiffness * std::pow(spring.function.evaluate(state).c, 2);
    return twice / 2;
}

Coordinates MultibodySystem::linkedMasses() const {
    std::vector<std::size_t> leaders(size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](std::size_t member) {
        while (leaders[member] != member) member = leaders[member] = leaders[leaders[member]];
        return member;
    };
    const auto join = [&](std::size_t first, std::size_t second) {
        if (mass[first] > 0 && mass[second] > 0) leaders[leaderOf(first)] = leaderOf(second);
    };
    for (const ClothSpring& spring : clothSprings) join(std::size_t{2} * spring.from, std::size_t{2} * spring.to);
    for (const SpringDamper& spring : springs) join(spring.function.from.first, spring.function.to.first);
    for (const ConstraintFunction& function : constraints) join(function.from.first, function.to.first);
    Coordinates totals(size());
    for (std::size_t i = 0; i < size(); ++i) totals[leaderOf(i)] += mass[i];
    for (std::size_t i = 0; i < size(); ++i) totals[i] = totals[leaderOf(i)];
    return totals;
}

}  // namespace spindrift::mechanics
