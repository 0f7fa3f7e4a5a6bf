// Each group's compression, squared speed, potential and top squared speed.
#define LAST_IS_MAXIMUM
#include "totals"

READS(Place, place);
READS(vec4, motion);
READS(float, density);

void main() {
    uint i = itemIndex();
    vec4 own = vec4(0.0);
    if (i < status.count) {
        float squared = dot(motion[i].xyz, motion[i].xyz);
        own = vec4(max(density[i] - 1.0, 0.0), squared, -dot(gravity, place[i].position), squared);
    }
    leavePart(own);
}
