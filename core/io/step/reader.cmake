# The program that holds OpenCASCADE, which is started only for a STEP file.
if(NOT SPINDRIFT_STEP)
    return()
endif()
find_path(OCCT_HEADERS STEPControl_Reader.hxx PATH_SUFFIXES opencascade)
if(NOT OCCT_HEADERS)
    if(NOT SPINDRIFT_STEP STREQUAL "AUTO")
        message(FATAL_ERROR "SPINDRIFT_STEP needs OpenCASCADE; run installer/install-packages step")
    endif()
    message(STATUS "OpenCASCADE is not installed, so this build reads no STEP files")
    return()
endif()

add_executable(spindrift_step io/step/read_step_occt.cpp)
target_include_directories(spindrift_step SYSTEM PRIVATE ${OCCT_HEADERS})
# The package's CMake files would ask for the development files of all that any of its parts uses.
find_library(OCCT_TKSTEP NAMES TKDESTEP TKSTEP REQUIRED)  # it has the first name since version 7.8
foreach(toolkit TKernel TKMath TKBRep TKTopAlgo TKMesh TKXSBase TKSTEP)
    find_library(OCCT_${toolkit} ${toolkit} REQUIRED)
    target_link_libraries(spindrift_step PRIVATE ${OCCT_${toolkit}})
endforeach()
set_target_properties(spindrift_step PROPERTIES OUTPUT_NAME read-step
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/spindrift)
add_dependencies(spindrift_io spindrift_step)
