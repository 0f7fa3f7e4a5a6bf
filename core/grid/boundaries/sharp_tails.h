#pragma once

#include "core/grid/boundaries/cut_cells.h"
#include "core/grid/grid_setup.h"

namespace spindrift::grid {

/// The Kutta condition. An airfoil's tail is thinner than a cell, and yet sets its lift by the way that the fluid
/// leaves it. So the velocity across its mean line is damped there, as by an immersed plate.
/// Returns each solid's force from that, in N/m, and its torque about the world's origin. Free bodies are left out.
std::vector<Vec3d> guideAlongTails(const GridSetup& setup, const CutCells& solids, float dt, Faces& velocity);

}  // namespace spindrift::grid
