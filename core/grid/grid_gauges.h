#pragma once

#include "core/grid/cargo_field.h"
#include "core/simulation/frame.h"

namespace spindrift {

/// Reads a grid fluid for probes and frames. Points are in metres.
class GridGauges {
public:
    GridGauges(const GridSetup& setup, const GridFlow& flow, const CargoField& cargo, const Grid* liquid)
        : setup_(setup), flow_(flow), cargo_(cargo), liquid_(liquid) {}

    /// In the order of probeColumnsOf().
    std::vector<double> readProbes(const Scene& scene) const;
    CellFields cellFields() const;

private:
    bool isWet(const Vec2& place) const;
    /// The value at a place of a plane through the cells of fluid around it, which is also right on a wall.
    std::optional<double> fit(const Grid& values, const Vec2& place) const;
    double surfaceAbove(const Vec2d& point) const;

    const GridSetup& setup_;
    const GridFlow& flow_;
    const CargoField& cargo_;
    const Grid* liquid_;
};

}  // namespace spindrift
