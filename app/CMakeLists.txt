if(pybind11_FOUND)
    add_subdirectory(python)
endif()
if(NOT SPINDRIFT_PROGRAM)
    return()
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(FILTER sources EXCLUDE REGEX ^python/)
add_executable(spindrift ${sources})
target_compile_definitions(spindrift PRIVATE QT_NO_KEYWORDS SPINDRIFT_VERSION="${PROJECT_VERSION}")
target_link_libraries(spindrift PRIVATE spindrift::validation spindrift::window CLI11::CLI11 fmt::fmt)
set_target_properties(spindrift PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin
    UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
