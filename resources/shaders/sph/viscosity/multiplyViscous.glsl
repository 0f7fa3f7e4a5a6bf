// Applies 1 - L to the direction. While the walls move, the direction is the first guess, and this starts the solve.
#include "friction"
#include "pairs"
#include "totals"
#include "viscous_rows"

READS(vec4, motion);
WRITES(ViscousRow, viscousRow);

vec3 here;
vec4 own;
vec3 pull = vec3(0.0);

void visit(uint j) {
    vec3 offset = here - place[j].position;
    float squared = min(squaredQ(offset), 1.0);
    float rest = 1.0 - squared;
    vec4 its = direction[j];
    float weight = rest * sqrt(rest) / (max(squared, leastSquaredQ) * (own.w + its.w));
    pull += weight * inverseSquaredSupport * dot(offset, its.xyz - own.xyz) * offset;
}

// Returns its term of the sum that comes next.
float multiply(uint i) {
    here = place[i].position;
    own = direction[i];
    forEachNeighbour(i);
    vec3 product = own.xyz - 2.0 * weightToViscosity * diffusion * pull;
    FOR_EACH_LINK(k, i) product -= dragOf(k, i, here);
    if (wallsRest) {
        viscousRow[i].product = product;
        return dot(own.xyz, product);
    }
    vec3 residual = motion[i].xyz - product;
    viscousRow[i].velocity = own.xyz;
    viscousRow[i].residual = residual;
    return squareOf(residual);
}

void main() {
    if (status.finished != 0u) return;
    uint i = itemIndex();
    float term = 0.0;
    if (i < status.count) term = multiply(i);
    leavePart(term);
}
