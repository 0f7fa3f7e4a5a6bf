#pragma once

#include <memory>

#include "core/simulation/engine.h"

namespace spindrift {

/// For a valid scene whose engine is `mechanics`.
std::unique_ptr<Engine> makeMechanicsEngine(const Scene& scene);

}  // namespace spindrift
