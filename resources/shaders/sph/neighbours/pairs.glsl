// A particle's list is a column of `neighbours`, so that invocations side by side read side by side. Row 0 has the
// counts. A particle with more neighbours than there are rows goes through the cells instead.
#include "candidates"
#include "kernels"

READS(Place, place);
READS(uint, neighbours);

uint visitor;

void visit(uint j);

void consider(uint j) {
    if (j != visitor && squaredQ(place[visitor].position - place[j].position) < 1.0) visit(j);
}

void forEachNeighbour(uint i) {
    uint count = neighbours[i];
    if (count < listRows) {
        for (uint row = 1u; row <= count; ++row) visit(neighbours[row * capacity + i]);
    } else {
        visitor = i;
        forEachCandidate(place[i].position, 1);
    }
}
