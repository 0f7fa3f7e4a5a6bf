#pragma once

#include "core/scene/objects.h"

namespace spindrift::inline bodies {

/// How a free body floats in still liquid, if it is held as it is turned at the start. All are in m.
struct Flotation {
    double draft;         // of its lowest point
    double rollHeight;    // the metacentric height about the axis that it tips about most easily
    double pitchHeight;   // and about the one across that
    double eccentricity;  // how far its centre of mass is beside its centre of buoyancy
};

/// Nothing if it sinks. A hold is dry as long as its rim is above the liquid.
std::optional<Flotation> flotationOf(const Solid& solid, double liquidDensity, const Vec3d& up);

}  // namespace spindrift::inline bodies
