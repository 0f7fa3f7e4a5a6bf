#pragma once

#include "core/bodies/bodies.h"
#include "core/simulation/step_report.h"
#include "core/simulation/tool.h"
#include "core/sph/error_control.h"
#include "core/sph/method.h"

namespace spindrift {

/// How long a step may be and what its pressure solve aims for, from the speeds that the run has seen.
class Pacing {
public:
    Pacing(const Scene& scene, const Scales& scales, const MethodTraits& traits)
        : solver_(scene.solver), traits_(traits), spacing_(scales.spacing), speed_(scales.speed) {}

    void start(double topSpeed) { topSpeed_ = topSpeed; }
    void learn(const PressureResult& pressure, const StepReport& report);
    void feel(const Tool& tool);
    void retune(const Scene& scene);

    /// Typical of the flow, in m/s.
    double speed() const { return speed_; }
    /// The speed that XSPH has to calm, times the scene's share of it.
    double smoothing() const;
    /// While nothing is faster than the typical speed.
    double typicalStep() const;
    double longestStep(const Bodies& bodies, double time) const;

    PressureGoal goal(const Bodies& bodies, double time, double dt) const;
    /// Trapped water cannot be relieved at any pressure. Without a ceiling it would be shot out ever faster, as each
    /// shorter step asks for the same relief in less time.
    float maxPressure(const Bodies& bodies, double time, double dt) const;

    void transfer(auto& archive) { archive(topSpeed_, drivingSpeed_, control_); }

private:
    /// Zero for a method whose steps need not resolve sound.
    double soundSpeed() const;

    SolverSettings solver_;
    MethodTraits traits_;
    double spacing_;
    double speed_;
    double topSpeed_ = 0;
    double drivingSpeed_ = 0;  // the highest that a moved solid or the tool has had
    ErrorControl control_;
};

}  // namespace spindrift
