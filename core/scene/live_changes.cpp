#include "core/scene/live_changes.h"

#include "core/base/overloaded.h"

namespace spindrift::inline scene {

void takeLive(const Parameters& targets, const Parameters& sources) {
    if (sources.size() != targets.size()) return;
    for (std::size_t i = 0; i < targets.size(); ++i) {
        if (targets[i].applies != Applies::Live) continue;
        const Parameter::Target& source = sources[i].target;
        std::visit(Overloaded{[&](const Choice& choice) { choice.set(std::get<Choice>(source).get()); },
                              [&](const Flags& flags) { *flags.bits = *std::get<Flags>(source).bits; },
                              [&]<class Value>(Value* value) { *value = *std::get<Value*>(source); }},
                   targets[i].target);
    }
}

Scene withLiveChanges(Scene running, Scene edited) {
    if (running.engine != edited.engine) return running;
    running.engine->takeLiveObjects(running, edited);
    running.engine->takeLook(running, edited);
    takeLive(running.parameters(), edited.parameters());
    takeLive(running.solverParameters(), edited.solverParameters());
    running.name = edited.name;
    running.description = edited.description;
    running.view = edited.view;
    return running;
}

}  // namespace spindrift::inline scene
