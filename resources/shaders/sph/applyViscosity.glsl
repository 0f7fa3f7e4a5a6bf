// No-slip walls drag the particles on them, as in core/sph/wall_friction.cpp.
#include "reactions"

READS(Place, place);
READS(vec4, friction);
WRITES(vec4, motion);
uniform float viscosity;

void main() {
    uint i = itemIndex();
    if (i >= status.count || friction[i].w == 0.0) return;
    vec3 here = place[i].position;
    vec3 before = motion[i].xyz;
    vec3 velocity = before;
    for (uint w = 0u; w < wallCount; ++w) {
        if (!has(w, isNoSlip)) continue;
        float grip = 2.0 * viscosity * dt * length(touchOf(w, here).xyz) / spacing;
        vec3 change = grip / (1.0 + grip) * (wallVelocityAt(w, here) - before);
        velocity += change;
        react(w, here, change);
    }
    motion[i].xyz = velocity;
}
