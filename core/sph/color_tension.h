#pragma once

#include "core/sph/surface_tension.h"

namespace spindrift {

/// The surface tension of Müller, Charypar and Gross 2003: the force density is -sigma x the Laplacian of the colour
/// field, along its gradient.
void applyColorTension(Particles& particles, const Neighbourhood& neighbourhood, const TensionStep& step);

}  // namespace spindrift
