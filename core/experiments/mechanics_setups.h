#pragma once

#include "core/scene/scene.h"
#include "core/simulation/step_report.h"

// Mechanics scenes and measures that experiments and tests share.
namespace spindrift {

/// A mechanics scene from the members of its file, less the format and the engine.
Scene mechanicsScene(std::string_view members);

/// Every step of a run.
std::vector<StepReport> stepsOf(const Scene& scene, double duration);

/// A chain of 1.5 m between pins at x = -0.5 and 0.5, which starts as a V.
Scene hangingChain(int links, Integrator integrator);

}  // namespace spindrift
