#pragma once

#include <algorithm>
#include <cmath>

namespace spindrift {

/// A pressure solver predicts density from velocities, and so misses what shearing adds within a step. This learns
/// that excess and makes room for it: first by asking the solver for less, then by shortening the step.
class ErrorControl {
public:
    /// The error that the solver may predict.
    double goal(double limit) const { return limit * std::clamp(1 - excess_, tightestGoal, 1.0); }
    /// The share of the CFL step to take.
    double stepShare() const { return stepShare_; }

    void learn(double predicted, double measured, double limit) {
        // Slowly, because every change of goal or step shows in the pressures.
        excess_ += excessGain * (std::min((measured - predicted) / limit, 4.0) - excess_);
        const double overrun = std::clamp(excess_ - (1 - tightestGoal), -1.0, 1.0);
        stepShare_ = std::clamp(stepShare_ * std::exp(-stepGain * overrun), shortestStep, 1.0);
    }

    void transfer(auto& archive) { archive(excess_, stepShare_); }

private:
    static constexpr double tightestGoal = 0.3;
    static constexpr double shortestStep = 0.1;
    static constexpr double excessGain = 0.1;
    static constexpr double stepGain = 0.02;

    double excess_ = 0;  // in limits
    double stepShare_ = 1;
};

}  // namespace spindrift
