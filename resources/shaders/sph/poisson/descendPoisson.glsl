// Goes along the direction.
#include "poisson_rows"

READS(vec4, guess);
WRITES(Row, poissonRow);

void main() {
    uint i = itemIndex();
    if (i >= status.count || status.finished != 0u) return;
    poissonRow[i].change += status.stepLength * guess[i].w;
    poissonRow[i].residual -= status.stepLength * poissonRow[i].product;
}
