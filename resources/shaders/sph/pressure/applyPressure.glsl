// The symmetric gradient (Monaghan 1992) of the guess: v_i - dt sum_j V (P_i + P_j) grad W_ij, walls included.
#include "pairs"

// The velocities without pressure.
#ifdef ISPH
READS(vec4, shifted);
#define START shifted
#else
READS(vec4, motion);
#define START motion
#endif

READS(vec4, guess);
READS(vec4, gradient);
WRITES(vec4, trial);  // velocity and pressure

vec3 here;
vec3 push;

void visit(uint j) {
    vec4 its = guess[j];
    push += its.w * gradientAt(here - its.xyz);
}

void main() {
    uint i = itemIndex();
    if (i >= status.count || status.finished != 0u) return;
    vec4 own = guess[i];
    here = own.xyz;
    push = own.w * gradient[i].xyz;
    forEachNeighbour(i);
    trial[i] = vec4(START[i].xyz - dt * push, own.w);
}
