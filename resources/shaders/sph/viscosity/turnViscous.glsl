// The next direction of conjugate gradients.
#include "viscous_rows"

WRITES(vec4, direction);

void main() {
    uint i = itemIndex();
    if (i >= status.count || status.finished != 0u) return;
    direction[i].xyz = viscousRow[i].residual + status.kept * direction[i].xyz;
}
