// Hands the walls the opposite of their drag. An implicit solve has already given it to the fluid.
#include "friction"
#include "tallies"

READS(Place, place);
WRITES(vec4, motion);

void main() {
    uint i = itemIndex();
    if (i >= status.count) return;
    FOR_EACH_LINK(k, i) {
        vec3 change = dragOf(k, i, place[i].position);
        if (!isImplicit) motion[i].xyz += change;
        react(link[k].wall, place[i].position, change);
    }
}
