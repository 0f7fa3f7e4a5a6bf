// A sink is open to the air, however deep it lies.
#include "pairs"

WRITES(vec4, pressureGradient);

void visit(uint j) {
    pressureGradient[j].w = airGas;
}

void main() {
    uint i = itemIndex();
    if (i < status.count && place[i].id == goneId) forEachNeighbour(i);
}
