#pragma once

#include <span>

#include "core/grid/model/plane_grid.h"

namespace spindrift::grid {

/// Where a 2D scene's solids are, at the corners of parts of its cells. The engine and the picture share it.
class SolidMap {
public:
    static constexpr float reach = 3;  // cells from a solid, beyond which distances are not known
    static constexpr int nobody = -1;

    /// Holds the solids that do not move.
    SolidMap(const PlaneGrid& grid, int parts, std::span<const PlaneSolid> solids);

    void add(const PlaneSolid& solid, int index, const Pose& pose);
    void addPiece(const Outline& piece, int index, const Pose& pose, bool erase = false);

    const Raster& raster() const { return raster_; }
    /// In cells, and negative inside.
    float distanceAt(const glm::ivec2& corner) const { return distances_[raster_.indexOf(corner)]; }
    /// The index of the nearest solid.
    int ownerAt(const glm::ivec2& corner) const { return owners_[raster_.indexOf(corner)]; }

private:
    void mark(const glm::ivec2& corner, float distance, int index, bool erase);
    void addWholeCells(const PlaneSolid& solid, int index, const Pose& pose);

    PlaneGrid grid_;
    int parts_;
    Raster raster_;
    std::vector<float> distances_;
    std::vector<int> owners_;
};

}  // namespace spindrift::grid
