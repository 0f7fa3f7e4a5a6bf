#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "core/base/vec.h"

namespace spindrift::inline geometry {

/// The name of the particles and the grid that hold the fluid.
inline constexpr std::string_view fluidSet = "fluid";
inline constexpr std::string_view whitewaterSet = "whitewater";  // with the fields `kind` and `radius`
inline constexpr std::string_view nodeSet = "nodes";             // of the hanging ropes, one rope after another
inline constexpr std::string_view trailSet =
    "trails";  // particle by particle from the oldest, with the field `age` in s

// The fields that only some liquids have. Materials, and the phases that they mix in, are numbered from 0.
inline constexpr std::string_view materialField = "material", phaseField = "phase",
                                  concentrationField = "concentration";
inline constexpr std::size_t mostMaterials = 16;

/// A value of the first two as a number below the limit, whatever a file held.
inline std::size_t indexOfMaterial(float value) {
    return value > 0 && value < mostMaterials ? static_cast<std::size_t>(value) : 0;
}

/// One number for each particle or cell.
struct Field {
    std::string_view name;  // name and unit are string literals
    std::string_view unit;
    std::vector<float> values;
};

/// Particles in a buffer on the GPU, from which a context that shares with the engine's can draw them.
struct ResidentParticles {
    unsigned buffer = 0;  // its OpenGL name
    // Where each array starts, in bytes.
    std::size_t positions = 0, velocities = 0, ids = 0, speeds = 0, densities = 0, pressures = 0;
};

struct ParticleFields {
    std::vector<std::uint32_t> ids;
    std::vector<Vec3> positions;
    std::vector<Vec3> velocities;
    std::vector<Field> fields;
    std::vector<Vec3> colors;  // only where colours mix
    /// It expires once the engine has made a few newer frames.
    std::weak_ptr<const ResidentParticles> resident;

    /// Null if there is none.
    const std::vector<float>* find(std::string_view name) const {
        const auto found = std::ranges::find(fields, name, &Field::name);
        return found == fields.end() ? nullptr : &found->values;
    }
    /// Throws std::out_of_range if there is none.
    const std::vector<float>& field(std::string_view name) const {
        return fields.at(std::ranges::find(fields, name, &Field::name) - fields.begin()).values;
    }
};

/// A 2D fluid at the middles of its cells, row by row from the bottom.
struct CellFields {
    Vec2d origin{0};  // the lowest corner, m
    glm::ivec2 count{0};
    std::vector<Vec2> velocities;
    std::vector<Vec3> colors;   // white where there is no dye
    std::vector<Field> fields;  // with `liquid` among them if it has a free surface, which lies where that is 0.5

    /// Null if there is none.
    const std::vector<float>* find(std::string_view name) const {
        const auto found = std::ranges::find(fields, name, &Field::name);
        return found == fields.end() ? nullptr : &found->values;
    }
};

}  // namespace spindrift::inline geometry
