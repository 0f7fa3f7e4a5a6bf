#pragma once

#include "core/gl/compute.h"
#include "core/sph/gpu/wrapped_grid.h"

namespace spindrift::sph {

/// The V-cycle of Multigrid, over the whole table of the search's cells.
class GpuMultigrid {
public:
    GpuMultigrid(gl::Compute& compute, const WrappedGrid& grid);

    /// From the anchors in the buffer `poissonRow`.
    void build() const;
    /// From the residuals there. It leaves each cell's correction in the buffer `cellValue`.
    void cycle() const;

private:
    struct Level {
        glm::ivec3 size;
        std::size_t start;

        std::size_t cells() const { return std::size_t{1} * size.x * size.y * size.z; }
        std::size_t cellsOfOneColour() const { return std::size_t{1} * ((size.x + 1) / 2) * size.y * size.z; }
    };

    /// The kernels that follow work on this level, or between it and the next.
    void choose(std::size_t depth) const;
    void relax(std::size_t depth, int colour) const;
    void cycleFrom(std::size_t depth) const;

    gl::Compute* compute_;
    std::vector<Level> levels_;
};

}  // namespace spindrift::sph
