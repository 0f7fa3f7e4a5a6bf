// Takes out what a vessel that is nearly full cannot get rid of, and then sums each pocket's residual.
#include "components"
#include "poisson_rows"

WRITES(Row, poissonRow);
WRITES(Component, component);
uniform float fastestSpeed;  // typical of the flow, or that of the fastest solid

void main() {
    uint i = itemIndex();
    if (i >= status.count) return;
    vec4 balance = status.sums[stageSums];
    float vents = balance.z * fastestSpeed / (2.0 * spacing);
    float excess = max(balance.x - fastestSwelling * vents, 0.0) + max(balance.y - fastestVenting * vents, 0.0);
    float residual = poissonRow[i].residual - spacing * spacing / dt * excess / float(status.count);
    poissonRow[i].residual = residual;
    uint root = parent[i];
    if (isSealed(root) || isFlying(root)) atomicAdd(component[root].count, 1u);
    if (isSealed(root)) ADD_FIXED(component[root].residual, residual / (typicalSpeed * typicalSpeed));
}
