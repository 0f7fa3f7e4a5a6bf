// Each pocket's particles, and its faces on one free body, with their area as the density.
#include "components"
#include "links"

WRITES(Component, component);
uniform uint loadedWall;

void main() {
    uint i = itemIndex();
    if (i >= status.count) return;
    uint root = parent[i];
    if (!isSealed(root)) return;
    atomicAdd(component[root].count, 1u);
    FOR_EACH_LINK(k, i) {
        if (link[k].wall != loadedWall) continue;
        ADD_FIXED(component[root].density, spacing * link[k].area);
        for (int axis = 0; axis < 3; ++axis) ADD_FIXED(component[root].vector[axis], spacing * link[k].face[axis]);
    }
}
