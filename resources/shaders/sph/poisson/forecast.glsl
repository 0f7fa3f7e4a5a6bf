// The first guess: the pressure stays in place while the particles pass through it, except at the surface. It also
// makes each particle a body of liquid of its own.
#include "components"
#include "faces"
#include "surface"

READS(vec4, pressureGradient);
WRITES(vec4, motion);
WRITES(uint, parent);
WRITES(Component, component);

void main() {
    uint i = itemIndex();
    if (i >= status.count) return;
    vec3 slope = pressureGradient[i].xyz;
    motion[i].w += (1.0 - surface[i].exposure) * dt * dot(slope, motion[i].xyz - dt * slope);
    parent[i] = i;
    component[i].marks = (surface[i].conductance > leastAnchor ? isOpen : 0u) | (faces[i].area > 0.0 ? isHeld : 0u);
}
