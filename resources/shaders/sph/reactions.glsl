#include "tallies"
#include "walls"

// Only walls that a probe or a piston asks about are weighed.
void react(uint w, vec3 position, vec3 change) {
    if (has(w, isWeighed)) takeFromFluid(w, (position - wall[w].center) / wall[w].radius, change);
}
