// Leaves the sum of the sizes of each free body's levers as its push, for the diagonal of the projection.
#include "links"
#include "tallies"

READS(Place, place);

void main() {
    uint i = itemIndex();
    if (i >= status.count) return;
    FOR_EACH_LINK(k, i) {
        uint w = link[k].wall;
        if (!has(w, isFree | bearsPressure)) continue;
        float lever[6] = leverOf(w, place[i].position, spacing * link[k].gradient);
        for (int axis = 0; axis < 6; ++axis) ADD_FIXED(tally[w].push[axis], abs(lever[axis]));
    }
}
