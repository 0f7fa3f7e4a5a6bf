#pragma once

#include "core/scene/key_error.h"
#include "core/scene/validation.h"

namespace spindrift {

/// What objectErrorsOf() and validate() do for a 2D scene.
std::vector<KeyError> planeErrorsOf(const Scene& scene);
Assessment assessPlane(const Scene& scene);

}  // namespace spindrift
