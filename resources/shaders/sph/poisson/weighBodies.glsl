// The half spacing of liquid that moves with each free body, as in BodyCoupling, and whether a pocket touches it.
#include "components"
#include "links"
#include "surface"
#include "tallies"

READS(Place, place);

void main() {
    uint i = itemIndex();
    if (i >= status.count) return;
    FOR_EACH_LINK(k, i) {
        uint w = link[k].wall;
        if (!has(w, isFree)) continue;
        float area = link[k].area;
        addInertia(w, place[i].position, surface[i].attached * link[k].face / area, spacing * area / 2.0);
        if (isSealed(parent[i])) tally[w].touchesPocket = 1u;
    }
}
