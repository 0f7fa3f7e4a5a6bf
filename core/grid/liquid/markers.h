#pragma once

#include "core/grid/transport/advected_scalars.h"

namespace spindrift::grid {

/// A particle of APIC (Jiang et al. 2015). With the bilinear weights w, a face gets sum(w (v + c . (x_face - x))) /
/// sum(w) from the markers, and a marker gets v = sum(w u) and c = sum(grad w u) from the faces.
struct Marker {
    Vec2 position;  // cells
    Vec2 velocity{0};
    Vec4 scalars{0};
    std::array<Vec2, 2> affine{};  // c for each component of the velocity, per cell
    std::uint32_t id = 0;
    bool isSpray = false;  // too far from other liquid for the grid to see, so it falls freely

    void transfer(auto& archive) { archive(position, velocity, scalars, affine, id, isSpray); }
};

/// Markers start on a lattice with this many along each side of a cell.
inline constexpr int markersAcross = 2;
inline constexpr float markerArea = 1.0F / (markersAcross * markersAcross);  // cells

/// Between markers and the grid.
class MarkerTransfer {
public:
    explicit MarkerTransfer(const GridSetup& setup);

    /// Call it when the solids have moved.
    void findRoom(const CutCells& solids);
    void toGrid(std::span<const Marker> markers, Faces& velocity, AdvectedScalars& scalars);
    /// The part of that which finds the liquid and its scalars.
    void scalarsToGrid(std::span<const Marker> markers, AdvectedScalars& scalars);

    /// The share of the room around each cell that markers fill. It is the level set, and reaches into the solids.
    const Grid& liquid() const { return liquid_; }
    /// density / rest density - 1, the source of the implicit density projection (after Kugelstadt et al. 2019).
    void findExcess(Grid& excess) const;
    /// The volume that is lost where markers have run into each other, in cells.
    double overlap() const;

    bool isSprayAt(const Vec2& position) const;
    static void velocityFromGrid(const Faces& velocity, Marker& marker);

    void transfer(auto& archive) { archive(liquid_); }

private:
    void velocityToGrid(std::span<const Marker> markers, int axis, Grid& velocity);
    void fillChanceHoles();

    const GridSetup& setup_;
    Grid room_, filled_, liquid_;  // the first two in cells
    Faces masses_;
    std::vector<Node> cutByMovers_;  // cells that have room, but less than a whole
    Extrapolation intoSolids_, intoAir_;
};

}  // namespace spindrift::grid
