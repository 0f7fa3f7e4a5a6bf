#pragma once

#include <memory>

#include "core/scene/scene.h"
#include "core/sph/neighbour_search.h"
#include "core/sph/surface_tension.h"
#include "core/sph/wall_coupling.h"

namespace spindrift {

struct PressureGoal {
    float dt;             // s
    double densityError;  // that the solver may predict for the end of the step
    int maxIterations;
    Iteration iteration;
    float maxPressure;  // divided by the rest density; water that it cannot relieve stays compressed
    float soundSpeed;   // m/s, for an equation of state
    float spacing;      // m
};

/// Of the density error limit, what a divergence solve lets the flow add in one step.
inline constexpr double divergenceShare = 0.1;

struct PressureResult {
    int iterations = 0;
    bool converged = true;
    double predictedError = 0;
    std::vector<double> trace;  // the error that each iteration predicted
};

/// What a method needs from the engine.
struct MethodTraits {
    Kernels kernels = Kernels::CubicSpline;
    bool compressible = false;     // pressure follows from density, so steps must resolve sound
    bool reflectingWalls = false;  // walls turn particles back, and carry no pressure
    bool divergenceSolve = false;
    bool cohesion = true;  // its surface tension is the default one
    double jitter = 0;     // in speeds of sound: what smoothing has to calm, if it is more than the flow's speed
};

/// What sets one kind of SPH apart. Each has a file in methods/, and its name in core/CMakeLists.txt.
class SphMethod {
public:
    SphMethod() = default;
    virtual ~SphMethod() = default;
    SphMethod(const SphMethod&) = delete;
    SphMethod& operator=(const SphMethod&) = delete;

    virtual MethodTraits traits() const { return {}; }

    /// Finds the pressures and changes the velocities by them.
    virtual PressureResult solve(Particles& particles, const Neighbourhood& neighbourhood, WallCoupling& walls,
                                 const PressureGoal& goal) = 0;

    /// The same for a second solve, after the particles have moved. Their pressures are zero when it starts.
    virtual PressureResult solveDivergence(Particles& /*particles*/, const Neighbourhood& /*neighbourhood*/,
                                           WallCoupling& /*walls*/, const PressureGoal& /*goal*/) {
        return {};
    }

    virtual void applyTension(Particles& particles, const Neighbourhood& neighbourhood, const TensionStep& step) {
        applySurfaceTension(particles, neighbourhood, step);
    }
};

std::unique_ptr<SphMethod> makeMethod(Method method);

}  // namespace spindrift
