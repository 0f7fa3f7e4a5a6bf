// Mueller's colour-field force, as in core/sph/color_tension.cpp.
#include "pairs"

READS(Place, place);
READS(float, density);
WRITES(vec4, motion);
uniform float tension;

const float poly6Slope = 6.0 * 315.0 / (512.0 * pi);
const float shortestNormal = 0.3;

vec3 here;
vec4 sums = vec4(0.0);  // the field's gradient and Laplacian

void visit(uint j) {
    vec3 offset = here - place[j].position;
    float squared = min(squaredShare(offset), 1.0);
    float rest = 1.0 - squared;
    sums += rest / density[j] * vec4(rest / (2.0 * spacing) * offset, 3.0 - 7.0 * squared);
}

void main() {
    uint i = itemIndex();
    if (i >= status.count) return;
    here = place[i].position;
    sums.w = 3.0 / density[i];
    forEachNeighbour(i, here);
    float size = length(sums.xyz);
    if (size < shortestNormal / poly6Slope) return;
    motion[i].xyz -= dt * tension * inverseSquaredSupport * poly6Slope * sums.w / (density[i] * size) * sums.xyz;
}
