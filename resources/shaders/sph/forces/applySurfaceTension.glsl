// Akinci et al. 2013: a_i = -tension / spacing^2 x sum_j (cohesion_ij C(q) x_ij / r + (1 - q^2) (n_i - n_j)).
#include "cohesion"
#include "pairs"

READS(Place, place);
READS(vec4, normal);
WRITES(vec4, motion);

vec3 here;
vec4 own;
vec3 pull = vec3(0.0);

void visit(uint j) {
    vec3 offset = here - place[j].position;
    float squared = min(squaredQ(offset), 1.0);
    vec2 distances = distancesOf(squared);
    vec4 its = normal[j];
    pull += cohesionAt(distances.x) * (own.w + its.w) * distances.y / (supportInSpacings * spacing) * offset +
            (1.0 - squared) * (own.xyz - its.xyz);
}

void main() {
    uint i = itemIndex();
    if (i >= status.count) return;
    here = place[i].position;
    own = normal[i];
    forEachNeighbour(i);
    motion[i].xyz -= dt * tension / (spacing * spacing) * pull;
}
