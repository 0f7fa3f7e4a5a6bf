#include "core/scene/scene.h"

#include <fmt/core.h>

#include "core/base/language.h"
#include "core/base/text.h"

namespace spindrift {

// clang-format off
Parameters SolverSettings::parameters() {
    return {
        {.key = "method", .target = choiceOf(method, methodNames()), .label = "Method",
         .help = "IISPH suits most scenes. DFSPH also keeps the velocities free of divergence. WCSPH and Muller "
                 "need no solve but far shorter steps; give them a density error limit of 0.01."},
        {.key = "iteration", .target = choiceOf(iteration, {"accelerated", "jacobi"}), .label = "Iteration",
         .applies = Applies::Live,
         .help = "For IISPH and DFSPH. Jacobi is the papers' relaxed solve. Accelerated needs fewer passes."},
        {.key = "max_density_error", .target = &maxDensityError, .label = "Density error limit", .range = {1e-6, 0.1},
         .applies = Applies::Live, .help = "Mean compression allowed, as a fraction. Lower is stiffer and slower."},
        {.key = "max_iterations", .target = &maxIterations, .label = "Iteration cap", .range = {2, 100000},
         .applies = Applies::Live, .help = "A solve for pressure or viscosity stops here and warns."},
        {.key = "cfl", .target = &cfl, .label = "CFL number", .range = {0.01, 1}, .applies = Applies::Live,
         .help = "The share of a spacing that the fastest particle or wave moves in a step."},
        {.key = "time_step", .target = &timeStep, .label = "Fixed time step", .unit = "s", .range = positive,
         .applies = Applies::Live, .help = "Replaces the adaptive time step."},
        {.key = "smoothing", .target = &smoothing, .label = "Smoothing", .range = {0, 1}, .applies = Applies::Live,
         .help = "XSPH strength. Higher calms the particles and damps the flow. The liquid's own viscosity counts towards it."},
    };
}

Parameters SolverSettings::gridParameters() {
    return {
        {.key = "max_iterations", .target = &maxIterations, .label = "Iteration cap", .range = {2, 100000},
         .applies = Applies::Live, .help = "A solve for pressure, viscosity or diffusion stops here and warns."},
        {.key = "cfl", .target = &cfl, .label = "CFL number", .range = {0.01, 10}, .applies = Applies::Live,
         .help = "The cells that the fastest fluid crosses in a step. Use 0.9 or less to measure."},
        {.key = "time_step", .target = &timeStep, .label = "Fixed time step", .unit = "s", .range = positive,
         .applies = Applies::Live, .help = "Replaces the adaptive time step."},
    };
}

Parameters Scene::solverParameters() {
    if (!isPlane()) return solver.parameters();
    const Parameters grid = joined(plane.solver.parameters(), solver.gridParameters());
    return isMechanical() ? joined(mechanism.solver.parameters(), grid) : grid;
}

Parameters Scene::parametersOf(Probe& probe) const {
    return isMechanical() ? probe.mechanicsParameters() : probe.planeParameters();
}

Parameters Scene::parametersOf(PlaneSolid& solid) const {
    return isMechanical() ? joined(solid.parameters(), solid.body.parameters()) : solid.parameters();
}

Parameters Scene::parameters() {
    const Parameters common{
        {.key = "engine", .target = choiceOf(engine, {"sph", "grid", "mechanics"}), .label = "Engine",
         .help = "3D particles, a 2D grid, or 2D particles, cloth and bodies."},
        {.key = "name", .target = &name, .label = "Name", .help = "Shown in the window's title."},
        {.key = "description", .target = &description, .label = "Description", .help = "A line about the scene."},
        {.key = "duration", .target = &duration, .label = "Duration", .unit = "s", .range = positive,
         .applies = Applies::Live, .help = "Simulated time. By default long enough for the fluid to cross the scene many times."},
        {.key = "time_scale", .target = &timeScale, .label = "Time scale", .range = {1e-9, 1e6},
         .applies = Applies::Live, .help = "Simulated seconds per second of video: 0.01 is slow motion."},
        {.key = "gravity", .target = &gravity, .label = "Gravity", .unit = "m/s^2", .range = {-1e6, 1e6},
         .applies = Applies::Live, .help = "The y axis points up."},
        {.key = "spacing", .target = &spacing, .label = "Spacing", .unit = "m", .range = {1e-7, 1e4},
         .help = isPlane() ? translatable("The side of a cell. Give this or cells.")
                           : translatable("Between particles at rest. Give this or particles.")},
    };
    if (isMechanical()) return flattened(joined(joined(common, mechanism.parameters()), plane.parameters()));
    if (isPlane()) return flattened(joined(common, plane.parameters()));
    return joined(common, {
        {.key = "particles", .target = &particles, .label = "Particles", .range = {1, 1e9},
         .help = "Sets the spacing so that the scene's water has about this many. By default 20,000."},
    });
}
// clang-format on

const Material& materialOf(const Scene& scene) {
    if (scene.isPlane()) return scene.plane.material;
    return scene.fluids.empty() ? scene.emitters.at(0).material : scene.fluids.front().material;
}

std::string labelOf(std::string_view name, std::string_view list, std::size_t index) {
    return name.empty() ? fmt::format("{}[{}]", list, index) : excerpt(name);
}

}  // namespace spindrift
