#pragma once

#include "core/gl/compute.h"
#include "core/particles/points.h"
#include "core/sph/gpu/wrapped_grid.h"

namespace spindrift::sph {

/// One wall's points among those of all. A wall that moves has them in its own frame, so only its pose travels.
struct WallLayer {
    Vec3d origin;  // the point of the wall's frame from which they are measured
    Bounds reach;
    WrappedGrid grid;
    std::uint32_t firstCell, firstPoint, points;
};

/// The walls' boundary particles or patches, one wall after another, each sorted into a grid of its own.
class WallPoints {
public:
    explicit WallPoints(double spacing) : spacing_(spacing) {}

    struct Source {
        Vec3d origin;
        double reach;                 // m
        std::vector<Vec4> points;     // with a weight or an area as w
        std::vector<Vec4> normals{};  // of patches
    };
    /// Returns where each of its points has gone, counted from the layer's first.
    std::vector<std::uint32_t> add(const Source& source);

    std::span<const WallLayer> layers() const { return layers_; }
    std::size_t size() const { return points_.size(); }
    void upload(gl::Compute& compute) const;

private:
    double spacing_;
    std::vector<WallLayer> layers_;
    std::vector<Vec4> points_, normals_;
    std::vector<std::uint32_t> cellStarts_;
};

}  // namespace spindrift::sph
