#pragma once

#include <memory>

#include "core/gl/context_maker.h"
#include "core/simulation/engine.h"

namespace spindrift {

/// The 3D particle engine on the GPU. Any thread may use it, one at a time. If it gets its context from `window`, its
/// frames stay on the GPU for a while, to be drawn from there.
/// Throws an InputError if the scene is not for it or does not fit, and a RunError if there is no OpenGL 4.3.
std::unique_ptr<Engine> makeGpuEngine(const Scene& scene, const gl::ContextMaker& window = {});

/// Throws as that does for want of a GPU or of room on it, without building the scene.
void checkRoomOnGpu(const Scene& scene);

}  // namespace spindrift
