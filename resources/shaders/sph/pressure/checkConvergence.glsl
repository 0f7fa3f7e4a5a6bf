// Ends an iteration, in one group.
#include "totals"

WRITES(float, trace);

void main() {
    if (status.finished != 0u) return;
    float error = overCount(totalOfParts().x);
    if (gl_LocalInvocationIndex != 0u) return;
    if (status.iterations == status.restarted) status.firstError = error;
    if (!ofDivergence) trace[status.iterations] = error;
    int iteration = ++status.iterations;
    float previous = status.lastError;
    status.lastError = error;
    if (iteration >= maxIterations || (iteration >= fewestIterations && !(error > goal))) {
        // The last iteration is taken in part, to land on the goal.
        bool converged = error <= goal;
        float back = converged && previous > goal && accelerated ? (goal - error) / (previous - error) : 0.0;
        status.back = back;
        status.predictedError = mix(error, previous, back);
        status.converged = uint(converged);
        status.finished = 1u;
    } else if (iteration - status.restarted >= shortestRestart && error < restartShare * status.firstError) {
        status.restarted = iteration;
    }
}
