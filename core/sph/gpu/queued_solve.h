#pragma once

#include <functional>

#include "core/sph/gpu/gpu_fluid.h"

namespace spindrift::sph {

/// An iterative solve that the GPU ends by itself. Iterations are queued in a batch a little longer than the last
/// solve, and those that come after the end do nothing. So nothing is read back within one, and mostly once in all.
class QueuedSolve {
public:
    QueuedSolve(gl::Compute& compute, GpuFluid& fluid) : compute_(&compute), fluid_(&fluid) {}

    /// Comes before the kernels that start a solve.
    void begin(double goal, int maxIterations);
    /// Afterwards, kernels work again whether it has ended or not.
    GpuStatus iterate(const std::function<void()>& iteration);

    /// Of the last solve.
    int queued() const { return queued_; }
    /// What its iterations left in the buffer `trace`.
    std::vector<double> trace() const;

private:
    gl::Compute* compute_;
    GpuFluid* fluid_;
    int maxIterations_ = 0;
    int iterations_ = 0;
    int queued_ = 0;
};

}  // namespace spindrift::sph
