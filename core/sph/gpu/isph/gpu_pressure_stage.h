#pragma once

#include "core/sph/gpu/gpu_walls.h"
#include "core/sph/gpu/isph/gpu_multigrid.h"
#include "core/sph/gpu/isph/gpu_patches.h"
#include "core/sph/gpu/queued_solve.h"
#include "core/sph/isph/pressure_loads.h"
#include "core/sph/pressure/pressure_goal.h"

namespace spindrift::sph {

/// As PressureStage, with its PoissonSolver and BodyCoupling.
class GpuPressureStage {
public:
    struct Step {
        PressureGoal goal;
        double dt;
        double speed;         // typical of the flow
        float stabilisation;  // as stabilisationOf() gives it
        const GpuPatches* patches;
        Vec3d gravity;
        double density;  // kg/m^3
    };

    GpuPressureStage(gl::Compute& compute, GpuFluid& fluid, GpuWalls& walls);

    PressureLoads& loads() { return loads_; }
    PressureResult solve(const Step& step);
    std::vector<double> trace() const { return solve_.trace(); }

private:
    /// Returns the free bodies' inertias.
    std::vector<GpuWalls::Wetting> coupleBodies(const Step& step);
    void loadPatches(std::size_t solid) const;
    void assemble(const Step& step) const;
    PressureResult findChange(const Step& step);
    void precondition() const;

    gl::Compute* compute_;
    GpuFluid* fluid_;
    GpuWalls* walls_;
    GpuMultigrid multigrid_;
    QueuedSolve solve_;
    PressureLoads loads_;
};

}  // namespace spindrift::sph
