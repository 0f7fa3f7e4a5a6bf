# Highway compiles each kernel for AVX-512, AVX2, SSE4, NEON and plain C++. The kernels keep vectors in structs and
# need at least four lanes, which rules out the scalable and the one-lane targets.
add_library(spindrift_highway INTERFACE)
target_link_libraries(spindrift_highway INTERFACE hwy::hwy)
target_compile_definitions(spindrift_highway INTERFACE HWY_BROKEN_EMU128=0
    "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")

include(sph/methods.cmake)
set(sphMethods Iisph Dfsph Wcsph Muller)
spindrift_methods(methodSources ${sphMethods})

spindrift_module(base
    SOURCES input_file.cpp instruction_set.cpp language.cpp machine_linux.cpp number_table.cpp parallel.cpp
            parameter.cpp pose.cpp table_units.cpp text.cpp
    PUBLIC glm::glm Threads::Threads
    PRIVATE OpenMP::OpenMP_CXX spindrift_highway)

spindrift_module(formats
    SOURCES bgeo.cpp byte_reader.cpp compression.cpp particle_file.cpp ply_points.cpp point_table.cpp vtk_legacy.cpp
            vtk_xml.cpp
    PUBLIC spindrift::base
    PRIVATE pugixml::pugixml ZLIB::ZLIB)

spindrift_module(geometry
    SOURCES cell_grid.cpp cloud.cpp flood.cpp lattice.cpp mesh.cpp mesh_checks.cpp mesh_file.cpp obstacle.cpp
            occupancy.cpp outline.cpp outline_moments.cpp points.cpp raster.cpp shape.cpp spline_sums.cpp
            surroundings.cpp tessellation.cpp triangle_mesh.cpp triangle_tree.cpp water_volume.cpp
    PUBLIC spindrift::base
    PRIVATE assimp::assimp spindrift_highway)
# These let the compiler make vector code of loops that compare floats.
set_source_files_properties(geometry/cell_grid.cpp geometry/points.cpp
    PROPERTIES COMPILE_OPTIONS "-fopenmp-simd;-fno-trapping-math")

