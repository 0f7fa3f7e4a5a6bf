#include "core/scene/scene.h"

#include <fmt/format.h>

#include "core/base/text.h"

namespace spindrift::inline scene {

// clang-format off
Parameter StepSettings::timeStepParameter() {
    return {.key = "time_step", .target = &timeStep, .label = "Fixed time step", .unit = "s", .range = positive,
            .applies = Applies::Live, .help = "Replaces the adaptive time step."};
}

Parameters WhitewaterSettings::parameters() {
    return {
        {.key = "amount", .target = &amount, .label = "Amount", .range = {0, 100},
         .help = "Multiplies the number of particles that trapped air and crests make."},
        {.key = "lifetime", .target = &lifetime, .label = "Lifetime", .unit = "s", .range = positive,
         .help = "Of foam, on average. By default six times the scene's depth over its speed."},
        {.key = "size", .target = &size, .label = "Size", .range = {0.1, 10},
         .help = "Multiplies their radii, which are about a tenth of the spacing."},
        {.key = "max_particles", .target = &mostParticles, .label = "Most particles", .range = {1, 2e7},
         .help = "No more than this exist at a time."},
    };
}

Parameters commonParameters(Scene& scene, std::string_view spacingHelp) {
    return {
        {.key = "name", .target = &scene.name, .label = "Name", .help = "Shown in the window's title."},
        {.key = "description", .target = &scene.description, .label = "Description", .help = "A line about the scene."},
        {.key = "duration", .target = &scene.duration, .label = "Duration", .unit = "s", .range = positive,
         .applies = Applies::Live, .help = "Simulated time. By default long enough for the fluid to cross the scene many times."},
        {.key = "average_from", .target = &scene.averageFrom, .label = "Average from", .unit = "s", .range = nonNegative,
         .applies = Applies::Live, .help = "When the statistics of the probes begin. Set it to after the flow has started up.",
         .whenEmpty = "the start"},
        {.key = "time_scale", .target = &scene.timeScale, .label = "Time scale", .range = {1e-9, 1e6},
         .applies = Applies::Live, .help = "Simulated seconds per second of video: 0.01 is slow motion."},
        {.key = "gravity", .target = &scene.gravity, .label = "Gravity", .unit = "m/s^2", .range = {-1e6, 1e6},
         .applies = Applies::Live, .help = "The y axis points up."},
        {.key = "spacing", .target = &scene.spacing, .label = "Spacing", .unit = "m", .range = {1e-7, 1e4},
         .help = spacingHelp},
    };
}
// clang-format on

Capabilities Scene::can() const {
    return engine->capabilities(*this);
}

Parameters Scene::parameters() {
    return engine->parameters(*this);
}

Parameters Scene::solverParameters() {
    return engine->solverParameters(*this);
}

Parameters Scene::viewParameters() {
    return engine->viewParameters(view);
}

const Material& materialOf(const Scene& scene) {
    return scene.engine->material(scene);
}

std::string labelOf(std::string_view name, std::string_view list, std::size_t index) {
    return name.empty() ? fmt::format("{}[{}]", list, index) : excerpt(name);
}

}  // namespace spindrift::inline scene
