// The includer declares a buffer of velocities, and names it VELOCITIES.
#include "pairs"

READS(vec4, gradient);

vec3 here;
float inflow;

void visit(uint j) {
    inflow += dot(VELOCITIES[j].xyz, gradientAt(here - place[j].position));
}

// How fast the density rises, in 1/s: sum_j V (v_i - v_j) . grad W_ij, with the walls at rest.
float compressionRate(uint i) {
    here = place[i].position;
    inflow = 0.0;
    forEachNeighbour(i);
    return dot(gradient[i].xyz, VELOCITIES[i].xyz) - inflow;
}
