// How far conjugate gradients go along the direction, in one group. The parts are of direction . matrix x direction.
#include "totals"

void main() {
    if (status.finished != 0u) return;
    float curvature = totalOfParts().x;
    if (gl_LocalInvocationIndex != 0u) return;
    status.stepLength = status.energy / curvature;
    ++status.iterations;
}
