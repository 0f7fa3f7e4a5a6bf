#include "core/mechanics/link_gauges.h"

#include "core/scene/probe_columns.h"

namespace spindrift::mechanics {

LinkGauges::LinkGauges(const Scene& scene) {
    for (const Probe& probe : scene.probes) {
        if (const std::optional<std::size_t> link = linkOf(probe, scene)) impulses_.emplace(*link, 0);
    }
}

void LinkGauges::clear() {
    for (auto& [link, impulse] : impulses_) impulse = Vec2d(0);
}

void LinkGauges::addPulls(const MultibodySystem& system, const State& state, std::span<const double> pulls,
                          double factor) {
    for (auto& [link, impulse] : impulses_) {
        const LinkPlace& place = system.links[link];
        for (std::size_t row = place.first; row < place.first + place.count && !place.isSpring; ++row)
            impulse +=
                (place.holdsTo ? -factor : factor) * pulls[row] * system.constraints[row].evaluate(state).direction;
    }
}

void LinkGauges::addSprings(const MultibodySystem& system, const State& state, double seconds) {
    for (auto& [link, impulse] : impulses_) {
        if (!system.links[link].isSpring) continue;
        const SpringDamper& spring = system.springs[system.links[link].first];
        const ConstraintValue value = spring.function.evaluate(state);
        impulse -= seconds * spring.tensionOf(value) * value.direction;
    }
}

Anchor heldAnchorOf(const MultibodySystem& system, std::size_t link) {
    const LinkPlace& place = system.links[link];
    const ConstraintFunction& function =
        place.isSpring ? system.springs[place.first].function : system.constraints[place.first];
    return place.holdsTo ? function.to : function.from;
}

}  // namespace spindrift::mechanics
