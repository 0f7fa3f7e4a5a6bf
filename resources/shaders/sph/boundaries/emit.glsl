// Turns away the new particles whose places are taken. The cells are those from before the fluid moved, so it looks
// two cells far.
#include "candidates"
#include "tallies"

WRITES(Place, place);
uniform uint firstNew;
uniform uint newCount;
uniform uint source;  // the piston's wall, or `goneId`

vec3 here;
bool taken = false;

void consider(uint j) {
    taken = taken || distance(place[j].position, here) < particleClearance * spacing;
}

void main() {
    if (itemIndex() >= newCount) return;
    uint i = firstNew + itemIndex();
    if (place[i].id == goneId) return;
    here = place[i].position;
    forEachCandidate(here, 2);
    if (!taken) return;
    place[i].id = goneId;
    if (source != goneId) atomicAdd(tally[source].blocked, 1u);
}
