// As cancelNetForces() and setLevel() in core/sph/isph. The gradient then changes the velocity.
#include "components"
#include "links"
#include "tallies"

WRITES(vec4, motion);
WRITES(vec4, pressureGradient);

// What a pocket's pressures rise by.
float riseOf(uint root) {
    float compression = valueOf(component[root].density) / float(component[root].count) - freeCompression;
    float level = component[root].count < fewestParticles ? 0.0 : sealedStiffness * maxPressure * max(compression, 0.0);
    return level - intBitsToFloat(orderOf(component[root].lowest));
}

void main() {
    uint i = itemIndex();
    if (i >= status.count) return;
    uint root = parent[i];
    if (isFlying(root)) {
        vec3 mean = vectorOf(root) / float(component[root].count);
        pressureGradient[i].xyz -= typicalSpeed * typicalSpeed / spacing * mean;
    }
    vec4 own = motion[i];
    own.xyz -= dt * pressureGradient[i].xyz;
    if (isSealed(root)) own.w += riseOf(root);
    motion[i] = own;
    FOR_EACH_LINK(k, i) {
        if (has(link[k].wall, isPiston)) loadPiston(link[k].wall, link[k].face, own.w);
    }
}