spindrift_embed(builtInScenes embeddedScenes scenes/*.json)
spindrift_embed(builtInMeshes embeddedMeshes meshes/*.obj)
spindrift_module(scene
    SOURCES assembly.cpp flow.cpp json_text.cpp list_checks.cpp live_changes.cpp mechanism.cpp mechanism_checks.cpp
            mechanism_json.cpp motion.cpp motion_table.cpp object_checks.cpp object_reader.cpp objects.cpp overrides.cpp
            part_json.cpp plane.cpp plane_checks.cpp plane_grid.cpp plane_json.cpp probe_columns.cpp review.cpp
            scales.cpp scene.cpp scene_files.cpp scene_reader.cpp scene_source.cpp scene_writer.cpp solid_map.cpp
            splishsplash.cpp survey.cpp validation.cpp view.cpp warnings.cpp ${builtInMeshes} ${builtInScenes}
    PUBLIC spindrift::formats spindrift::geometry nlohmann_json::nlohmann_json)
target_include_directories(spindrift_scene PUBLIC ${PROJECT_BINARY_DIR})  # for method_list.h

spindrift_module(bodies
    SOURCES bodies.cpp contact_world_bullet.cpp
    PUBLIC spindrift::scene
    PRIVATE PkgConfig::bullet)

spindrift_module(simulation
    SOURCES frame.cpp probes.cpp simulation.cpp
    PUBLIC spindrift::bodies)

spindrift_module(sph
    SOURCES bonds.cpp color_tension.cpp diagnostics.cpp flows.cpp fluid_sampler.cpp implicit_viscosity.cpp liquid.cpp
            neighbour_search.cpp nozzle.cpp pacing.cpp particles.cpp pressure_operator.cpp projection.cpp seeding.cpp
            sph_engine.cpp state_equation.cpp surface_tension.cpp tool_force.cpp wall_coupling.cpp wall_friction.cpp
            wall_guard.cpp wall_layer.cpp wall_pressure.cpp walls.cpp ${methodSources}
    PUBLIC spindrift::simulation
    PRIVATE OpenMP::OpenMP_CXX spindrift_highway)

spindrift_module(grid
    SOURCES cargo_field.cpp cut_cells.cpp diffusion.cpp extrapolation.cpp filling_fluid.cpp free_solids.cpp grid.cpp
            grid_engine.cpp grid_flow.cpp grid_forces.cpp grid_gauges.cpp grid_setup.cpp incomplete_cholesky.cpp
            linear_solver.cpp marker_liquid.cpp marker_sources.cpp markers.cpp multigrid.cpp pressure_system.cpp
            regions.cpp sides.cpp solid_faces.cpp stencil.cpp tracers.cpp transport.cpp
    PUBLIC spindrift::simulation)
target_compile_options(spindrift_grid PUBLIC -fopenmp-simd PRIVATE -fno-trapping-math)

spindrift_module(mechanics
    SOURCES body_contacts_box2d.cpp explicit_step.cpp fluid_coupling.cpp gauge.cpp implicit_step.cpp machine.cpp
            mechanical_world.cpp mechanics_engine.cpp multipliers.cpp particle_contacts.cpp sparse_solver.cpp
    PUBLIC spindrift::grid
    PRIVATE box2d::box2d Eigen3::Eigen)

spindrift_module(surface
    SOURCES cube_cases.cpp reconstruction.cpp smoothing.cpp tile.cpp tile_field.cpp
    PUBLIC spindrift::simulation
    PRIVATE spindrift_highway)

spindrift_embed(shaders embeddedShaders shaders/*.glsl)
spindrift_module(gl
    SOURCES compute.cpp context_thread.cpp headless_context_egl.cpp objects.cpp program.cpp storage.cpp ${shaders}
    PUBLIC spindrift::base PkgConfig::epoxy
    PRIVATE ${CMAKE_DL_LIBS})

spindrift_embed(sphKernels embeddedSphKernels shaders/sph/*.glsl)
spindrift_module(gpu
    SOURCES gpu_engine.cpp gpu_fluid.cpp gpu_guard.cpp gpu_pressure.cpp gpu_probes.cpp gpu_solver.cpp gpu_walls.cpp
            support.cpp wrapped_grid.cpp ${sphKernels}
    PUBLIC spindrift::gl spindrift::sph)

spindrift_module(io
    SOURCES bmp.cpp csv.cpp obj.cpp output_file.cpp ply.cpp svg_chart.cpp vtk.cpp
    PUBLIC spindrift::surface)

spindrift_module(runtime
    SOURCES checkpoint.cpp device.cpp engines.cpp file_sinks.cpp output_folder.cpp run.cpp stored_run.cpp
    PUBLIC spindrift::io
    PRIVATE spindrift::gpu spindrift::grid spindrift::mechanics spindrift::sph)

spindrift_module(experiments
    SOURCES archimedes.cpp catenary.cpp cavity.cpp collisions.cpp convection.cpp coupling.cpp cylinder.cpp dam_break.cpp
            devices.cpp droplet.cpp energy.cpp experiment.cpp grid_speed.cpp hydrostatic.cpp integrators.cpp
            iterations.cpp kleefsman.cpp liquid_volume.cpp mechanics_setups.cpp mechanics_speed.cpp methods.cpp
            periodic.cpp plane_setups.cpp poiseuille.cpp records.cpp setups.cpp sloshing.cpp speed.cpp
    PUBLIC spindrift::runtime)

# Reading headers is most of the work on each file, so these are compiled and linted as one unit each.
foreach(module experiments formats geometry gl gpu grid io mechanics runtime scene simulation sph)
    set_target_properties(spindrift_${module} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endforeach()
# Highway reads each of these once for every instruction set, so they stay apart.
set_source_files_properties(geometry/spline_sums.cpp sph/bonds.cpp sph/color_tension.cpp sph/neighbour_search.cpp
    sph/pressure_operator.cpp sph/surface_tension.cpp sph/wall_layer.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
