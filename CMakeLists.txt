cmake_minimum_required(VERSION 3.25)
project(Spindrift VERSION 0.2.0 DESCRIPTION "A workbench for fluid simulation" LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
option(BUILD_TESTING "Build the tests" ON)
option(SPINDRIFT_PROGRAM "Build the program, which needs Qt" ON)
set(SPINDRIFT_PYTHON AUTO CACHE STRING "Build the Python module: ON, OFF, or AUTO if pybind11 is installed")
set(SPINDRIFT_STEP AUTO CACHE STRING "Read STEP files with OpenCASCADE: ON, OFF, or AUTO if it is installed")

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

include(installer/dependencies.cmake)

# Descriptors leave out the fields that do not apply to them, hence no warning about missing initialisers.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers -fno-math-errno)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 raises these inside its own std::string and std::variant.
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
include_directories(${PROJECT_SOURCE_DIR})

# A module is a static library of all sources in its folder, and names the modules it may use.
# Reading headers is most of the work on a file, so a module is compiled and linted as one unit, with a further one for
# each subfolder in UNITS. Files in APART join none; Highway reads its own once for every instruction set.
# Files in PROGRAMS are left out, for targets of their own.
function(spindrift_module name)
    cmake_parse_arguments(PARSE_ARGV 1 module "" "" "GENERATED;UNITS;APART;PROGRAMS;PUBLIC;PRIVATE")
    file(GLOB engineFolders CONFIGURE_DEPENDS engines/*/${name})
    list(TRANSFORM engineFolders APPEND /*.cpp)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${name}/*.cpp ${engineFolders})
    list(TRANSFORM module_PROGRAMS PREPEND ${name}/)
    list(REMOVE_ITEM sources ${module_PROGRAMS})
    add_library(spindrift_${name} STATIC ${sources} ${module_GENERATED})
    add_library(spindrift::${name} ALIAS spindrift_${name})
    target_link_libraries(spindrift_${name} PUBLIC ${module_PUBLIC} PRIVATE ${module_PRIVATE} fmt::fmt)
    set_target_properties(spindrift_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    list(TRANSFORM module_APART PREPEND ${name}/)
    list(REMOVE_ITEM sources ${module_APART})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${name})
    foreach(unit ${module_UNITS})
        set(unitSources ${sources})
        list(FILTER unitSources INCLUDE REGEX "^${name}/${unit}/")
        set_source_files_properties(${unitSources} PROPERTIES UNITY_GROUP ${unit})
    endforeach()
endfunction()

include(resources/embed.cmake)
add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
if(SPINDRIFT_PROGRAM)
    add_subdirectory(installer)
endif()
if(SPINDRIFT_PROGRAM AND BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
