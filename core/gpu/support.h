#pragma once

#include "core/scene/scene.h"

namespace spindrift {

/// Throws an InputError that names what a valid scene needs and the GPU path lacks, if there is such a thing.
void checkForGpu(const Scene& scene);
/// The part of that which depends on the step, and so can change while it runs.
void checkViscosityForGpu(const Scene& scene, double spacing, double step);

}  // namespace spindrift
