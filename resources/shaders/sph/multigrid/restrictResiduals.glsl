// A coarse cell's source is the sum of its children's residuals. Only those of the first colour have one.
#include "levels"

WRITES(CellValue, cellValue);

void main() {
    ivec3 cell;
    if (status.finished != 0u || !findCell(coarseSize, cell)) return;
    if (stencil[coarseStart + itemIndex()].anchor == 0.0) return;
    float source = 0.0;
    for (int child = 0; child < 4; ++child) {
        ivec3 place = 2 * cell + cornerOf(child + 4 * (bitCount(child) & 1));
        if (any(greaterThanEqual(place, fineSize))) continue;
        uint index = fineStart + indexOf(place, fineSize);
        if (stencil[index].anchor == 0.0) continue;
        float beside;
        float diagonal = sumStencil(place, fineSize, fineStart, true, beside);
        source += cellValue[index].source - diagonal * cellValue[index].solution + beside;
    }
    cellValue[coarseStart + itemIndex()] = startValue(cell, coarseSize, coarseStart, source);
}
