#pragma once

#include "core/geometry/plane/outline.h"

namespace spindrift::inline geometry {

/// What makes the thin walls of a box or a polygon thick enough to hold back the fluid of a grid.
struct ThinSkin {
    /// A part of the beads that lies outside the outline.
    struct Excess {
        Vec2d center;
        double area;    // m^2
        Vec2d outside;  // a point in the fluid before it
    };

    std::vector<SphereShape> beads;  // along the middle of the walls
    std::vector<Excess> excess;
};

/// Empty if it has no such wall. A sharp tip is none.
ThinSkin thinSkinOf(const Outline& outline, double spacing);

}  // namespace spindrift::inline geometry
