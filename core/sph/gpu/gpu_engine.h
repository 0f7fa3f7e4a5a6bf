#pragma once

#include <memory>

#include "core/gl/compute.h"
#include "core/gl/context_maker.h"
#include "core/gl/storage.h"
#include "core/sph/sph_engine.h"

namespace spindrift::sph {

/// The 3D particle engine on the GPU. Any thread may use it, one at a time. If it gets its context from `window`, its
/// frames stay on the GPU for a while, to be drawn from there.
/// Throws an InputError if the scene does not fit, and a RunError if there is no OpenGL 4.3.
std::unique_ptr<Engine> makeGpuEngine(const Scene& scene, const gl::ContextMaker& window = {});

/// Throws as that does for want of a GPU or of room on it, without building the scene.
void checkFitOnGpu(const Scene& scene);

/// Takes over the buffer that a frame of so many particles was read from.
using ArrayKeeper = std::function<std::shared_ptr<const ResidentParticles>(std::unique_ptr<gl::Storage>, std::size_t)>;

/// What that engine calls on its own thread. It lives and dies while one OpenGL 4.3 context is current.
std::unique_ptr<SphEngine> makeGpuBackEnd(const Scene& scene, const gl::ComputeLimits& limits, ArrayKeeper keep = {});

inline constexpr int neededBlocks = 12;  // storage buffers in one kernel

/// The most particles that the scene will have. Throws an InputError if the current context cannot hold them.
double fittingParticles(const Scene& scene, const gl::ComputeLimits& limits);

}  // namespace spindrift::sph
