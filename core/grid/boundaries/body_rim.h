#pragma once

#include "core/bodies/wet_gaps.h"
#include "core/grid/flow/pressure_system.h"
#include "core/grid/grid_setup.h"

namespace spindrift::grid {

/// The speed across a face for each of a body's velocities: along x, along y, and about its centre.
Vec3d leverOf(const SolidState& state, const PlaneGrid& grid, int axis, const Node& face);

/// Pressure acts through the middle of a circle, though on the grid's faces it would turn it. Other loads stay.
Vec3d withTrueTorque(const Vec3d& load, const PlaneSolid& solid, const SolidState& state);

/// The cells around a free body, through which pressure acts on it. Some lie beyond the domain's sides.
class BodyRim {
public:
    /// The solid that is right before a site. One that moves as it is told counts as fixed.
    enum class Facing : std::uint8_t { Nothing, Free, Fixed };

    struct Site {
        Node cell;
        Vec3d outflow;  // from the cell, for each of the body's velocities
        Facing facing = Facing::Nothing;
        bool isWet = false;
        int region = SealedRegions::open;

        bool isShut() const { return facing != Facing::Nothing; }
    };

    /// One for each solid; empty unless it gives way to the fluid.
    static std::vector<BodyRim> allOf(const CutCells& solids, const PressureSystem& system, const GridSetup& setup);

    const std::vector<Site>& sites() const { return sites_; }
    /// The sealed regions that it shuts off from the rest, as a piston does.
    std::vector<int> sealedOff() const;
    /// The force and torque of the liquid in its gaps, over the density and the spacing. A region's pressure counts
    /// from its mean on the body, unless it is among the `pockets`. The gaps' is at `most` this large.
    Vec3d gapLoad(const Grid& pressure, const Vec2d& gravity, double most, std::span<const int> pockets) const;

private:
    class Face;

    BodyRim(const CutCells& solids, const PlaneGrid& grid, int solid) : solids_(&solids), grid_(grid), solid_(solid) {}

    Vec3d placeOf(const Site& site) const;
    Facing facingOf(const Site& site, const GridSetup& setup) const;
    void classify(const PressureSystem& system, const GridSetup& setup);
    void findNeighbours();

    const CutCells* solids_;
    PlaneGrid grid_;
    int solid_;
    std::vector<Site> sites_;                             // row by row
    std::vector<std::vector<std::uint32_t>> neighbours_;  // only if any is shut
};

}  // namespace spindrift::grid
