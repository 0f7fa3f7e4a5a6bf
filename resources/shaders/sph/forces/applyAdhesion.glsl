// Adhesion, a = affinity x tension / spacing x the wall's gradient, and the normals of Akinci et al. 2013.
#include "cohesion"
#include "links"
#include "tallies"

READS(Place, place);
READS(float, density);
READS(vec4, gradient);
WRITES(vec4, motion);
WRITES(vec4, normal);  // and the particle's half of a pair's cohesion

void main() {
    uint i = itemIndex();
    if (i >= status.count) return;
    vec3 here = place[i].position;
    vec3 colorGradient = gradient[i].xyz;
    vec3 velocity = motion[i].xyz;
    FOR_EACH_LINK(k, i) {
        uint w = link[k].wall;
        vec3 term = link[k].gradient;
        vec3 change = wall[w].adhesion * dt * tension / spacing * term;
        colorGradient += (wall[w].adhesion - 1.0) * term;
        velocity += change;
        react(w, here, change);
    }
    motion[i].xyz = velocity;
    normal[i] = vec4(curvatureStrength * supportInSpacings * spacing * colorGradient, cohesionOf(density[i]) / 2.0);
}
