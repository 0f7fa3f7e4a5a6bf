#pragma once

#include "core/scene/scene.h"

namespace spindrift {
namespace gl {
struct ComputeLimits;
}

/// Throws an InputError that names what a valid scene needs and the GPU path lacks, if there is such a thing.
void checkForGpu(const Scene& scene);
/// The part of that which depends on the step, and so can change while it runs.
void checkViscosityForGpu(const Scene& scene, double spacing, double step);

/// The most particles that the scene will have. Throws an InputError if the current context cannot hold them.
double fittingParticles(const Scene& scene, const gl::ComputeLimits& limits);

}  // namespace spindrift
