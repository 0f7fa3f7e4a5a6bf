// Hands the walls the impulse of a solve's pressures. A piston feels only what is on its face, in the first solve.
#include "reactions"

READS(Place, place);
READS(vec4, friction);
READS(vec4, trial);
uniform bool ofDivergence;

void main() {
    uint i = itemIndex();
    if (i >= status.count || friction[i].w == 0.0) return;
    vec3 here = place[i].position;
    float kick = dt * trial[i].w;
    for (uint w = 0u; w < wallCount; ++w) {
        if (!has(w, isWeighed | bearsPressure)) continue;
        vec3 touch = touchOf(w, here).xyz;
        if (!has(w, isPiston)) {
            react(w, here, -kick * touch);
        } else if (!ofDivergence) {
            addTicks(w, 0, kick * towardsFace(w, touch));
        }
    }
}
