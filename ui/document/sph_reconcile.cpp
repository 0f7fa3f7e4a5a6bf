#include "ui/document/sph_toolkit.h"

namespace spindrift {
namespace {

void reconcile(const Emitter& before, Emitter& after) {
    keepNewer(before.speed.has_value(), after.speed, after.flowRate);
    if (!after.radius || !(after.width || after.height)) return;
    if (before.radius) {
        after.width = after.width.value_or(2 * *after.radius);
        after.height = after.height.value_or(2 * *after.radius);
        after.radius.reset();
    } else {
        after.width = after.height = std::nullopt;
    }
}

/// A material that was edited goes to every fluid and emitter, and new ones get the scene's.
void shareMaterial(const Scene& before, Scene& after) {
    if (before.fluids.empty() && before.emitters.empty()) return;
    std::optional<Material> shared;
    const auto findChange = [&](const auto& older, const auto& newer) {
        if (newer.size() > older.size()) shared = materialOf(before);
        for (std::size_t i = 0; i < older.size() && older.size() == newer.size(); ++i) {
            if (older[i].material == newer[i].material) continue;
            shared = newer[i].material;
            if (shared->preset == older[i].material.preset) shared->preset.clear();  // one of its numbers changed
        }
    };
    findChange(before.fluids, after.fluids);
    findChange(before.emitters, after.emitters);
    if (!shared) return;
    for (Fluid& fluid : after.fluids) fluid.material = *shared;
    for (Emitter& emitter : after.emitters) emitter.material = *shared;
}

}  // namespace

void reconcileSph(const Scene& before, Scene& after) {
    keepNewer(before.spacing.has_value(), after.spacing, after.particles);
    shareMaterial(before, after);
    reconcileSolids(before.solids, after.solids, after.probes);
    for (std::size_t i = 0; i < after.emitters.size() && after.emitters.size() == before.emitters.size(); ++i)
        reconcile(before.emitters[i], after.emitters[i]);
    for (std::size_t i = 0; i < after.solids.size() && after.solids.size() == before.solids.size(); ++i) {
        if (before.solids[i].density && !after.solids[i].density) after.solids[i].velocity.reset();
    }
}

}  // namespace spindrift
