# The compiler of a conda environment gets the libraries of that environment alone.
set(conda "$ENV{CONDA_PREFIX}")
if(conda)
    cmake_path(IS_PREFIX conda ${CMAKE_CXX_COMPILER} NORMALIZE hasCondaCompiler)
endif()
if(hasCondaCompiler)
    list(PREPEND CMAKE_PREFIX_PATH ${conda})
    list(APPEND CMAKE_IGNORE_PREFIX_PATH / /usr /usr/local)
    list(APPEND CMAKE_INSTALL_RPATH ${conda}/lib)
    set(ENV{PKG_CONFIG_LIBDIR} ${conda}/lib/pkgconfig:${conda}/share/pkgconfig)
endif()

# Debian 12 has the oldest versions that are tried, and conda-forge the newest.
# Assimp, Eigen and Embree would refuse a request for any major version but their own.
find_package(assimp REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(embree REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(glm REQUIRED)
find_package(hwy 1.0.3 REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(OpenMP REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(pugixml REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet-float64)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)
pkg_check_modules(minizip REQUIRED IMPORTED_TARGET minizip)
pkg_check_modules(qhull REQUIRED IMPORTED_TARGET qhull_r)
if(SPINDRIFT_PROGRAM)
    find_package(CLI11 2.1 REQUIRED)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Charts Concurrent Core LinguistTools OpenGLWidgets Widgets)
endif()

if(SPINDRIFT_PYTHON)
    # The one that has NumPy from the same packages, whichever comes first in PATH.
    if(hasCondaCompiler)
        set(Python_ROOT_DIR ${conda})
    elseif(NOT DEFINED Python_ROOT_DIR)
        set(Python_ROOT_DIR /usr)
    endif()
    set(need REQUIRED)
    if(SPINDRIFT_PYTHON STREQUAL "AUTO")
        set(need QUIET)
    endif()
    find_package(Python 3.10 ${need} COMPONENTS Interpreter Development.Module)
    if(Python_FOUND)
        find_package(pybind11 2.10 ${need} CONFIG)
    endif()
endif()

# conda-forge has neither Box2D nor stb, so they are downloaded where they are missing.
include(FetchContent)

find_package(box2d 2.4...<3 QUIET)
if(NOT box2d_FOUND)
    # Its own CMake files would add its tests, and install it with Spindrift.
    FetchContent_Declare(box2d
        URL https://github.com/erincatto/box2d/archive/refs/tags/v2.4.1.tar.gz
        URL_HASH SHA256=d6b4650ff897ee1ead27cf77a5933ea197cbeef6705638dd181adc2e816b23c2
        SOURCE_SUBDIR include)
    FetchContent_MakeAvailable(box2d)
    file(GLOB_RECURSE box2dSources ${box2d_SOURCE_DIR}/src/*.cpp)
    add_library(box2d STATIC ${box2dSources})
    add_library(box2d::box2d ALIAS box2d)
    target_include_directories(box2d SYSTEM PUBLIC ${box2d_SOURCE_DIR}/include PRIVATE ${box2d_SOURCE_DIR}/src)
    target_compile_options(box2d PRIVATE -w)
endif()

pkg_check_modules(stb QUIET IMPORTED_TARGET stb)
if(stb_FOUND)
    add_library(stb::image ALIAS PkgConfig::stb)
else()
    FetchContent_Declare(stb
        URL https://raw.githubusercontent.com/nothings/stb/013ac3beddff3dbffafd5177e7972067cd2b5083/stb_image.h
        URL_HASH SHA256=594c2fe35d49488b4382dbfaec8f98366defca819d916ac95becf3e75f4200b3
        DOWNLOAD_NO_EXTRACT ON)
    FetchContent_MakeAvailable(stb)
    file(CONFIGURE OUTPUT stb_image.c CONTENT "#include <stb_image.h>\n")
    add_library(stb_image STATIC ${PROJECT_BINARY_DIR}/stb_image.c)
    add_library(stb::image ALIAS stb_image)
    target_include_directories(stb_image SYSTEM PUBLIC ${stb_SOURCE_DIR})
    target_compile_definitions(stb_image PRIVATE STB_IMAGE_IMPLEMENTATION STBI_ONLY_HDR)
endif()
