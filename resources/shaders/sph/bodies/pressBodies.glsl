// Pushes the free bodies with the pressures in `guess`.
#include "links"
#include "tallies"
#ifdef ISPH
#include "surface"
#endif

READS(vec4, guess);

void main() {
    uint i = itemIndex();
    if (i >= status.count || status.finished != 0u || !touchesWall(i)) return;
    vec4 own = guess[i];
#ifdef ISPH
    own.w *= surface[i].attached;
#endif
    FOR_EACH_LINK(k, i) {
        if (has(link[k].wall, isFree | bearsPressure)) addPush(link[k].wall, own.xyz, dt * own.w * link[k].face);
    }
}
