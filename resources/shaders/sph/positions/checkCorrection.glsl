// Ends an update as PositionCorrection::find does, in one group.
#include "totals"

void main() {
    if (status.finished != 0u) return;
    float error = overCount(totalOfParts().x);
    if (gl_LocalInvocationIndex != 0u) return;
    float predicted = error * (status.iterations == 0 ? firstReduction : min(error / status.lastError, 1.0));
    bool overshot = predicted <= goal && error > goal;
    status.lastError = error;
    status.back = overshot ? (goal - predicted) / (error - predicted) : 0.0;
    status.predictedError = overshot ? goal : predicted;
    status.converged = uint(predicted <= goal);
    status.finished = uint(++status.iterations >= maxIterations || !(predicted > goal));
}
