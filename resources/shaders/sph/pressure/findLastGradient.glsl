// The symmetric gradient of the last step's pressures, which implicit viscosity has to see. Leaves them in `trial`.
#include "pairs"

READS(vec4, motion);
READS(vec4, gradient);
WRITES(vec4, pressureGradient);
WRITES(vec4, trial);

vec3 here;
vec3 push;

void visit(uint j) {
    push += motion[j].w * gradientAt(here - place[j].position);
}

void main() {
    uint i = itemIndex();
    if (i >= status.count) return;
    here = place[i].position;
    push = motion[i].w * gradient[i].xyz;
    forEachNeighbour(i);
    pressureGradient[i].xyz = push;
    trial[i] = motion[i];
}
