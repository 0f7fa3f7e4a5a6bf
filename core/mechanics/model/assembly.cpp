#include "core/mechanics/model/assembly.h"

#include <fmt/format.h>

#include <cmath>

#include "core/base/text.h"
#include "core/grid/model/plane_grid.h"
#include "core/scene/probe_columns.h"

namespace spindrift::mechanics {
namespace {

constexpr double defaultRadius = 0.012;  // of the domain's longer side

Attachment onParticle(std::size_t index) {
    return {Attachment::Kind::Particle, index};
}

std::optional<std::size_t> indexIn(std::string_view text, int count) {
    const double index = text == "end" ? count - 1 : parseNumber(text).value_or(-1);
    if (index < 0 || index >= count || index != std::trunc(index)) return std::nullopt;
    return static_cast<std::size_t>(index);
}

bool isPinned(const Cloth& cloth, int column, int row) {
    const bool onTop = row == 0;
    const bool onLeft = column == 0;
    const std::array byKind{false, onTop && (onLeft || column == cloth.columns - 1), onTop,
                            onLeft && (onTop || row == cloth.rows - 1), onLeft};
    return byKind.at(static_cast<std::size_t>(cloth.pinned));
}

}  // namespace

Vec2d Attachment::positionIn(std::span<const Vec3> particles, std::span<const Pose> poses) const {
    if (kind == Kind::Particle) return particles[index];
    return kind == Kind::Solid ? Vec2d(poses[index].toWorld({point, 0})) : point;
}

Assembly::Assembly(const Scene& scene) {
    const Mechanism& mechanism = mechanismOf(scene);
    for (const PlaneSolid& solid : planeOf(scene).solids) {
        solids_.emplace(solid.name, Attachment{Attachment::Kind::Solid, poses_.size(), centerOfMassOf(solid)});
        poses_.push_back(solid.poseAt(0));
    }
    if (pointMassCountOf(mechanism) > mostPointMasses) return;
    const double radius = defaultRadiusOf(scene);
    for (const PointMass& particle : mechanism.particles) {
        groups_.emplace(particle.name, Group{particles.size()});
        addParticle(particle.position, particle.properties, 1, radius);
    }
    for (const Chain& chain : mechanism.chains) addChain(chain, radius / 2);
    for (const Cloth& cloth : mechanism.cloths) addCloth(cloth);
    groups_.erase("");
    addLinks(mechanism);
}

void Assembly::addParticle(const Vec2d& position, const ParticleProperties& properties, double share, double radius) {
    particles.push_back({position, properties.velocity, share * properties.mass, properties.radius.value_or(radius),
                         properties.dragCoefficient});
}

void Assembly::addChain(const Chain& chain, double radius) {
    const std::size_t first = chainStarts.emplace_back(particles.size());
    groups_.emplace(chain.name, Group{first, chain.links + 1});
    const std::vector<Vec2d> nodes = nodesOf(chain);
    const double link = glm::distance(nodes[0], nodes[1]);
    const auto weightOf = [&](int node) { return std::pow(chain.taper, static_cast<double>(node) / chain.links); };
    double total = 0;
    for (int node = 0; node <= chain.links; ++node) total += weightOf(node);
    for (int node = 0; node <= chain.links; ++node) {
        const std::size_t own = particles.size();
        addParticle(nodes[node], chain.properties, weightOf(node) / total, std::min(radius, link / 2));
        if (node == 0) continue;
        if (const auto stiffness = chain.stiffness) {
            linearSprings.push_back(
                {onParticle(own - 1), onParticle(own), link, *stiffness, chain.damping * *stiffness});
        } else {
            joints.push_back({ConstraintKind::Rod, onParticle(own - 1), onParticle(own)});
        }
        if (node > 1 && chain.bending > 0)
            torsionSprings.push_back({{own - 2, own - 1, own}, 0, chain.bending, chain.damping * chain.bending});
    }
    if (chain.pinned == ChainPins::Start || chain.pinned == ChainPins::Both) pin(onParticle(first), chain.solid);
    if (chain.pinned == ChainPins::End || chain.pinned == ChainPins::Both)
        pin(onParticle(particles.size() - 1), chain.solid);
}

void Assembly::addCloth(const Cloth& cloth) {
    const std::size_t first = clothStarts.emplace_back(particles.size());
    groups_.emplace(cloth.name, Group{first, cloth.columns, cloth.rows});
    const Vec2d pitch = Vec2d(cloth.max - cloth.min) / Vec2d(cloth.columns - 1, cloth.rows - 1);
    // Structural, shear and bending springs (Provot 1995), each to a particle that is already there.
    const std::array<std::pair<glm::ivec2, double>, 6> reaches{{{{1, 0}, 1},
                                                                {{0, 1}, 1},
                                                                {{1, 1}, cloth.shear},
                                                                {{-1, 1}, cloth.shear},
                                                                {{2, 0}, cloth.bending},
                                                                {{0, 2}, cloth.bending}}};
    for (int i = 0; i < cloth.columns * cloth.rows; ++i) {
        const glm::ivec2 node(i % cloth.columns, i / cloth.columns);
        addParticle({cloth.min.x + node.x * pitch.x, cloth.max.y - node.y * pitch.y}, cloth.properties,
                    1.0 / (cloth.columns * cloth.rows), std::min(pitch.x, pitch.y) / 2);
        if (isPinned(cloth, node.x, node.y)) pin(onParticle(first + i), cloth.solid);
        for (const auto& [reach, share] : reaches) {
            const glm::ivec2 other = node - reach;
            const double stiffness = share * cloth.stiffness;
            if (other.x < 0 || other.y < 0 || other.x >= cloth.columns || stiffness == 0) continue;
            const auto base = static_cast<std::uint32_t>(first);
            clothSprings.push_back({base + other.y * cloth.columns + other.x, base + i,
                                    glm::length(pitch * Vec2d(reach)), stiffness, cloth.damping * stiffness});
        }
    }
}

void Assembly::addLinks(const Mechanism& mechanism) {
    for (const Spring& spring : mechanism.springs) {
        const auto from = find(spring.from);
        const auto to = find(spring.to);
        if (!from || !to) continue;
        linearSprings.push_back({*from, *to, spring.length.value_or(glm::distance(startOf(*from), startOf(*to))),
                                 spring.stiffness, spring.damping});
    }
    for (const AngularSpring& spring : mechanism.angularSprings) {
        const std::array ends{find({spring.from}), find({spring.via}), find({spring.to})};
        if (!std::ranges::all_of(ends, [](auto& end) { return end && end->kind == Attachment::Kind::Particle; }))
            continue;
        const double start = angleBetween(startOf(*ends[1]) - startOf(*ends[0]), startOf(*ends[2]) - startOf(*ends[1]));
        torsionSprings.push_back({{ends[0]->index, ends[1]->index, ends[2]->index},
                                  spring.angle ? glm::radians(*spring.angle) : start,
                                  spring.stiffness,
                                  spring.damping});
    }
    for (const Constraint& constraint : mechanism.constraints) {
        const auto from = find(constraint.from);
        if (!from) continue;
        if (constraint.type == ConstraintKind::Pin) {
            pin(*from, constraint.to.object);
        } else if (constraint.type != ConstraintKind::Rod) {
            const Vec2d point = constraint.type == ConstraintKind::Circle ? Vec2d(constraint.center) : startOf(*from);
            joints.push_back({constraint.type, *from, {.point = point}, constraint.direction});
        } else if (const auto to = find(constraint.to)) {
            joints.push_back({constraint.type, *from, *to});
        }
    }
}

void Assembly::pin(const Attachment& held, const std::string& solid) {
    const auto holder = find({solid, Vec3d(startOf(held), 0)});
    if (!holder) return;
    joints.push_back({ConstraintKind::Pin, held, *holder});
    if (held.kind == Attachment::Kind::Particle) particles[held.index].isPinned = true;
}

std::optional<Attachment> Assembly::find(const LinkEnd& end) const {
    std::string_view name = end.object;
    if (name.empty()) return end.point ? std::optional(Attachment{.point = *end.point}) : std::nullopt;
    if (const auto solid = solids_.find(name); solid != solids_.end()) {
        Attachment attachment = solid->second;
        if (end.point) attachment.point = poses_[attachment.index].toLocal(*end.point);
        return attachment;
    }
    for (std::vector<std::string_view> numbers; numbers.size() <= 2;) {
        if (const auto found = groups_.find(name); found != groups_.end()) {
            const Group& group = found->second;
            if (std::ssize(numbers) != std::min(group.columns, 1) + std::min(group.rows, 1)) return std::nullopt;
            const auto column = group.columns > 0 ? indexIn(numbers.back(), group.columns) : 0;
            const auto row = group.rows > 0 ? indexIn(numbers.front(), group.rows) : 0;
            if (!column || !row) return std::nullopt;
            return onParticle(group.first + *row * group.columns + *column);
        }
        const std::size_t dot = name.rfind('.');
        if (dot == std::string_view::npos) break;
        numbers.push_back(name.substr(dot + 1));
        name = name.substr(0, dot);
    }
    return std::nullopt;
}

std::string Assembly::nameOf(std::size_t particle) const {
    for (const auto& [name, group] : groups_) {
        const std::size_t columns = std::max(group.columns, 1);
        const std::size_t offset = particle - group.first;
        if (particle < group.first || offset >= columns * std::max(group.rows, 1)) continue;
        if (group.rows > 0) return fmt::format("{}.{}.{}", name, offset % columns, offset / columns);
        return group.columns > 0 ? fmt::format("{}.{}", name, offset) : name;
    }
    return {};
}

Vec2d Assembly::startOf(const Attachment& attachment) const {
    return attachment.kind == Attachment::Kind::Particle ? particles[attachment.index].position
                                                         : attachment.positionIn({}, poses_);
}

double pointMassCountOf(const Mechanism& mechanism) {
    auto count = static_cast<double>(mechanism.particles.size());
    for (const Chain& chain : mechanism.chains) count += chain.links + 1;
    for (const Cloth& cloth : mechanism.cloths) count += cloth.columns * cloth.rows;
    return count;
}

LinkEnd probedEndOf(const Probe& probe, const Scene& scene) {
    const Mechanism& mechanism = mechanismOf(scene);
    const std::optional<std::size_t> link = linkOf(probe, scene);
    if (!link || probe.position) return {probe.particle};
    if (*link < mechanism.springs.size()) return mechanism.springs[*link].to;
    const Constraint& constraint = mechanism.constraints[*link - mechanism.springs.size()];
    return constraint.type == ConstraintKind::Rod ? constraint.to : constraint.from;
}

double defaultRadiusOf(const Scene& scene) {
    return defaultRadius * largest(planeGridOf(scene).bounds().size());
}

Vec2d centerOfMassOf(const PlaneSolid& solid) {
    return solid.body.centerOfMass ? Vec2d(*solid.body.centerOfMass) : outlineMomentsOf(solid.shape).center;
}

std::vector<Vec2d> nodesOf(const Chain& chain) {
    const double span = glm::distance(chain.from, chain.to);
    const Vec2d along = span > 0 ? Vec2d(chain.to - chain.from) / span : Vec2d(1, 0);
    const Vec2d down = along.x > 0 ? -leftPerp(along) : leftPerp(along);
    // With an odd count, the middle link lies along the span.
    const int legs = chain.links / 2;
    const double link = std::max(chain.length.value_or(span), span) / chain.links;
    const double forward = legs > 0 ? (span - chain.links % 2 * link) / (2 * legs) : 0;
    const double drop = chain.length ? std::sqrt(std::max(link * link - forward * forward, 0.0)) : 0;
    std::vector<Vec2d> nodes;
    for (int node = 0; node <= chain.links; ++node) {
        const double steps = std::min(node, chain.links - node);
        nodes.push_back(steps * drop * down + (node <= legs ? Vec2d(chain.from) + steps * forward * along
                                                            : Vec2d(chain.to) - steps * forward * along));
    }
    return nodes;
}

Bounds playroomOf(const Scene& scene) {
    const Mechanism& mechanism = mechanismOf(scene);
    Bounds box;
    const auto includeEnds = [&](const auto& link) {
        for (const LinkEnd* end : {&link.from, &link.to}) {
            if (end->point) box.include(*end->point);
        }
    };
    for (const PointMass& particle : mechanism.particles)
        box.include(Bounds{particle.position, particle.position}.grown(particle.properties.radius.value_or(0)));
    for (const Chain& chain : mechanism.chains) {
        for (const Vec2d& node : nodesOf(chain)) box.include(Vec3d(node, 0));
    }
    for (const Cloth& cloth : mechanism.cloths) box.include(Bounds{cloth.min, cloth.max});
    for (const PlaneSolid& solid : planeOf(scene).solids) box.include(extentOf(solid.shape, solid.poseAt(0)));
    std::ranges::for_each(mechanism.springs, includeEnds);
    for (const Constraint& constraint : mechanism.constraints) {
        includeEnds(constraint);
        if (constraint.type == ConstraintKind::Circle) box.include(constraint.center);
    }
    if (box.empty()) return box;
    const double size = largest(box.size());
    box = box.grown(size > 0 ? 1.1 * size : 1);
    box.min.z = box.max.z = 0;
    return box;
}

double launchSpeedOf(const Scene& scene) {
    double speed = 0;
    forEachList(mechanismOf(scene), [&](const char* /*key*/, const auto& objects) {
        for (const auto& object : objects) {
            if constexpr (requires { object.properties; })
                speed = std::max(speed, glm::length(object.properties.velocity));
        }
    });
    for (const PlaneSolid& solid : planeOf(scene).solids) {
        const double rim =
            glm::radians(solid.body.spin.value_or(0)) * std::sqrt(outlineMomentsOf(solid.shape).area) / 2;
        speed = std::max({speed, glm::length(solid.body.velocity.value_or(Vec3d(0))), std::abs(rim)});
    }
    return speed;
}

}  // namespace spindrift::mechanics
