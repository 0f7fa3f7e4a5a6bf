// Pushes the free bodies with the opposite of the drag that they would have if they stood firm.
#include "friction"
#include "tallies"

READS(Place, place);

void main() {
    uint i = itemIndex();
    if (i >= status.count) return;
    FOR_EACH_LINK(k, i) {
        vec3 here = place[i].position;
        if (has(link[k].wall, isFree)) addPush(link[k].wall, here, -firmDragOf(k, i, here));
    }
}
