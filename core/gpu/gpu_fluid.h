#pragma once

#include "core/gl/compute.h"
#include "core/gpu/records.h"
#include "core/gpu/wrapped_grid.h"
#include "core/simulation/frame.h"
#include "core/sph/neighbour_search.h"

namespace spindrift {

/// The kernels of resources/shaders/sph.
std::span<const EmbeddedFile> embeddedSphKernels();

/// The particles in the GPU's memory, with their cells and neighbours.
class GpuFluid {
public:
    /// The cells are laid out for `expected` particles in `region`; more, or others, only take longer.
    GpuFluid(gl::Compute& compute, const Bounds& region, double spacing, double expected);

    /// About what a particle takes.
    static constexpr double bytesPerParticle = 400;
    static std::size_t mostParticles(const gl::ComputeLimits& limits);

    /// Until status() is read, this includes the particles that the last sort dropped.
    std::size_t count() const { return count_; }
    /// Waits for the GPU.
    GpuStatus status();

    /// After the others. The search must follow. Throws a RunError if the GPU has no room.
    void add(const Particles& fresh);
    /// add() must follow.
    void clear() { count_ = 0; }
    /// Also drops the particles that are marked as gone.
    void sortIntoCells();
    void findNeighbours(const SearchSettings& settings) const;

    /// Leaves a copy in the buffer `arrays`, laid out as arraysOf() says.
    Frame frame() const;
    static ResidentParticles arraysOf(std::size_t count);

private:
    void reserve(std::size_t particles);

    gl::Compute* compute_;
    double spacing_;
    std::size_t cellBlocks_;
    std::size_t count_ = 0;
    std::size_t capacity_ = 0;
};

}  // namespace spindrift
