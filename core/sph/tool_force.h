#pragma once

#include "core/simulation/tool.h"
#include "core/sph/particles.h"

namespace spindrift {

/// The share of its velocity that the water at the tool's centre loses in a step.
float dampingOf(const Tool& tool, double dt);

/// Changes the velocities by what the tool does in a step of `dt`.
void applyTool(Particles& particles, const Tool& tool, double dt);

}  // namespace spindrift
