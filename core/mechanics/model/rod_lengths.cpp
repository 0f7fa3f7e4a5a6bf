#include "core/mechanics/model/rod_lengths.h"

#include <set>

namespace spindrift::mechanics {
namespace {

using ParticleNames = std::set<std::string>;

/// The scene's own particles that move with one end of a rod, since other rods join them. None if that end is held.
ParticleNames hangingFrom(const LinkEnd& end, const Constraint& rod, const Mechanism& mechanism) {
    ParticleNames names;
    for (std::vector<std::string> waiting{end.object}; !waiting.empty();) {
        const std::string name = std::move(waiting.back());
        waiting.pop_back();
        if (name.empty() || std::ranges::count(mechanism.particles, name, &PointMass::name) == 0) return {};
        if (!names.insert(name).second) continue;
        for (const Constraint& other : mechanism.constraints) {
            if (&other == &rod || (other.from.object != name && other.to.object != name)) continue;
            if (other.type != ConstraintKind::Rod) return {};
            waiting.push_back(other.from.object == name ? other.to.object : other.from.object);
        }
    }
    const bool isLoop = names.contains(rod.from.object) && names.contains(rod.to.object);
    return isLoop ? ParticleNames() : names;
}

/// Particles move if they can, and else a fixed point does.
void lengthenRod(Constraint& rod, const Vec3d& growth, Mechanism& mechanism) {
    const std::array ends{std::pair(&rod.to, growth), std::pair(&rod.from, -growth)};
    for (const auto& [end, shift] : ends) {
        const ParticleNames names = hangingFrom(*end, rod, mechanism);
        for (PointMass& particle : mechanism.particles) {
            if (names.contains(particle.name)) particle.position += shift;
        }
        if (!names.empty()) return;
    }
    for (const auto& [end, shift] : ends) {
        if (!end->object.empty() || !end->point) continue;
        *end->point += shift;
        return;
    }
}

}  // namespace

std::optional<Vec2d> spanOfRod(const Constraint& rod, const Assembly& assembly) {
    const std::optional<Attachment> from = assembly.find(rod.from);
    const std::optional<Attachment> to = assembly.find(rod.to);
    return from && to ? std::optional(assembly.startOf(*to) - assembly.startOf(*from)) : std::nullopt;
}

bool hasItsLength(const Constraint& rod, const Assembly& assembly) {
    const std::optional<Vec2d> span = spanOfRod(rod, assembly);
    return !rod.length || (span && std::abs(glm::length(*span) - *rod.length) <= 1e-6 * *rod.length);
}

void fitRodLengths(Scene& scene) {
    std::optional<Assembly> assembly;
    for (Constraint& rod : mechanismOf(scene).constraints) {
        if (!rod.length) continue;
        if (!assembly) assembly.emplace(scene);
        const Vec2d span = spanOfRod(rod, *assembly).value_or(Vec2d(0));
        if (span == Vec2d(0) || hasItsLength(rod, *assembly)) continue;
        lengthenRod(rod, {*rod.length * glm::normalize(span) - span, 0}, mechanismOf(scene));
        assembly.reset();
    }
}

}  // namespace spindrift::mechanics
