#pragma once

#include "core/sph/method.h"
#include "core/sph/pressure_operator.h"

namespace spindrift {

/// Iterates towards the pressures under which no density ends the step above rest. Equations are those of Ihmsen,
/// Cornelis, Solenthaler, Horvath and Teschner, IEEE TVCG 20 (2014).
class Projection {
public:
    /// Changes the particles' pressures and velocities. `density` is relative, and what the step starts from.
    PressureResult solve(Particles& particles, std::span<const float> density, const Neighbourhood& neighbourhood,
                         WallCoupling& walls, const PressureGoal& goal);

private:
    /// A guess at the pressures, and the velocities that it would give.
    struct Guess {
        std::vector<float> pressure;
        std::vector<Vec4> velocity;
    };

    void prepare(const Particles& particles, const Neighbourhood& neighbourhood, const WallCoupling& walls, float dt);
    double iterate(const Particles& particles, const float* density, WallCoupling& walls, const PressureGoal& goal,
                   int done);
    double update(Block block, const float* density, const float* rates, const PressureGoal& goal, int done);
    void finish(Particles& particles, float back);

    PressureOperator operator_;
    Guess current_, previous_;
    std::vector<float> nextPressure_;
    std::vector<float> inverseDiagonal_;
};

}  // namespace spindrift
