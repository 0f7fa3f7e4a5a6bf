#include "core/gpu/support.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/gpu/gpu_fluid.h"
#include "core/scene/validation.h"
#include "core/sph/pacing.h"

namespace spindrift {
namespace {

constexpr int neededBlocks = 12;  // of the largest kernel, stateEquation
constexpr std::array methodsWithKernels{Method::Iisph, Method::Dfsph, Method::Wcsph, Method::Muller};

[[noreturn]] void refuse(std::string_view feature, std::string_view cause) {
    throw InputError(fmt::format("the GPU path lacks {}, {}; simulate it on the CPU", feature, cause));
}

}  // namespace

void checkForGpu(const Scene& scene) {
    if (scene.isPlane()) refuse("the 2D engines", "and this scene is 2D");
    if (std::ranges::find(methodsWithKernels, scene.solver.method) == methodsWithKernels.end())
        refuse(methodNames().at(static_cast<std::size_t>(scene.solver.method)), "which is this scene's method");
    for (std::size_t i = 0; i < scene.solids.size(); ++i) {
        if (scene.solids[i].density)
            refuse("free bodies",
                   fmt::format("and the solid {} has a density", labelOf(scene.solids[i].name, "solids", i)));
    }
    const Scales scales = scalesOf(scene);
    checkViscosityForGpu(scene, scales.spacing,
                         Pacing(scene, scales, makeMethod(scene.solver.method)->traits()).typicalStep());
}

void checkViscosityForGpu(const Scene& scene, double spacing, double step) {
    if (!needsImplicitViscosity(scene, spacing, step)) return;
    refuse("implicit viscosity",
           fmt::format("which a liquid of {:.3g} Pa s needs in steps of {:.3g} s", materialOf(scene).viscosity, step));
}

double fittingParticles(const Scene& scene, const gl::ComputeLimits& limits) {
    const std::string gpu = gl::rendererName();
    if (limits.blocks < neededBlocks) {
        throw RunError(
            fmt::format("{} allows {} storage buffers in a shader, and the GPU path needs {}; simulate on the CPU", gpu,
                        limits.blocks, neededBlocks));
    }
    const double particles = validate(scene).particles;
    const double bytes = GpuFluid::bytesPerParticle * particles;
    const auto most = static_cast<double>(GpuFluid::mostParticles(limits));
    const double free = gl::freeGraphicsMemory().value_or(infinity);
    if (particles <= most && bytes <= free) return particles;
    throw InputError(fmt::format(
        "{} particles need about {} on the GPU, and {} {}; use a coarser resolution, or simulate on the CPU",
        formatCount(particles), formatBytes(bytes), gpu,
        particles > most ? fmt::format("has buffers for {}", formatCount(most))
                         : fmt::format("has {} free", formatBytes(free))));
}

}  // namespace spindrift
