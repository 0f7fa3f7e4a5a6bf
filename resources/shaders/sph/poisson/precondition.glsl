// Adds the multigrid's correction to Jacobi's.
#include "levels"
#include "poisson_rows"
#include "totals"

READS(vec4, guess);
WRITES(Row, poissonRow);

void main() {
    if (status.finished != 0u) return;
    uint i = itemIndex();
    float energy = 0.0;
    if (i < status.count) {
        float residual = poissonRow[i].residual;
        float preconditioned = residual * poissonRow[i].inverseDiagonal + cellValue[cellOf(guess[i].xyz)].solution;
        poissonRow[i].product = preconditioned;
        energy = residual * preconditioned;
    }
    leavePart(energy);
}
