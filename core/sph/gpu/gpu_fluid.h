#pragma once

#include <map>
#include <utility>

#include "core/gl/compute.h"
#include "core/sph/gpu/records.h"
#include "core/sph/gpu/wrapped_grid.h"
#include "core/sph/neighbours/neighbour_search.h"

namespace spindrift::sph {

/// The kernels of resources/shaders/sph.
std::span<const EmbeddedFile> embeddedSphKernels();

/// The particles in the GPU's memory, with their cells, their neighbours and their links to walls.
class GpuFluid {
public:
    static constexpr std::uint32_t mostLinks = 6;  // of a particle; it keeps the strongest

    struct Layout {
        MethodParts method;
        Bounds region;
        double spacing;
        double expected;  // particles; more, or any outside the region, only take longer
        std::size_t walls = 0;
        double height = infinity;  // m along y that the liquid mostly keeps within
    };

    GpuFluid(gl::Compute& compute, const Layout& layout);

    /// About what a particle takes.
    static double bytesPerParticle(const MethodParts& method, std::size_t walls);
    static std::size_t mostParticles(const MethodParts& method, const gl::ComputeLimits& limits);

    /// Until status() is read, this includes the particles that the last sort dropped.
    std::size_t count() const { return count_; }
    const WrappedGrid& grid() const { return grid_; }
    /// Waits for the GPU.
    GpuStatus status();

    /// Makes sure of a buffer with so many bytes for each particle. What it holds may be lost when particles are added.
    void provide(const std::string& buffer, std::size_t bytes);
    /// With an invocation for each particle.
    void run(const std::string& kernel) const { compute_->run(kernel, count_); }
    /// Runs a kernel that leaves parts, and adds those up in one of the status's sums.
    void sum(const std::string& kernel, std::uint32_t slot) const;

    /// After the others. The search must follow. Throws a RunError if the GPU has no room.
    void add(const Particles& fresh);
    /// add() must follow.
    void clear() { count_ = 0; }
    /// Also drops the particles that are marked as gone.
    void sortIntoCells();
    void findNeighbours(const SearchSettings& settings) const;

    /// Those that the last sort left.
    Particles particles() const;
    std::vector<float> densities() const { return compute_->buffer("density").read<float>(count_); }
    /// The particles in any of the boxes, each of which is a low and a high corner. They come in any order.
    std::vector<GpuSample> collect(const std::vector<Vec4>& corners);
    /// Leaves a copy in the buffer `arrays`, laid out as arraysOf() says.
    ParticleFields fields() const;
    std::unique_ptr<gl::Storage> takeArrays() const {
        return std::exchange(compute_->slot("arrays"), std::make_unique<gl::Storage>());
    }
    static ResidentParticles arraysOf(std::size_t count);

private:
    void reserve(std::size_t particles);
    /// Returns how many of the rows fit a buffer.
    std::size_t allocateRows(const std::string& buffer, std::size_t rows, std::size_t bytes) const;

    gl::Compute* compute_;
    MethodParts method_;
    bool isIsph_;
    std::size_t walls_;
    WrappedGrid grid_;
    std::size_t cellBlocks_;
    std::map<std::string, std::size_t> scratch_;  // bytes for each particle
    std::size_t count_ = 0;
    std::size_t capacity_ = 0;
    std::size_t sampleRoom_ = 0;
};

}  // namespace spindrift::sph
