// As FreeSurface::releaseCrushed.
#include "faces"
#include "links"
#include "surface"

WRITES(Surface, surface);

void main() {
    uint i = itemIndex();
    if (i >= status.count) return;
    FOR_EACH_LINK(k, i) {
        if (!has(link[k].wall, isLight)) continue;
        float opposed = spacing * (faces[i].area - length(faces[i].walls));
        surface[i].attached = min(surface[i].attached, ramp(heldByOpposedArea, opposed));
    }
}
