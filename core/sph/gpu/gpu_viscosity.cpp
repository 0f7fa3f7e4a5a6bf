#include "core/sph/gpu/gpu_viscosity.h"

namespace spindrift::sph {

void GpuViscosity::noteVelocities() const {
    if (!forces_->hasImplicitViscosity()) return;
    fluid_->provide("direction", sizeof(Vec4));
    compute_->buffer("direction").copy(compute_->buffer("motion"), fluid_->count() * sizeof(Vec4));
}

bool GpuViscosity::apply(float dt, bool seesPressure) {
    const bool implicit = forces_->hasImplicitViscosity();
    if (!implicit && !walls_->any(GpuWall::isNoSlip)) return true;
    const ViscosityGoal goal = forces_->viscosityGoal(dt, {});
    fluid_->provide("direction", sizeof(Vec4));
    compute_->set("diffusion", goal.diffusion);
    compute_->set("isImplicit", implicit);
    compute_->set("seesPressure", seesPressure);
    fluid_->run("findDamping");
    if (walls_->any(GpuWall::isFree)) {
        walls_->setInertias(walls_->settle());
        walls_->follow(dt);
    }
    const bool converged = !implicit || solve(goal);
    rubBodies(false);
    fluid_->run("applyFriction");
    return converged;
}

void GpuViscosity::rubBodies(bool wallsRest) const {
    compute_->set("wallsRest", wallsRest);
    if (!walls_->any(GpuWall::isFree)) return;
    fluid_->run("rubBodies");
    walls_->respond();
}

bool GpuViscosity::solve(const ViscosityGoal& goal) {
    fluid_->provide("viscousRow", 3 * sizeof(Vec4));
    solve_.begin(goal.tolerance, goal.maxIterations);
    compute_->set("negligible", static_cast<float>(goal.tolerance));
    compute_->set("goalPerAgitation", 0.0F);
    compute_->set("traces", false);
    rubBodies(false);
    fluid_->run("multiplyViscous");
    compute_->run("checkResidual");
    const GpuStatus status = solve_.iterate([&] {
        fluid_->run("turnViscous");
        rubBodies(true);
        fluid_->run("multiplyViscous");
        compute_->run("findStepLength");
        fluid_->run("descendViscous");
        compute_->run("checkResidual");
    });
    fluid_->sum("sumMissing", GpuStatus::stageSums);
    fluid_->run("finishViscous");
    return status.converged != 0;
}

}  // namespace spindrift::sph
