#pragma once

#include "core/grid/cargo_field.h"

namespace spindrift {

/// A bit of liquid. It also carries how the velocity changes around it: APIC (Jiang et al. 2015).
struct Marker {
    Vec2 place;  // cells
    Vec2 velocity{0};
    Vec4 cargo{0};
    std::array<Vec2, 2> slopes{};  // of each component of the velocity, per cell
    std::uint32_t id = 0;
    bool isSpray = false;  // too far from other liquid for the grid to see, so it falls freely
};

/// Markers start on a lattice with this many along each side of a cell.
inline constexpr int markersAcross = 2;
inline constexpr float markerArea = 1.0F / (markersAcross * markersAcross);  // cells

/// Spreads a value over the four nodes around a spot: the reverse of Grid::at().
template <class Visit>
void forEachCorner(const Grid::Spot& spot, const Visit& visit) {
    const Vec2 rest = 1.0F - spot.share;
    visit(spot.node, rest.x * rest.y, -spot.share);
    visit(spot.node + Node(1, 0), spot.share.x * rest.y, Vec2(rest.x, -spot.share.y));
    visit(spot.node + Node(0, 1), rest.x * spot.share.y, Vec2(-spot.share.x, rest.y));
    visit(spot.node + Node(1, 1), spot.share.x * spot.share.y, rest);
}

/// Between markers and the grid.
class MarkerTransfer {
public:
    explicit MarkerTransfer(const GridSetup& setup);

    /// Call it when the solids have moved.
    void findRoom(const CutCells& solids);
    void toGrid(std::span<const Marker> markers, Faces& velocity, CargoField& cargo);
    /// The part of that which finds the liquid and its cargo.
    void spreadCargo(std::span<const Marker> markers, CargoField& cargo);

    /// The share of the room around each cell that markers fill. It is the level set, and reaches into the solids.
    const Grid& liquid() const { return liquid_; }
    /// What should leave each cell for the markers to fill it evenly (after Kugelstadt et al. 2019).
    void findExcess(Grid& excess) const;
    /// The volume that is lost where markers have run into each other, in cells.
    double crush() const;

    bool isSprayAt(const Vec2& place) const;
    static void takeVelocity(const Faces& velocity, Marker& marker);

private:
    void spreadVelocity(std::span<const Marker> markers, int axis, Grid& velocity);

    const GridSetup& setup_;
    Grid room_, filled_, liquid_;  // the first two in cells
    Faces masses_;
    Extrapolation intoSolids_, intoAir_;
};

}  // namespace spindrift
