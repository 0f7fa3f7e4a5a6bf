// The residual's sum is momentum that went missing. With it, the sum of what holds the particles.
#include "friction"
#include "totals"
#include "viscous_rows"

void main() {
    uint i = itemIndex();
    vec4 own = vec4(0.0);
    if (i < status.count) {
        own = vec4(viscousRow[i].residual, 1.0);
        FOR_EACH_LINK(k, i) own.w += damping[k];
    }
    leavePart(own);
}
