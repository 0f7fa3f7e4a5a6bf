// The next direction of conjugate gradients.
#include "poisson_rows"

WRITES(vec4, guess);

void main() {
    uint i = itemIndex();
    if (i < status.count && status.finished == 0u) guess[i].w = poissonRow[i].product + status.kept * guess[i].w;
}
