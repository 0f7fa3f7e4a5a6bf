#include "core/experiments/mechanics_setups.h"

#include <fmt/core.h>

#include "core/runtime/engines.h"
#include "core/scene/scene_source.h"

namespace spindrift {

Scene mechanicsScene(std::string_view members) {
    return parseScene(fmt::format(R"({{"format": 1, "engine": "mechanics", {}}})", members), "the set-up");
}

std::vector<StepReport> stepsOf(const Scene& scene, double duration) {
    std::vector<StepReport> steps;
    startSimulation(scene).advanceTo(duration, [&](const StepReport& step) {
        steps.push_back(step);
        return true;
    });
    return steps;
}

Scene hangingChain(int links, Integrator integrator) {
    Scene scene = mechanicsScene(R"("chains": [{"from": [-0.5, 0], "to": [0.5, 0], "length": 1.5, "pinned": "both"}])");
    scene.mechanism.chains[0].links = links;
    scene.mechanism.solver.integrator = integrator;
    return scene;
}

}  // namespace spindrift
