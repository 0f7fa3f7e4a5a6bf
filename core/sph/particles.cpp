#include "core/sph/particles.h"
#include "core/base/archive.h"

namespace spindrift {

void Particles::add(std::span<const Vec3d> places, const Vec3d& speed) {
    positions.resize(size() + places.size());
    for (const Vec3d& place : places) {
        positions.set(size(), place);
        velocity.emplace_back(speed, 0);
        pressure.push_back(0);
        id.push_back(nextId++);
    }
}

void Particles::gather(const Particles& source, std::span<const std::uint32_t> order) {
    positions.resize(order.size());
    velocity.resize(order.size());
    pressure.resize(order.size());
    id.resize(order.size());
    nextId = source.nextId;
    forEachIndex(order.size(), [&](std::size_t i) {
        const std::uint32_t from = order[i];
        positions.set(i, source.positions[from]);
        velocity[i] = source.velocity[from];
        pressure[i] = source.pressure[from];
        id[i] = source.id[from];
    });
}

void Particles::transfer(Archive& archive) {
    archive(id, nextId, velocity, pressure);
    Archive::require(velocity.size() == size() && pressure.size() == size());
    positions.resize(size());
    for (float* const axis : {positions.x(), positions.y(), positions.z()}) {
        std::span values(axis, size());
        archive.fixed(values);
    }
}

}  // namespace spindrift
