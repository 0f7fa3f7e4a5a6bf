#pragma once

#include "core/simulation/engine.h"

namespace spindrift {

/// The 2D fluid on a staggered grid, for a valid scene.
std::unique_ptr<Engine> makeGridEngine(const Scene& scene);

}  // namespace spindrift
