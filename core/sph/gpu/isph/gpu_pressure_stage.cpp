#include "core/sph/gpu/isph/gpu_pressure_stage.h"

#include "core/sph/isph/tuning.h"

namespace spindrift::sph {

GpuPressureStage::GpuPressureStage(gl::Compute& compute, GpuFluid& fluid, GpuWalls& walls)
    : compute_(&compute),
      fluid_(&fluid),
      walls_(&walls),
      multigrid_(compute, fluid.grid()),
      solve_(compute, fluid),
      loads_(walls.bodies().size()) {
    fluid.provide("poissonRow", 5 * sizeof(float));
}

PressureResult GpuPressureStage::solve(const Step& step) {
    const std::span<Body> bodies = walls_->bodies();
    const bool hasFreeBodies = walls_->any(GpuWall::isFree);
    compute_->set("hasFreeBodies", hasFreeBodies);
    compute_->set("opensPistons", false);
    for (const char* kernel : {"forecast", "unite", "findRoots", "clearSums"}) fluid_->run(kernel);
    const std::vector<GpuWalls::Wetting> wettings =
        hasFreeBodies ? coupleBodies(step) : std::vector<GpuWalls::Wetting>();
    assemble(step);
    const PressureResult result = findChange(step);
    fluid_->sum("addChange", GpuStatus::unsteadySums);
    fluid_->run("findGradients");
    fluid_->run("applyGradients");

    for (std::size_t solid = 0; solid < bodies.size(); ++solid) {
        if (walls_->has(solid, GpuWall::reportsLoad) && !bodies[solid].isFree()) loadPatches(solid);
    }
    if (!hasFreeBodies) return result;
    fluid_->run("pressBodies");
    const std::vector<GpuWalls::Wetting> changes = walls_->settle();
    for (std::size_t solid = 0; solid < bodies.size(); ++solid) {
        if (bodies[solid].isFree())
            loads_.add(solid, bodies[solid], wettings[solid].layer, changes[solid].push, step.dt);
    }
    walls_->follow(step.dt);
    return result;
}

void GpuPressureStage::loadPatches(std::size_t solid) const {
    const WallLayer& layer = walls_->layerOf(solid);
    compute_->set("loadedWall", static_cast<unsigned>(solid));
    compute_->set("firstPatch", layer.firstPoint);
    compute_->set("patchCount", layer.points);
    compute_->run("loadPatches", layer.points);
}

std::vector<GpuWalls::Wetting> GpuPressureStage::coupleBodies(const Step& step) {
    const std::span<Body> bodies = walls_->bodies();
    fluid_->run("weighBodies");
    for (std::size_t solid = 0; solid < bodies.size(); ++solid) {
        if (bodies[solid].isFree()) loadPatches(solid);
    }
    std::vector<GpuWalls::Wetting> wettings = walls_->settle();
    compute_->set("opensPistons", true);
    for (std::size_t solid = 0; solid < bodies.size(); ++solid) {
        const GpuWalls::Wetting& wetting = wettings[solid];
        if (bodies[solid].isFree()) {
            const Screw load = wetting.push * (1 / step.dt) + step.patches->gapLoad(solid, step.gravity) * step.density;
            loads_.replace(solid, bodies[solid], wetting.layer, load, step.dt);
        }
        if (!wetting.touchesPocket) continue;
        compute_->set("loadedWall", static_cast<unsigned>(solid));
        fluid_->run("sumPistonFaces");
        fluid_->run("clearSums");
    }
    walls_->setInertias(wettings);
    walls_->follow(step.dt);
    return wettings;
}

void GpuPressureStage::assemble(const Step& step) const {
    compute_->set("stabilisation", step.stabilisation);
    compute_->set("leastAgitation", static_cast<float>(calmAgitation * step.speed));
    compute_->set("fastestSpeed", step.goal.speed);
    fluid_->run("sumResiduals");
    fluid_->sum("assemble", GpuStatus::stageSums);
    fluid_->run("absorbExcess");
    fluid_->run("startPoisson");
    multigrid_.build();
}

void GpuPressureStage::precondition() const {
    multigrid_.cycle();
    fluid_->run("precondition");
    compute_->run("checkResidual");
}

PressureResult GpuPressureStage::findChange(const Step& step) {
    const PoissonTolerance tolerance = poissonToleranceOf(step.goal, step.speed);
    solve_.begin(tolerance.calm, step.goal.maxIterations);
    compute_->set("goalPerAgitation", static_cast<float>(tolerance.perAgitation));
    compute_->set("negligible", static_cast<float>(tolerance.negligible));
    compute_->set("traces", true);
    precondition();
    const GpuStatus status = solve_.iterate([&] {
        fluid_->run("turnPoisson");
        if (walls_->any(GpuWall::isFree)) {
            fluid_->run("pressBodies");
            walls_->respond();
        }
        fluid_->run("multiplyPoisson");
        compute_->run("findStepLength");
        fluid_->run("descendPoisson");
        precondition();
    });
    return {status.iterations, status.converged != 0};
}

}  // namespace spindrift::sph
