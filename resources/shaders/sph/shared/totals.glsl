// Four sums over all particles, or with LAST_IS_MAXIMUM three and a maximum. Each group leaves its part, and one group
// then adds the parts.
#define SUMMAND vec4
#include "group_sums"

WRITES(vec4, part);

vec4 combine(vec4 first, vec4 second) {
#ifdef LAST_IS_MAXIMUM
    return vec4(first.xyz + second.xyz, max(first.w, second.w));
#else
    return first + second;
#endif
}

void leavePart(vec4 own) {
    vec4 total = groupTotal(own);
    if (gl_LocalInvocationIndex == 0u && groupIndex() < groupsFor(status.count)) part[groupIndex()] = total;
}

void leavePart(float own) {
    leavePart(vec4(own, 0.0, 0.0, 0.0));
}

vec4 totalOfParts() {
    vec4 own = vec4(0.0);
    uint parts = groupsFor(status.count);
    for (uint k = gl_LocalInvocationIndex; k < parts; k += gl_WorkGroupSize.x) own = combine(own, part[k]);
    return groupTotal(own);
}

float overCount(float sum) {
    return sum / float(max(status.count, 1u));
}
