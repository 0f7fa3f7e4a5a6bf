#pragma once

#include "core/geometry/cell_grid.h"
#include "core/sph/neighbourhood.h"
#include "core/sph/particles.h"

namespace spindrift {

enum class Kernels : std::uint8_t {
    CubicSpline,
    Muller,  // poly6 for density, spiky for gradients, and a third for viscosity
};

/// The kinematic viscosity that XSPH amounts to, in its rate x spacing^2: a sixth of the spline's second moment.
inline constexpr float xsphViscosity = 0.15F;

struct SearchSettings {
    float spacing;        // m
    float viscosity;      // kinematic, m^2/s
    float smoothingRate;  // of XSPH, 1/s
    Kernels kernels = Kernels::CubicSpline;
};

/// Finds every pair within the support and sums what depends on distance while it is at hand.
/// The particles are in the order of `cells`, whose cells are one support wide. Walls are added afterwards.
void findNeighbours(const Particles& particles, const CellGrid& cells, const SearchSettings& settings,
                    Neighbourhood& neighbourhood);

}  // namespace spindrift
