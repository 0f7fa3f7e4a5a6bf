// The finest stencils, which know only how full the cells are.
#include "levels"
#include "poisson_rows"

READS(uint, cellStart);
WRITES(Stencil, stencil);

float fillOf(uint index) {
    return float(cellStart[index + 1u] - cellStart[index]) / fullCell;
}

void main() {
    ivec3 cell;
    if (!findCell(gridSize, cell)) return;
    uint index = itemIndex();
    Stencil own = Stencil(vec3(0.0), 0.0);
    uint end = cellStart[index + 1u];  // llvmpipe of Mesa 22 loses a value that a loop's condition reads
    for (uint i = cellStart[index]; i < end; ++i) own.anchor += overcorrection * poissonRow[i].anchor;
    for (int axis = cell.x + 1 < gridSize.x ? 0 : 1; axis < 3 && own.anchor > 0.0; ++axis) {
        float next = fillOf(indexOf(cell + alongAxis(axis), gridSize));
        if (next > 0.0 && gridSize[axis] > 1) own.conductance[axis] = fullConductance * (fillOf(index) + next) / 2.0;
    }
    stencil[index] = own;
}
