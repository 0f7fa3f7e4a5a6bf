#pragma once

#include "core/simulation/engine.h"

namespace spindrift {

class Immersion;

/// The 2D fluid on a staggered grid, for a valid scene. An immersion moves its solids, and must outlive it.
std::unique_ptr<Engine> makeGridEngine(const Scene& scene, Immersion* immersion = nullptr);

}  // namespace spindrift
