#include "core/runtime/engines.h"

#include "core/grid/grid_engine.h"
#include "core/mechanics/mechanics_engine.h"
#include "core/sph/sph_engine.h"

namespace spindrift {

Simulation startSimulation(const Scene& scene) {
    if (scene.isMechanical()) return {scene, makeMechanicsEngine(scene)};
    return {scene, scene.engine == EngineKind::Grid ? makeGridEngine(scene) : makeSphEngine(scene)};
}

}  // namespace spindrift
