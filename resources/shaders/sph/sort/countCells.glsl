// Gives each particle its cell and a slot in it.
#include "cells"

READS(Place, place);
WRITES(uint, cellStart);  // holds the counts until they are scanned
WRITES(uvec2, cellSlot);

void main() {
    uint i = itemIndex();
    if (i >= unsorted) return;
    Place own = place[i];
    uvec2 slot = uvec2(goneId);
    if (own.id != goneId) {
        slot.x = cellOf(own.position);
        slot.y = atomicAdd(cellStart[slot.x], 1u);
    }
    cellSlot[i] = slot;
}
