#include "core/grid/model/solid_map.h"

namespace spindrift::grid {

SolidMap::SolidMap(const PlaneGrid& grid, int parts, std::span<const PlaneSolid> solids)
    : grid_(grid),
      parts_(parts),
      raster_(grid.corners(parts)),
      distances_(raster_.size(), reach),
      owners_(raster_.size(), nobody) {
    for (int index = 0; const PlaneSolid& solid : solids) {
        if (!solid.moves()) add(solid, index, solid.placement.pose());
        ++index;
    }
}

void SolidMap::mark(const glm::ivec2& corner, float distance, int index, bool erase) {
    const std::size_t at = raster_.indexOf(corner);
    if (erase) {
        distances_[at] = std::max(distances_[at], std::min(-distance, reach));
    } else if (distance <= distances_[at]) {
        distances_[at] = distance;
        owners_[at] = index;
    }
}

void SolidMap::add(const PlaneSolid& solid, int index, const Pose& pose) {
    if (solid.edges == SolidEdges::Cells) {
        addWholeCells(solid, index, pose);
        return;
    }
    for (const Outline& piece : piecesOf(solid.shape, grid_.spacing)) addPiece(piece, index, pose, solid.erase);
}

void SolidMap::addPiece(const Outline& piece, int index, const Pose& pose, bool erase) {
    raster_.forEachNear(piece, pose, reach * grid_.spacing, [&](const glm::ivec2& corner, double distance) {
        const double cells = distance / grid_.spacing;
        // An edge that is meant to lie on a cell's side then does.
        mark(corner, std::abs(cells) < 1e-6 ? 0 : static_cast<float>(cells), index, erase);
    });
}

void SolidMap::addWholeCells(const PlaneSolid& solid, int index, const Pose& pose) {
    const Raster middles = grid_.middles();
    std::vector<bool> taken(middles.size());
    std::vector<glm::ivec2> cells;
    for (const Outline& piece : piecesOf(solid.shape, grid_.spacing)) {
        middles.forEachNear(piece, pose, 0, [&](const glm::ivec2& cell, double distance) {
            if (distance >= 0 || taken[middles.indexOf(cell)]) return;
            taken[middles.indexOf(cell)] = true;
            cells.push_back(cell);
        });
    }
    // A corner is inside if all the parts around it are, and on the edge if some are.
    const float step = 1 / static_cast<float>(parts_);
    const auto distanceOf = [&](const glm::ivec2& corner) {
        int count = 0;
        for (int k = 0; k < 4; ++k) {
            const glm::ivec2 part = glm::clamp(corner - glm::ivec2(k % 2, k / 2), glm::ivec2(0), raster_.count - 2);
            count += taken[middles.indexOf(part / parts_)] ? 1 : 0;
        }
        return count % 4 == 0 ? step * (1 - static_cast<float>(count) / 2) : 0;
    };
    for (const glm::ivec2& cell : cells) {
        const glm::ivec2 first = glm::max(cell * parts_ - 1, 0);
        const glm::ivec2 last = glm::min((cell + 1) * parts_ + 1, raster_.count - 1);
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) mark({x, y}, distanceOf({x, y}), index, solid.erase);
        }
    }
}

}  // namespace spindrift::grid
