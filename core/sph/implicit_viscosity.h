#pragma once

#include "core/sph/bonds.h"
#include "core/sph/wall_friction.h"

namespace spindrift {

struct ViscosityGoal {
    float diffusion;   // kinematic viscosity x dt, in spacings squared
    double tolerance;  // m/s, of the rms residual
    int maxIterations;
    std::span<const float> density;  // relative, and without the walls, so that it makes up for missing neighbours
};

/// Backward Euler by conjugate gradients: Weiler, Koschier, Brand and Bender, Computer Graphics Forum 37 (2018).
/// Forces act along the lines between particles, so they leave a rigid rotation alone and threads can buckle.
class ImplicitViscosity {
public:
    /// Replaces `velocity`, which is what the step would end with if there were no viscosity. Returns false if it
    /// stopped at the cap.
    bool solve(std::vector<Vec4>& velocity, std::span<const Vec4> guess, const Neighbourhood& neighbourhood,
               const WallFriction& walls, const ViscosityGoal& goal);

private:
    Bonds bonds_;
    std::vector<Vec4> residual_, direction_, change_;
};

}  // namespace spindrift
