// Moves the particles into cell order. Atomics hand out slots in any order, so each particle counts those of its cell
// that came before it. That makes the sort stable, and a run repeatable.

READS(uvec2, cellSlot);
READS(uint, cellStart);
READS(uint, order);
READS(Place, place);
READS(vec4, motion);  // velocity and pressure
READS(vec4, pressureGradient);  // and the gas; only ISPH keeps it
WRITES(Place, sparePlace);
WRITES(vec4, spareMotion);
WRITES(vec4, sparePressureGradient);

void main() {
    uint i = itemIndex();
    if (i >= unsorted) return;
    uint cell = cellSlot[i].x;
    if (cell == goneId) return;
    uint first = cellStart[cell];
    uint end = cellStart[cell + 1u];
    uint sorted = first;
    for (uint k = first; k < end; ++k) sorted += order[k] < i ? 1u : 0u;
    sparePlace[sorted] = place[i];
    spareMotion[sorted] = motion[i];
    if (isIsph) sparePressureGradient[sorted] = pressureGradient[i];
}
