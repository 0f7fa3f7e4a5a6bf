// A pocket's equation has a solution only once its sources add up to zero.
#include "components"
#include "poisson_rows"

READS(Place, place);
WRITES(Row, poissonRow);
WRITES(vec4, guess);

void main() {
    uint i = itemIndex();
    if (i >= status.count) return;
    guess[i] = vec4(place[i].position, 0.0);
    uint root = parent[i];
    if (!isSealed(root)) return;
    float sum = typicalSpeed * typicalSpeed * valueOf(component[root].residual);
    poissonRow[i].residual -= sum / float(component[root].count);
}
