#include "core/sph/pacing.h"

#include "core/sph/state_equation.h"

namespace spindrift {
namespace {

constexpr double highestHeads = 30;  // in squares of the typical speed; a dam break's impact reaches about 3

}  // namespace

void Pacing::learn(const PressureResult& pressure, const StepReport& report) {
    topSpeed_ = report.maxSpeed;
    drivingSpeed_ = std::max(drivingSpeed_, report.wallSpeed);
    if (pressure.converged && !traits_.compressible)
        control_.learn(pressure.predictedError, report.densityError, solver_.maxDensityError);
}

void Pacing::feel(const Tool& tool) {
    drivingSpeed_ = std::max(drivingSpeed_, std::sqrt(std::abs(tool.pull) * tool.radius));
}

void Pacing::retune(const Scene& scene) {
    solver_ = scene.solver;
    // Never lower, since the water keeps its speed when gravity is taken away.
    speed_ = std::max(speed_, scalesOf(scene).speed);
}

double Pacing::smoothing() const {
    return solver_.smoothing * std::max(speed_, traits_.jitter * soundSpeed());
}

double Pacing::typicalStep() const {
    return solver_.timeStep.value_or(solver_.cfl * spacing_ / (speed_ + soundSpeed()));
}

double Pacing::longestStep(const Bodies& bodies, double time) const {
    // The typical speed is at least sqrt(g depth), the speed of gravity waves: that is the limit from gravity.
    const double travel = solver_.cfl * spacing_ * control_.stepShare();
    const double speed = std::max(topSpeed_, speed_);
    return travel / (std::max(speed, bodies.topSpeed(time, travel / speed)) + soundSpeed());
}

PressureGoal Pacing::goal(const Bodies& bodies, double time, double dt) const {
    return {static_cast<float>(dt),      control_.goal(solver_.maxDensityError), solver_.maxIterations,
            solver_.iteration,           maxPressure(bodies, time, dt),          static_cast<float>(soundSpeed()),
            static_cast<float>(spacing_)};
}

float Pacing::maxPressure(const Bodies& bodies, double time, double dt) const {
    return static_cast<float>(highestHeads * std::pow(std::max({speed_, drivingSpeed_, bodies.topSpeed(time, dt)}), 2));
}

double Pacing::soundSpeed() const {
    if (!traits_.compressible) return 0;
    return soundSpeedFor(std::max(speed_, drivingSpeed_), solver_.maxDensityError);
}

}  // namespace spindrift
