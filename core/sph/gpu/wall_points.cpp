#include "core/sph/gpu/wall_points.h"

#include <numeric>

#include "core/sph/neighbours/neighbourhood.h"

namespace spindrift::sph {

/// A counting sort.
std::vector<std::uint32_t> WallPoints::add(const Source& source) {
    constexpr std::size_t cellsPerPoint = 2;
    Bounds box = source.points.empty() ? Bounds{Vec3d(0), Vec3d(0)} : Bounds{};
    for (const Vec4& point : source.points) box.include(Vec3d(point));
    box = box.grown(source.reach);
    const WrappedGrid grid(box, supportInSpacings * spacing_, cellsPerPoint * source.points.size());
    layers_.push_back({source.origin, box, grid, static_cast<std::uint32_t>(cellStarts_.size()),
                       static_cast<std::uint32_t>(points_.size()), static_cast<std::uint32_t>(source.points.size())});

    std::vector<std::uint32_t> next(grid.cellCount() + 1);
    next.front() = layers_.back().firstPoint;
    for (const Vec4& point : source.points) ++next[grid.cellOf(point) + 1];
    std::partial_sum(next.begin(), next.end(), next.begin());
    cellStarts_.insert(cellStarts_.end(), next.begin(), next.end());
    points_.resize(next.back());
    normals_.resize(normals_.size() + source.normals.size());
    std::vector<std::uint32_t> places(source.points.size());
    for (std::size_t i = 0; i < source.points.size(); ++i) {
        const std::uint32_t place = next[grid.cellOf(source.points[i])]++;
        points_[place] = source.points[i];
        if (!source.normals.empty()) normals_[place] = source.normals[i];
        places[i] = place - layers_.back().firstPoint;
    }
    return places;
}

void WallPoints::upload(gl::Compute& compute) const {
    compute.upload("wallPoint", points_);
    compute.upload("wallNormal", normals_);
    compute.upload("wallCellStart", cellStarts_);
}

}  // namespace spindrift::sph
