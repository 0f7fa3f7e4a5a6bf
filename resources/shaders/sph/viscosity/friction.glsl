// The drag of core/sph/boundaries/no_slip_walls.h, on the velocities in `direction`.
#include "links"

READS(float, damping);   // of each link
READS(vec4, direction);  // and the density without the walls
uniform float diffusion;  // kinematic viscosity x dt, in spacings squared
uniform bool isImplicit, seesPressure;
uniform bool wallsRest;  // their own velocities are left out, which makes the drag linear

// The change of velocity that a link makes, if the wall does not give way.
vec3 firmDragOf(uint k, uint i, vec3 position) {
    vec3 own = wallsRest ? vec3(0.0) : wallVelocityAt(link[k].wall, position);
    return damping[k] * (own - direction[i].xyz);
}

vec3 dragOf(uint k, uint i, vec3 position) {
    return firmDragOf(k, i, position) + damping[k] * answerAt(link[k].wall, position);
}
