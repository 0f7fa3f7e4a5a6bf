// Adds the coarse solution to the first colour. The sweep that follows replaces the other.
#include "levels"

WRITES(CellValue, cellValue);

void main() {
    ivec3 cell;
    if (status.finished != 0u || !findCellOfColour(0, cell)) return;
    uint index = fineStart + indexOf(cell, fineSize);
    if (stencil[index].anchor == 0.0) return;
    cellValue[index].solution += cellValue[coarseStart + indexOf(cell / 2, coarseSize)].solution;
}
