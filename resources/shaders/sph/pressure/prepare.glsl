// Starts the projection of Ihmsen et al. 2014, whose equations are in core/sph/pressure/projection.h.
#include "links"
#include "responses"
#include "tallies"

READS(Place, place);
READS(vec4, motion);
READS(float, density);
READS(vec4, gradient);
WRITES(vec4, equation);  // the error with the fluid at rest, and the inverse of the diagonal
WRITES(vec4, guess);     // position and pressure, so that one load fetches both

// A bound on the row's sum (Gershgorin), since a free body couples all the particles that touch it.
float diagonalOfBodies(uint i, vec3 here) {
    float sum = 0.0;
    FOR_EACH_LINK(k, i) {
        uint w = link[k].wall;
        if (!has(w, isFree | bearsPressure)) continue;
        float change[6] = responseTo(w, leverOf(w, here, link[k].gradient));
        for (int axis = 0; axis < 6; ++axis) sum += abs(change[axis]) * valueOf(tally[w].push[axis]);
    }
    return sum / (spacing * eigenvalueBound);
}

void main() {
    uint i = itemIndex();
    if (i >= status.count) return;
    vec3 here = place[i].position;
    vec4 sums = gradient[i];
    float diagonal = dt * dt * (squareOf(sums.xyz) + sums.w + diagonalOfBodies(i, here));
    float error = ofDivergence ? min(density[i] - deficientDensity, 0.0) : density[i] - 1.0;
    equation[i].xy = vec2(error + dt * wallRateAt(i, here), diagonal > leastDiagonal ? 1.0 / diagonal : 0.0);
    guess[i] = vec4(here, ofDivergence ? 0.0 : warmStart * motion[i].w);
}
