#include "core/gpu/support.h"

#include <algorithm>

#include "core/base/errors.h"
#include "core/base/language.h"
#include "core/base/text.h"
#include "core/gpu/gpu_fluid.h"
#include "core/scene/validation.h"
#include "core/sph/pacing.h"

namespace spindrift {
namespace {

constexpr int neededBlocks = 12;  // of the largest kernel, stateEquation
constexpr std::array methodsWithKernels{Method::Iisph, Method::Dfsph, Method::Wcsph, Method::Muller};

[[noreturn]] void refuse(std::string_view lack) {
    throw InputError(message("{}; simulate it on the CPU", lack));
}

}  // namespace

void checkForGpu(const Scene& scene) {
    if (scene.isPlane()) refuse(message("the GPU path lacks the 2D engines, and this scene is 2D"));
    if (std::ranges::find(methodsWithKernels, scene.solver.method) == methodsWithKernels.end())
        refuse(message("the GPU path lacks {}, which is this scene's method",
                       methodNames().at(static_cast<std::size_t>(scene.solver.method))));
    for (std::size_t i = 0; i < scene.solids.size(); ++i) {
        if (scene.solids[i].density)
            refuse(message("the GPU path lacks free bodies, and the solid {} has a density",
                           labelOf(scene.solids[i].name, "solids", i)));
    }
    const Scales scales = scalesOf(scene);
    checkViscosityForGpu(scene, scales.spacing,
                         Pacing(scene, scales, makeMethod(scene.solver.method)->traits()).typicalStep());
}

void checkViscosityForGpu(const Scene& scene, double spacing, double step) {
    if (!needsImplicitViscosity(scene, spacing, step)) return;
    refuse(message("the GPU path lacks implicit viscosity, which a liquid of {:.3g} Pa s needs in steps of {:.3g} s",
                   materialOf(scene).viscosity, step));
}

double fittingParticles(const Scene& scene, const gl::ComputeLimits& limits) {
    const std::string gpu = gl::rendererName();
    if (limits.blocks < neededBlocks) {
        throw RunError(
            message("{} allows {} storage buffers in a shader, and the GPU path needs {}; simulate on the CPU", gpu,
                    limits.blocks, neededBlocks));
    }
    const double particles = validate(scene).particles;
    const double bytes = GpuFluid::bytesPerParticle * particles;
    const auto most = static_cast<double>(GpuFluid::mostParticles(limits));
    const double free = gl::freeGraphicsMemory().value_or(infinity);
    if (particles <= most && bytes <= free) return particles;
    throw InputError(
        message("{} particles need about {} on the GPU, and {} {}; use a coarser resolution, or simulate on the CPU",
                formatCount(particles), formatBytes(bytes), gpu,
                particles > most ? message("has buffers for {}", formatCount(most))
                                 : message("has {} free", formatBytes(free))));
}

}  // namespace spindrift
