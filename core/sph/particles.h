#pragma once

#include "core/geometry/points.h"

namespace spindrift {

class Archive;

/// The state of the fluid that lasts from step to step. All particles have the volume spacing^3.
struct Particles {
    Points positions;             // m
    std::vector<Vec4> velocity;   // m/s
    std::vector<float> pressure;  // divided by the rest density, m^2/s^2
    std::vector<std::uint32_t> id;
    std::uint32_t nextId = 0;

    std::size_t size() const { return id.size(); }
    void add(std::span<const Vec3d> places, const Vec3d& speed);
    /// Becomes the particles of `source` that `order` lists.
    void gather(const Particles& source, std::span<const std::uint32_t> order);

    void transfer(Archive& archive);
};

/// The pressure that a gauge would read at a particle, divided by the rest density.
using PressureGauge = std::function<float(std::size_t particle)>;

}  // namespace spindrift
