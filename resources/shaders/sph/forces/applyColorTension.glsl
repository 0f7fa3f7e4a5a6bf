// Mueller et al. 2003: a = -tension / density x Laplacian(c) grad c / |grad c|, for the colour field c.
#include "pairs"

READS(Place, place);
READS(float, density);
WRITES(vec4, motion);

vec3 here;
vec4 sums = vec4(0.0);  // the field's gradient and Laplacian

void visit(uint j) {
    vec3 offset = here - place[j].position;
    float squared = min(squaredQ(offset), 1.0);
    float rest = 1.0 - squared;
    sums += rest / density[j] * vec4(rest / (supportInSpacings * spacing) * offset, 3.0 - 7.0 * squared);
}

void main() {
    uint i = itemIndex();
    if (i >= status.count) return;
    here = place[i].position;
    sums.w = 3.0 / density[i];
    forEachNeighbour(i);
    float size = length(sums.xyz);
    if (size < shortestNormal / poly6Slope) return;
    motion[i].xyz -= dt * tension * inverseSquaredSupport * poly6Slope * sums.w / (density[i] * size) * sums.xyz;
}
