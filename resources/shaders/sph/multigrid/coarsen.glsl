// Sums each coarse cell's stencil from its children's.
#include "levels"

WRITES(Stencil, stencil);

void main() {
    ivec3 cell;
    if (!findCell(coarseSize, cell)) return;
    Stencil sum = Stencil(vec3(0.0), 0.0);
    for (int child = 0; child < 8; ++child) {
        ivec3 place = 2 * cell + cornerOf(child);
        if (any(greaterThanEqual(place, fineSize))) continue;
        Stencil own = stencil[fineStart + indexOf(place, fineSize)];
        sum.anchor += coarseAnchorShare * own.anchor;
        sum.conductance += overcorrection * vec3(cornerOf(child)) * own.conductance;
    }
    sum.conductance *= vec3(greaterThan(coarseSize, ivec3(1)));  // or else the cell would lie beside itself
    stencil[coarseStart + itemIndex()] = sum;
}
