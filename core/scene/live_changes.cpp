#include "core/scene/live_changes.h"

#include <algorithm>

#include "core/base/overloaded.h"
#include "core/scene/plane_checks.h"
#include "core/scene/plane_grid.h"

namespace spindrift {
namespace {

template <class Part>
void takeLive(Part& running, Part& edited) {
    const Parameters targets = running.parameters();
    const Parameters sources = edited.parameters();
    if (sources.size() != targets.size()) return;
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

/// All that stands around the fluid is simply replaced. So are the lists of paint, of which only new paint acts.
void takeLivePlane(Scene& scene, const Scene& edited) {
    const PlaneGrid grid = planeGridOf(scene);
    PlaneScene& running = scene.plane;
    const PlaneScene& plane = edited.plane;
    PlaneScene live = plane;
    std::tie(live.freeSurface, live.cells, live.disturbance) =
        std::tie(running.freeSurface, running.cells, running.disturbance);
    const auto periodicOf = [](const PlaneScene& one) {
        return std::pair(one.sides[0].type == SideKind::Periodic, one.sides[2].type == SideKind::Periodic);
    };
    if (periodicOf(live) != periodicOf(running)) live.sides = running.sides;
    if (edited.isMechanical()) {  // its solids have a state
        live.solids = running.solids;
        for (std::size_t i = 0; i < live.solids.size() && live.solids.size() == plane.solids.size(); ++i)
            live.solids[i].color = plane.solids[i].color;
    }
    if (live.freeSurface != plane.freeSurface || !planeErrorsOf(edited).empty()) return;
    std::swap(running, live);
    if (planeGridOf(scene) != grid) std::swap(running, live);  // a tank that stands for the domain has changed
}

/// Links go by names, so those stay.
void takeLive(Mechanism& running, Mechanism& edited) {
    takeLive(running.solver, edited.solver);
    const auto takeEach = [](auto& targets, auto& sources) {
        for (std::size_t i = 0; i < targets.size() && targets.size() == sources.size(); ++i)
            takeLive(targets[i], sources[i]);
    };
    takeEach(running.particles, edited.particles);
    takeEach(running.chains, edited.chains);
    takeEach(running.cloths, edited.cloths);
    takeEach(running.springs, edited.springs);
    takeEach(running.angularSprings, edited.angularSprings);
}

}  // namespace

Scene withLiveChanges(Scene running, Scene edited) {
    if (running.engine != edited.engine) return running;
    if (running.isPlane()) takeLivePlane(running, edited);
    if (running.isMechanical() && planeErrorsOf(edited).empty()) takeLive(running.mechanism, edited.mechanism);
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
