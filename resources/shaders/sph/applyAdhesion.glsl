// Lets the walls pull, and finds the normals for the curvature force.
#include "cohesion"
#include "reactions"

READS(Place, place);
READS(float, density);
READS(vec4, gradient);
WRITES(vec4, motion);
WRITES(vec4, normal);  // and the particle's half of a pair's cohesion

void main() {
    uint i = itemIndex();
    if (i >= status.count) return;
    const float curvature = 0.26;
    vec3 here = place[i].position;
    vec3 colorGradient = gradient[i].xyz;
    vec3 velocity = motion[i].xyz;
    for (uint w = 0u; w < wallCount; ++w) {
        vec3 touch = touchOf(w, here).xyz;
        vec3 change = wall[w].affinity * dt * tension / spacing * touch;
        colorGradient += (wall[w].affinity - 1.0) * touch;
        velocity += change;
        if (!has(w, isPiston)) react(w, here, change);
    }
    motion[i].xyz = velocity;
    normal[i] = vec4(curvature * 2.0 * spacing * colorGradient, cohesionOf(density[i]) / 2.0);
}
