// Adds up what `measure` left, in one group.
#define LAST_IS_MAXIMUM
#include "totals"

void main() {
    vec4 total = totalOfParts();
    if (gl_LocalInvocationIndex == 0u) status.sums[measuredSums] = total;
}
