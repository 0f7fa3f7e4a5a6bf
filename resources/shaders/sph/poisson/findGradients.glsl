// As findPressureGradients() in core/sph/isph/pair_sums.h. It then sums what pockets and flying liquid need.
#include "components"
#include "pairs"
#include "surface"
#include "survey"

READS(vec4, motion);
READS(float, density);
WRITES(vec4, pressureGradient);
WRITES(Component, component);

vec3 here;
float ownPressure;
vec3 sum = vec3(0.0);
mat3 moment = mat3(0.0);

void visit(uint j) {
    vec3 offset = here - place[j].position;
    vec3 slope = gradientAt(offset);
    sum += (motion[j].w - ownPressure) * slope;
    moment -= outerProduct(slope, offset);
}

vec3 gradientOf(uint i) {
    forEachNeighbour(i);
    Surface gas = surface[i];
    sum += (gas.pressure - ownPressure) * gas.face;
    moment += outerProduct(spacing * gas.face, spacing * gas.face) / max(gas.conductance, 1e-6);

    mat3 lift = mat3(1.0) - moment;  // becomes (1 - M)^8 / 2
    for (int doubling = 0; doubling < 3; ++doubling) lift *= lift;
    lift *= 0.5;
    sum += (1.0 - gas.exposure) * (lift * gravity);
    float plain = ramp(plainByDensity, density[i]);
    return inverse(mat3(plain) + (1.0 - plain) * (moment + lift)) * sum - dt / 2.0 * survey[i].turning;
}

void main() {
    uint i = itemIndex();
    if (i >= status.count) return;
    here = place[i].position;
    ownPressure = motion[i].w;
    vec3 slope = gradientOf(i);
    pressureGradient[i].xyz = slope;
    uint root = parent[i];
    if (isFlying(root)) {
        vec3 scaled = spacing / (typicalSpeed * typicalSpeed) * slope;
        for (int axis = 0; axis < 3; ++axis) ADD_FIXED(component[root].vector[axis], scaled[axis]);
    } else if (isSealed(root)) {
        ADD_FIXED(component[root].density, density[i] - 1.0);
        atomicMin(component[root].lowest, orderOf(floatBitsToInt(ownPressure - spacing / 2.0 * length(slope))));
    }
}
