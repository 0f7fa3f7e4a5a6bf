#pragma once

#include "core/mechanics/multipliers.h"

namespace spindrift {

/// Euler, midpoint or Runge-Kutta 4, with the constraints solved at each stage. Returns their tensions at the start.
std::vector<double> stepExplicitly(const Machine& machine, const MechanicsSettings& settings, double dt,
                                   Multipliers& multipliers, Phase& phase);

/// An upper bound on how fast a machine can vibrate or be damped, in 1/s, by Gershgorin's circles.
double fastestRateOf(const Machine& machine, const Phase& phase, std::span<const double> tensions);

}  // namespace spindrift
