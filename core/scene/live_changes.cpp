#include "core/scene/live_changes.h"

#include <algorithm>

#include "core/base/overloaded.h"
#include "core/scene/plane_checks.h"

namespace spindrift {
namespace {

template <class Part>
void takeLive(Part& running, Part& edited) {
    const Parameters targets = running.parameters();
    const Parameters sources = edited.parameters();
    for (std::size_t i = 0; i < targets.size(); ++i) {
        if (targets[i].applies != Applies::Live) continue;
        const Parameter::Target& source = sources[i].target;
        std::visit(Overloaded{[&](const Choice& choice) { choice.set(std::get<Choice>(source).get()); },
                              [&]<class Value>(Value* value) { *value = *std::get<Value*>(source); }},
                   targets[i].target);
    }
}

template <class Object>
void takeLiveOfEach(std::vector<Object>& running, std::vector<Object>& edited) {
    if (running.size() != edited.size()) return;
    for (std::size_t i = 0; i < running.size(); ++i) {
        takeLive(running[i], edited[i]);
        running[i].name = edited[i].name;
    }
}

/// Paint is added to the running fluid, and all that stands around the fluid is simply replaced.
void takeLive(PlaneScene& running, const Scene& edited) {
    const PlaneScene& plane = edited.plane;
    PlaneScene live = plane;
    std::tie(live.freeSurface, live.cells, live.disturbance) =
        std::tie(running.freeSurface, running.cells, running.disturbance);
    if (!paintedSince(running.fluids, plane.fluids)) live.fluids = running.fluids;
    if (!paintedSince(running.patches, plane.patches)) live.patches = running.patches;
    const auto periodicOf = [](const PlaneScene& one) {
        return std::pair(one.sides[0].type == SideKind::Periodic, one.sides[2].type == SideKind::Periodic);
    };
    if (periodicOf(live) != periodicOf(running)) live.sides = running.sides;
    if (live.freeSurface == plane.freeSurface && planeErrorsOf(edited).empty()) running = std::move(live);
}

}  // namespace

Scene withLiveChanges(Scene running, Scene edited) {
    if (running.engine != edited.engine) return running;
    if (running.isPlane()) takeLive(running.plane, edited);
    takeLive(running, edited);
    takeLive(running.solver, edited.solver);
    running.name = edited.name;
    running.description = edited.description;
    running.view = edited.view;
    const std::vector<Solid> solids = running.solids;
    takeLiveOfEach(running.fluids, edited.fluids);
    takeLiveOfEach(running.solids, edited.solids);
    takeLiveOfEach(running.emitters, edited.emitters);
    takeLiveOfEach(running.drains, edited.drains);
    for (Probe& probe : running.probes) {
        const auto solid = std::ranges::find(solids, probe.solid, &Solid::name);
        if (!probe.solid.empty() && solid != solids.end()) probe.solid = running.solids[solid - solids.begin()].name;
    }
    return running;
}

}  // namespace spindrift
