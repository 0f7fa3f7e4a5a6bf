// As sumResiduals() in core/sph/isph/pair_sums.h. For a thick liquid it also leaves the compression under the last
// pressure, as the product.
#include "pairs"
#include "poisson_rows"

READS(vec4, motion);
READS(vec4, pressureGradient);
WRITES(Row, poissonRow);
uniform float stabilisation;  // the share of it that is kept

vec3 here;
vec4 own;
vec3 ownSlope;
float residual = 0.0;
float compression = 0.0;

void visit(uint j) {
    vec3 offset = here - place[j].position;
    float conductance = conductanceAt(offset);
    vec4 relative = motion[j] - own;
    float approach = dot(offset, relative.xyz) / (2.0 * dt);
    residual += conductance * (approach + relative.w);
    if (stabilisation < 1.0)
        compression += conductance * (approach - dot(offset, pressureGradient[j].xyz - ownSlope) / 2.0);
}

void main() {
    uint i = itemIndex();
    if (i >= status.count) return;
    here = place[i].position;
    own = motion[i];
    ownSlope = pressureGradient[i].xyz;
    forEachNeighbour(i);
    poissonRow[i].residual = residual;
    poissonRow[i].product = compression;
}
