#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <glm/mat4x4.hpp>

#include "core/base/pose.h"

// The structs of resources/shaders/sph in the std430 layout, where a vector of three takes a scalar as its fourth.
namespace spindrift::sph {

inline constexpr std::uint32_t goneId = 0xffffffff;  // of a particle that the next sort drops

struct GpuPlace {
    Vec3 position;
    std::uint32_t id;
};

struct GpuStatus {
    // The places in `sums`.
    static constexpr std::uint32_t measuredSums = 0, stageSums = 1, unsteadySums = 2;

    std::uint32_t count;
    std::uint32_t leftDomain, sunk, diverged, collected, uncovered;
    std::int32_t iterations, restarted;
    std::uint32_t finished, converged;
    float firstError, lastError, predictedError, back;
    float goal, enough, energy, kept, stepLength;
    alignas(16) std::array<Vec4, 3> sums;
};

struct GpuWall {
    static constexpr std::uint32_t isPiston = 1, bearsPressure = 2, isMoving = 4, isNoSlip = 8, reportsLoad = 16,
                                   isFree = 32, hasWallLaw = 64, isLight = 128;

    glm::mat4 pose{1};
    Vec3 low{0};
    std::uint32_t firstCell = 0;
    Vec3 high{0};
    std::uint32_t traits = 0;
    Vec3 origin{0};
    float stretch = 1;
    glm::ivec3 size{0};
    float face = 0;
    Vec3 center{0};
    float adhesion = 0;
    Vec3 linear{0};
    float radius = 1;
    Vec3 angular{0};
    float strokeSpeed = 0;
    Vec3 linearAnswer{0};
    float roughness = 0;
    alignas(16) Vec3 angularAnswer{0};
};

/// A sum in two's complement.
struct GpuFixed {
    static constexpr double unit = 64;  // of the high word; a rigid liquid's drag on a large body still fits

    std::uint32_t low;
    std::int32_t high;

    double value() const { return unit * (high + std::ldexp(low, -32)); }
};

struct GpuTally {
    std::array<GpuFixed, 6> load, push;
    std::array<GpuFixed, 36> inertia;
    std::uint32_t blocked, touchesPocket;
};

struct alignas(16) GpuCover {
    glm::mat4 toTiles;
    Vec3 extent;
    std::uint32_t first, end;
};

struct GpuNode {
    Vec3 low{0};
    std::uint32_t skip = 0;
    Vec3 high{0};
    std::uint32_t triangles = 0;
};

struct alignas(16) GpuObstacle {
    static constexpr std::uint32_t ofBoxes = 0, ofBall = 1, ofTriangles = 2;

    glm::mat4 pose{1}, previousPose{1};
    Vec3 low{0};
    std::uint32_t kind = 0;
    Vec3 high{0};
    std::uint32_t wall = 0;
    glm::uvec2 nodes{0};
};

struct alignas(16) GpuSample {
    Vec3 position;
    std::uint32_t index;
    Vec4 motion, pressureGradient;
    float netPressure;
};

static_assert(sizeof(GpuPlace) == 16 && sizeof(GpuStatus) == 128 && sizeof(GpuWall) == 208 && sizeof(GpuTally) == 392 &&
              sizeof(GpuCover) == 96 && sizeof(GpuNode) == 32 && sizeof(GpuObstacle) == 176 && sizeof(GpuSample) == 64);

inline glm::mat4 poseMatrix(const Pose& pose) {
    glm::dmat4 matrix(pose.rotation);
    matrix[3] = {pose.translation, 1};
    return matrix;
}

}  // namespace spindrift::sph
