#pragma once

#include "core/sph/gpu/gpu_walls.h"
#include "core/sph/gpu/queued_solve.h"

namespace spindrift::sph {

/// Friction on walls as NoSlipWalls has it, and the solve of ImplicitViscosity.
class GpuViscosity {
public:
    GpuViscosity(gl::Compute& compute, GpuFluid& fluid, GpuWalls& walls, const NonPressureForces& forces)
        : compute_(&compute), fluid_(&fluid), walls_(&walls), forces_(&forces), solve_(compute, fluid) {}

    /// Before the forces change them, since they are the solve's first guess.
    void noteVelocities() const;
    /// If it `seesPressure`, the buffer `pressureGradient` acts for as long as it lasts. Returns false if the solve
    /// stopped at its cap.
    bool apply(float dt, bool seesPressure);

private:
    bool solve(const ViscosityGoal& goal);
    /// Finds how the free bodies give way to the velocities in the buffer `direction`.
    void rubBodies(bool wallsRest) const;

    gl::Compute* compute_;
    GpuFluid* fluid_;
    GpuWalls* walls_;
    const NonPressureForces* forces_;
    QueuedSolve solve_;
};

}  // namespace spindrift::sph
