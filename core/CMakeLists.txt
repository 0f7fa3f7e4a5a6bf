# Highway compiles each kernel for AVX-512, AVX2, SSE4, NEON and plain C++. The kernels keep vectors in structs and
# need at least four lanes, which rules out the scalable and the one-lane targets.
add_library(spindrift_highway INTERFACE)
target_link_libraries(spindrift_highway INTERFACE hwy::hwy)
target_compile_definitions(spindrift_highway INTERFACE HWY_BROKEN_EMU128=0
    "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")

spindrift_module(base
    APART system/instruction_set.cpp
    PUBLIC glm::glm Threads::Threads
    PRIVATE ICU::uc OpenMP::OpenMP_CXX spindrift_highway)

spindrift_module(particles
    APART spline_sums.cpp
    PUBLIC spindrift::base
    PRIVATE spindrift_highway)
# These let the compiler make vector code of loops that compare floats.
target_compile_options(spindrift_particles PRIVATE -fopenmp-simd -fno-trapping-math)

spindrift_module(geometry
    APART mesh/delaunay_qhull.cpp
    PUBLIC spindrift::particles
    PRIVATE PkgConfig::qhull)

spindrift_module(io
    UNITS csv svg
    PROGRAMS step/read_step_occt.cpp
    PUBLIC spindrift::geometry
    PRIVATE assimp::assimp nlohmann_json::nlohmann_json PkgConfig::minizip pugixml::pugixml stb::image ZLIB::ZLIB
            ${CMAKE_DL_LIBS})
include(io/step/reader.cmake)

spindrift_embed(shaders embeddedShaders shaders/*.glsl "inline base")
spindrift_module(gl
    GENERATED ${shaders}
    PUBLIC spindrift::base PkgConfig::epoxy
    PRIVATE ${CMAKE_DL_LIBS})

spindrift_embed(builtInMeshes embeddedMeshes meshes/*.obj "inline base")
spindrift_module(scene
    GENERATED ${builtInMeshes}
    PUBLIC spindrift::io nlohmann_json::nlohmann_json)

spindrift_module(bodies
    APART contacts/contact_world_bullet.cpp contacts/convex_pieces_bullet.cpp contacts/step_solver_bullet.cpp
          sparse_solver.cpp
    PUBLIC spindrift::scene
    PRIVATE Eigen3::Eigen PkgConfig::bullet)

spindrift_module(simulation
    PUBLIC spindrift::bodies)

spindrift_module(surface
    APART tile_field.cpp
    PUBLIC spindrift::simulation
    PRIVATE spindrift_highway)
target_compile_options(spindrift_surface PRIVATE -fno-trapping-math)

spindrift_embed(sphKernels embeddedSphKernels shaders/sph/*/*.glsl sph)
spindrift_module(sph
    GENERATED ${sphKernels}
    UNITS gpu isph model
    APART boundaries/boundary_particles.cpp forces/implicit_viscosity.cpp forces/surface_tension.cpp
          isph/pair_cuts.cpp isph/pair_sums.cpp isph/position_correction.cpp isph/wall_sums.cpp
          liquids/liquid_sums.cpp neighbours/neighbour_search.cpp pressure/pressure_operator.cpp
    PUBLIC spindrift::gl spindrift::simulation
    PRIVATE OpenMP::OpenMP_CXX spindrift_highway)
target_compile_options(spindrift_sph PRIVATE -fopenmp-simd -fno-trapping-math)

spindrift_module(grid
    UNITS model
    PUBLIC spindrift::simulation)
target_compile_options(spindrift_grid PUBLIC -fopenmp-simd PRIVATE -fno-trapping-math)

spindrift_module(mechanics
    UNITS model
    PUBLIC spindrift::grid
    PRIVATE box2d::box2d)

spindrift_embed(builtInScenes embeddedScenes scenes/*.json "inline base")
spindrift_module(runtime
    GENERATED ${builtInScenes}
    PUBLIC spindrift::surface spindrift::sph spindrift::grid spindrift::mechanics)

spindrift_module(validation
    PUBLIC spindrift::runtime)
