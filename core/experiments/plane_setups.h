#pragma once

#include "core/scene/scene.h"
#include "core/simulation/frame.h"

// 2D scenes and measures that experiments and tests share.
namespace spindrift {

/// A grid scene from the members of its file, less the format and the engine.
Scene gridScene(std::string_view members);

/// The probes' values after `duration`, in the order of their columns.
std::vector<double> probesAfter(const Scene& scene, double duration);

/// How much red the dye absorbs, added over the cells.
double dyeOf(const Frame& frame);
/// The area within a liquid's surface as it is drawn, and that of the spray away from it, in m^2.
double liquidAreaOf(const Frame& frame);

}  // namespace spindrift
