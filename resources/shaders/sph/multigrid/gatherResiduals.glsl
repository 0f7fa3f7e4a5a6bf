// Starts a cycle: each cell's source is the sum of its particles' residuals.
#include "levels"
#include "poisson_rows"

READS(uint, cellStart);
WRITES(CellValue, cellValue);

void main() {
    ivec3 cell;
    uint index = itemIndex();
    if (status.finished != 0u || !findCell(gridSize, cell) || stencil[index].anchor == 0.0) return;
    float source = 0.0;
    uint end = cellStart[index + 1u];
    for (uint i = cellStart[index]; i < end; ++i) source += poissonRow[i].residual;
    cellValue[index] = startValue(cell, gridSize, 0u, source);
}
