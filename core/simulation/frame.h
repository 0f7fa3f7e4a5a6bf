#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "core/base/pose.h"

namespace spindrift {

/// One number for each particle or cell.
struct Field {
    std::string_view name;  // name and unit are string literals
    std::string_view unit;
    std::vector<float> values;
};

/// A 2D fluid at the middles of its cells, row by row from the bottom.
struct CellFields {
    Vec2d origin{0};  // the lowest corner, m
    glm::ivec2 count{0};
    std::vector<Vec2> velocities;
    std::vector<Vec3> colors;   // white where there is no dye
    std::vector<Field> fields;  // with `liquid` among them if it has a free surface, which lies where that is 0.5

    /// Null if there is none.
    const std::vector<float>* find(std::string_view name) const;
};

/// A frame's particles in a buffer on the GPU, from which a context that shares with the engine's can draw them.
struct ResidentParticles {
    unsigned buffer = 0;  // its OpenGL name
    // Where each array starts, in bytes.
    std::size_t positions = 0, velocities = 0, ids = 0, speeds = 0, densities = 0, pressures = 0;
};

/// What a constraint does to one point that it holds.
struct Reaction {
    Vec2 place;
    Vec2 force;  // N
};

/// The state at one instant. It is shared between threads, so nothing changes it once it is made.
struct Frame {
    double time = 0;     // s
    double spacing = 0;  // m
    std::vector<std::uint32_t> ids;
    std::vector<Vec3> positions;
    std::vector<Vec3> velocities;
    std::vector<Field> fields;
    std::vector<Pose> poses;                   // of the scene's solids
    std::shared_ptr<const CellFields> cells;   // of a grid, whose particles are markers or tracers
    std::shared_ptr<const Frame> pointMasses;  // the particles of a mechanics scene, in the order of its Assembly
    std::vector<Reaction> reactions;
    std::vector<Vec2> hand;  // while it holds something: where it is, and the point that it holds
    /// It expires once the engine has made a few newer frames.
    std::weak_ptr<const ResidentParticles> resident;

    /// Throws std::out_of_range if the engine publishes no such field.
    const std::vector<float>& field(std::string_view name) const;
};

using FramePointer = std::shared_ptr<const Frame>;

}  // namespace spindrift
