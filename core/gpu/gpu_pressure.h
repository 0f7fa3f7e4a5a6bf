#pragma once

#include "core/gpu/gpu_fluid.h"
#include "core/sph/method.h"

namespace spindrift {

/// The pressure solves. Each changes the particles' velocities and pressures, and leaves its own share of the
/// pressure in the buffer `trial`.
class GpuPressure {
public:
    GpuPressure(gl::Compute& compute, GpuFluid& fluid) : compute_(&compute), fluid_(&fluid) {}

    /// As StateEquation.
    void applyStateEquation(const PressureGoal& goal) const;
    /// As Projection. The GPU tests for convergence itself, and is asked only after a batch of iterations.
    PressureResult project(const PressureGoal& goal) { return iterate(goal, false, lastIterations_); }
    /// DFSPH's second solve.
    PressureResult projectDivergence(PressureGoal goal);

    /// The error that each iteration of the last project() predicted.
    std::vector<double> trace() const;

private:
    PressureResult iterate(const PressureGoal& goal, bool ofDivergence, int& last);

    gl::Compute* compute_;
    GpuFluid* fluid_;
    int lastIterations_ = 0;
    int lastDivergenceIterations_ = 0;
};

}  // namespace spindrift
