// As core/sph/isph/multigrid.h, but over the whole table of cells, which each level halves.
// An empty cell has no anchor.
#include "cells"

struct Stencil {
    vec3 conductance;  // to the next cell along each axis
    float anchor;
};

struct CellValue {
    float source, solution;
};

READS(Stencil, stencil);
READS(CellValue, cellValue);

// The levels lie one after another in those buffers. A kernel works on one, or between it and the next.
uniform ivec3 fineSize, coarseSize;
uniform uint fineStart, coarseStart;

// False for an invocation that is beyond the level.
bool findCell(ivec3 size, out ivec3 cell) {
    int index = int(itemIndex());
    cell = ivec3(index % size.x, index / size.x % size.y, index / (size.x * size.y));
    return cell.z < size.z;
}

// The same among the fine cells of one colour of a chequerboard.
bool findCellOfColour(int colour, out ivec3 cell) {
    bool exists = findCell(ivec3((fineSize.x + 1) / 2, fineSize.yz), cell);
    cell.x = 2 * cell.x + ((cell.y + cell.z + colour) & 1);
    return exists && cell.x < fineSize.x;
}

ivec3 alongAxis(int axis) {
    return ivec3(equal(ivec3(0, 1, 2), ivec3(axis)));
}

// The place of one of a coarse cell's eight children within it.
ivec3 cornerOf(int child) {
    return ivec3(child, child >> 1, child >> 2) & 1;
}

// Returns the diagonal. `beside` gets the sum of conductance x solution over the six cells around.
float sumStencil(ivec3 cell, ivec3 size, uint start, bool withSolutions, out float beside) {
    Stencil own = stencil[start + indexOf(cell, size)];
    float diagonal = own.anchor;
    beside = 0.0;
    for (int side = 0; side < 6; ++side) {
        int axis = side / 2;
        bool isAbove = side % 2 == 1;
        ivec3 other = cell + (isAbove ? 1 : -1) * alongAxis(axis);
        if (other.x < 0 || other.x == size.x) continue;
        uint index = start + indexOf(other, size);
        float conductance = isAbove ? own.conductance[axis] : stencil[index].conductance[axis];
        diagonal += conductance;
        if (withSolutions && conductance > 0.0) beside += conductance * cellValue[index].solution;
    }
    return diagonal;
}

// The first sweep, from zero.
CellValue startValue(ivec3 cell, ivec3 size, uint start, float source) {
    float beside;
    return CellValue(source, source / sumStencil(cell, size, start, false, beside));
}
