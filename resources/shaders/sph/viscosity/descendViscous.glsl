// Goes along the direction.
#include "totals"
#include "viscous_rows"

READS(vec4, direction);
WRITES(ViscousRow, viscousRow);

void main() {
    if (status.finished != 0u) return;
    uint i = itemIndex();
    vec3 residual = vec3(0.0);
    if (i < status.count) {
        residual = viscousRow[i].residual - status.stepLength * viscousRow[i].product;
        viscousRow[i].residual = residual;
        viscousRow[i].velocity += status.stepLength * direction[i].xyz;
    }
    leavePart(squareOf(residual));
}
