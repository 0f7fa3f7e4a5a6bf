#pragma once

#include "core/sph/model/sph_scene.h"

namespace spindrift::sph {

struct PressureGoal {
    float dt;             // s
    double densityError;  // that the solver may predict for the end of the step
    int maxIterations;
    Iteration iteration;
    float maxPressure;     // divided by the rest density; water that it cannot relieve stays compressed
    float soundSpeed;      // m/s, for an equation of state
    float spacing;         // m
    float speed;           // m/s, the typical one or that of the fastest solid
    bool isExact = false;  // the Poisson equation is solved as closely as floats allow
};

struct PressureResult {
    int iterations = 0;
    bool converged = true;
    double predictedError = 0;
    std::vector<double> trace;  // the error that each iteration predicted
};

}  // namespace spindrift::sph
