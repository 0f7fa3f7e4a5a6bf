// As WrappedGrid in core/sph/gpu/wrapped_grid.h. Cells are two spacings wide.

uniform float cellsPerMetre;
uniform vec3 gridOrigin;  // of the fluid's grid
uniform ivec3 gridSize;

ivec3 cellAt(vec3 offset, ivec3 size) {
    ivec3 cell = ivec3(floor(clamp(offset * cellsPerMetre, -1e9, 1e9)));
    int x = max(cell.x, -1 - cell.x) % (2 * size.x);
    return ivec3(min(x, 2 * size.x - 1 - x), cell.yz);
}

uint rowAt(int y, int z, ivec3 size) {
    return uint(((z & (size.z - 1)) * size.y + (y & (size.y - 1))) * size.x);
}

uint indexOf(ivec3 cell, ivec3 size) {
    return rowAt(cell.y, cell.z, size) + uint(cell.x);
}

// In the fluid's grid.
uint cellOf(vec3 point) {
    return indexOf(cellAt(point - gridOrigin, gridSize), gridSize);
}
