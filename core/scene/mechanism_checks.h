#pragma once

#include "core/scene/key_error.h"
#include "core/scene/validation.h"

namespace spindrift {

/// Adds what is wrong with the particles, links and bodies of a mechanics scene.
void checkMechanism(const Scene& scene, std::vector<KeyError>& errors);
/// Adds their cost, and what looks unintended.
Assessment withMechanism(const Scene& scene, Assessment assessment);

}  // namespace spindrift
