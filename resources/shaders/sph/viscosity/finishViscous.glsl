// One shift of all velocities gives the missing momentum back. The last pressure is taken out again.
#include "friction"
#include "viscous_rows"

READS(vec4, pressureGradient);
WRITES(vec4, direction);
WRITES(vec4, motion);

void main() {
    uint i = itemIndex();
    if (i >= status.count) return;
    vec4 missing = status.sums[stageSums];
    vec3 velocity = viscousRow[i].velocity + missing.xyz / missing.w;
    direction[i].xyz = velocity;
    if (seesPressure) velocity += dt * pressureGradient[i].xyz;
    motion[i].xyz = velocity;
}
