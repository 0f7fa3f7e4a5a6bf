#include "core/mechanics/machine.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/geometry/outline_moments.h"
#include "core/scene/plane_grid.h"

namespace spindrift {
namespace {

/// A slab behind each side that is a wall.
std::vector<Outline> wallsOf(const Scene& scene) {
    std::vector<Outline> walls;
    if (!scene.domain && !scene.hasGrid()) return walls;
    const Bounds room = scene.hasGrid() ? planeGridOf(scene).bounds() : planeDomainOf(scene);
    for (int side = 0; side < 4; ++side) {
        if (!scene.plane.sides.at(side).isWall()) continue;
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

Pose RigidPart::poseIn(const Phase& phase) const {
    return {turnAbout({0, 0, phase.place[first + 2]}), {lugAt(Vec2d(0)).placeIn(phase), 0}};
}

Machine::Machine(const Scene& scene) {
    Assembly assembly(scene);
    particles = std::move(assembly.particles);
    clothSprings = std::move(assembly.clothSprings);
    for (const Assembly::Particle& particle : particles) {
        append(start.place, {particle.position.x, particle.position.y});
        append(start.rate, {particle.velocity.x, particle.velocity.y});
        append(mass, {particle.mass, particle.mass});
    }
    const double spacing = planeGridOf(scene).spacing;
    for (const PlaneSolid& solid : scene.plane.solids) addPart(solid, spacing);
    parts.push_back(
        {.pieces = wallsOf(scene), .first = static_cast<std::uint32_t>(size()), .friction = BodySettings{}.friction});
    for (Coordinates* values : {&start.place, &start.rate, &mass}) append(*values, {0, 0, 0});
    for (const double one : mass) inverseMass.push_back(one > 0 ? 1 / one : 0);
    load = resistance = Coordinates(size());

    for (const Assembly::Coil& coil : assembly.coils)
        springs.push_back(
            {{Gauge::Kind::Distance, lugOf(coil.from), lugOf(coil.to), coil.length}, coil.stiffness, coil.damping});
    for (const Assembly::Bend& bend : assembly.bends) {
        const auto lug = [&](int k) { return lugOf({Attachment::Kind::Particle, bend.particles.at(k)}); };
        springs.push_back(
            {{Gauge::Kind::Angle, lug(0), lug(2), bend.angle, {}, lug(1).first}, bend.stiffness, bend.damping});
    }
    for (const Assembly::Tie& tie : assembly.ties) addTie(tie);
}

void Machine::addPart(const PlaneSolid& solid, double spacing) {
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
    append(start.place, {pose.toWorld(center).x, pose.toWorld(center).y, angleBetween({1, 0}, pose.turn[0])});
    append(start.rate, {velocity.x, velocity.y, glm::radians(body.spin.value_or(0))});
    append(mass, {weight, weight, weight * moments.gyration});
}

void Machine::addTie(const Assembly::Tie& tie) {
    const auto add = [&](Gauge::Kind kind, const Vec2d& direction) {
        Gauge& gauge = constraints.emplace_back(Gauge{kind, lugOf(tie.from), lugOf(tie.to), 0, direction});
        gauge.rest = gauge.read(start).excess;
    };
    if (tie.type == ConstraintKind::Pin) {
        add(Gauge::Kind::Offset, {1, 0});
        add(Gauge::Kind::Offset, {0, 1});
    } else if (tie.type == ConstraintKind::Line) {
        add(Gauge::Kind::Offset, leftOf(glm::normalize(tie.direction)));
    } else {
        add(Gauge::Kind::Distance, {});
    }
}

Lug Machine::lugOf(const Attachment& attachment) const {
    if (attachment.kind == Attachment::Kind::Particle) return {static_cast<std::uint32_t>(2 * attachment.index)};
    return (attachment.kind == Attachment::Kind::Solid ? parts[attachment.index] : ground()).lugAt(attachment.point);
}

void Machine::findForces(const Phase& phase, Coordinates& forces) const {
    forces.resize(size());
    for (std::size_t i = 0; i < size(); ++i) forces[i] = load[i] - resistance[i] * phase.rate[i];
    for (const ClothSpring& spring : clothSprings) {
        const Stretch stretch(spring, phase);
        const double rate = glm::dot(stretch.along, pairAt(phase.rate, stretch.to) - pairAt(phase.rate, stretch.from));
        const Vec2d pull =
            (spring.stiffness * (stretch.length - spring.length) + spring.damping * rate) * stretch.along;
        addPair(forces, stretch.from, pull);
        addPair(forces, stretch.to, -pull);
    }
    for (const auto* list : {&springs, &hand}) {
        for (const Elastic& spring : *list) {
            const GaugeReading reading = spring.gauge.read(phase);
            reading.gradient.addTo(forces, -spring.tensionOf(reading));
        }
    }
}

double Machine::kineticEnergy(const Phase& phase) const {
    double twice = 0;
    for (std::size_t i = 0; i < size(); ++i) twice += mass[i] * phase.rate[i] * phase.rate[i];
    return twice / 2;
}

double Machine::elasticEnergy(const Phase& phase) const {
    double twice = 0;
    for (const ClothSpring& spring : clothSprings)
        twice += spring.stiffness * std::pow(Stretch(spring, phase).length - spring.length, 2);
    for (const Elastic& spring : springs) twice += spring.stiffness * std::pow(spring.gauge.read(phase).excess, 2);
    return twice / 2;
}

Coordinates Machine::linkedMasses() const {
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
    for (const Elastic& spring : springs) join(spring.gauge.from.first, spring.gauge.to.first);
    for (const Gauge& gauge : constraints) join(gauge.from.first, gauge.to.first);
    Coordinates totals(size());
    for (std::size_t i = 0; i < size(); ++i) totals[leaderOf(i)] += mass[i];
    for (std::size_t i = 0; i < size(); ++i) totals[i] = totals[leaderOf(i)];
    return totals;
}

}  // namespace spindrift
