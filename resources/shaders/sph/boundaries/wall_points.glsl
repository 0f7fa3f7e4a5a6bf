// The walls' boundary particles, or their patches. Each wall's are sorted into a grid in its own frame.
#include "cells"
#include "walls"

READS(uint, wallCellStart);
READS(vec4, wallPoint);  // and its weight or area

// The offset is from the point, in the wall's frame.
void visitPoint(uint w, uint k, vec3 offset);

void forEachWallPoint(uint w, vec3 position, float reach) {
    vec3 local = toLocal(wall[w].pose, position);
    if (!overlaps(local, local, wall[w].low, wall[w].high)) return;
    vec3 scale = vec3(1.0, 1.0, wall[w].stretch);
    local.z -= wall[w].face;
    ivec3 size = wall[w].size;
    ivec3 first = cellAt((local - reach) / scale - wall[w].origin, size);
    ivec3 last = cellAt((local + reach) / scale - wall[w].origin, size);
    for (int z = first.z; z <= last.z; ++z) {
        for (int y = first.y; y <= last.y; ++y) {
            uint row = wall[w].firstCell + rowAt(y, z, size);
            uint end = wallCellStart[row + uint(max(first.x, last.x)) + 1u];
            for (uint k = wallCellStart[row + uint(min(first.x, last.x))]; k < end; ++k)
                visitPoint(w, k, local - scale * wallPoint[k].xyz);
        }
    }
}
