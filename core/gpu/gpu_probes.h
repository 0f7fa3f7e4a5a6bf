#pragma once

#include "core/gpu/gpu_fluid.h"
#include "core/sph/fluid_sampler.h"

namespace spindrift {

/// Reads the probes with the CPU's sampler, from a copy of only those particles that are near them.
class GpuProbes {
public:
    GpuProbes(gl::Compute& compute, GpuFluid& fluid, const Scene& scene)
        : compute_(&compute), fluid_(&fluid), probes_(scene) {}

    /// After a step of `dt`. It brings its own gauge, and leaves the walls with the touches of that copy.
    std::vector<double> read(Walls& walls, std::span<const Body> bodies, ParticleSampler::Constants constants,
                             double dt);

private:
    std::vector<GpuSample> collect(std::span<const Body> bodies, double spacing);

    gl::Compute* compute_;
    GpuFluid* fluid_;
    Probes probes_;
    std::size_t room_ = 0;
};

}  // namespace spindrift
