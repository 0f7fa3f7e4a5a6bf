// Ends an iteration of conjugate gradients, in one group. The parts are of residual . preconditioned residual.
#include "totals"

WRITES(float, trace);
uniform bool traces;
uniform float negligible;        // a smaller error is not worth cutting down
uniform float goalPerAgitation;  // what the goal grows by

void main() {
    if (status.finished != 0u) return;
    float energy = totalOfParts().x;
    if (gl_LocalInvocationIndex != 0u) return;
    float error = sqrt(overCount(max(energy, 0.0)));
    if (status.iterations == 0) {
        status.goal = goal + (goalPerAgitation > 0.0 ? goalPerAgitation * overCount(status.sums[stageSums].w) : 0.0);
        status.enough = min(max(leastReduction * error, negligible), status.goal);
    } else if (traces) {
        trace[status.iterations - 1] = error / status.goal;
    }
    status.kept = status.iterations == 0 ? 0.0 : energy / status.energy;
    status.energy = energy;
    status.converged = uint(error <= status.enough);
    status.finished = uint(!(error > status.enough) || status.iterations >= maxIterations);
}
