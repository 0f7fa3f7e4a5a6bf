// Adds up the parts that a kernel left, in one group.
#include "totals"

uniform uint sumSlot;

void main() {
    vec4 total = totalOfParts();
    if (gl_LocalInvocationIndex == 0u) status.sums[sumSlot] = total;
}
