// Hands the walls the impulse of the pressures in `trial`, which act through boundary particles.
#include "links"
#include "tallies"

READS(Place, place);
READS(vec4, trial);
uniform bool loadsPistons;

void main() {
    uint i = itemIndex();
    if (i >= status.count) return;
    FOR_EACH_LINK(k, i) {
        uint w = link[k].wall;
        if (has(w, bearsPressure)) react(w, place[i].position, -dt * trial[i].w * link[k].gradient);
        if (has(w, isPiston) && loadsPistons) loadPiston(w, link[k].gradient, trial[i].w);
    }
}
