#pragma once

#include "core/sph/method.h"
#include "core/sph/pressure_operator.h"

namespace spindrift {

/// The speed of sound at which a flow of this typical speed is compressed by no more than `densityError`.
inline double soundSpeedFor(double speed, double densityError) {
    return speed / std::sqrt(densityError);
}

class StateEquation {
public:
    /// Turns a relative density into pressure over rest density, in squares of the speed of sound.
    using Law = float (*)(float density);

    explicit StateEquation(Law law) : law_(law) {}

    /// Sets the pressures from the densities, and changes the velocities by them. No pressure is negative.
    void apply(Particles& particles, const Neighbourhood& neighbourhood, WallCoupling& walls, const PressureGoal& goal);

private:
    Law law_;
    PressureOperator operator_;
};

}  // namespace spindrift
