add_executable(spindrift
    bench_command.cpp check_command.cpp console.cpp main.cpp mesh_command.cpp options.cpp platform_posix.cpp
    replay_command.cpp request.cpp resume.cpp run_command.cpp scenes_command.cpp sweep_cases.cpp sweep_command.cpp
    sweep_launchers.cpp sweep_report.cpp window_command.cpp)
target_compile_definitions(spindrift PRIVATE QT_NO_KEYWORDS SPINDRIFT_VERSION="${PROJECT_VERSION}")
target_link_libraries(spindrift PRIVATE spindrift::experiments spindrift::window CLI11::CLI11 fmt::fmt)
set_target_properties(spindrift PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin
    UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
