#include "cells"

READS(uint, cellStart);

void consider(uint j);

// Considers the particles within `reach` cells of a point's own. Each row of cells is a run of memory.
void forEachCandidate(vec3 point, int reach) {
    ivec3 cell = cellAt(point - gridOrigin, gridSize);
    uint left = uint(max(cell.x - reach, 0));
    uint right = uint(min(cell.x + reach + 1, gridSize.x));
    ivec2 first = cell.yz - reach;
    ivec2 end = first + min(ivec2(2 * reach + 1), gridSize.yz);  // a narrow table would come round again
    for (int z = first.y; z < end.y; ++z) {
        for (int y = first.x; y < end.x; ++y) {
            uint row = rowAt(y, z, gridSize);
            uint last = cellStart[row + right];
            for (uint j = cellStart[row + left]; j < last; ++j) consider(j);
        }
    }
}
