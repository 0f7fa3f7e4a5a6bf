// Half a sweep of red-black Gauss-Seidel.
#include "levels"

WRITES(CellValue, cellValue);
uniform int sweptColour;

void main() {
    ivec3 cell;
    if (status.finished != 0u || !findCellOfColour(sweptColour, cell)) return;
    uint index = fineStart + indexOf(cell, fineSize);
    if (stencil[index].anchor == 0.0) return;
    float beside;
    float diagonal = sumStencil(cell, fineSize, fineStart, true, beside);
    cellValue[index].solution = (cellValue[index].source + beside) / diagonal;
}
