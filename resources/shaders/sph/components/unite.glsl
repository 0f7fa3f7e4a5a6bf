// Joins each particle to its neighbours. Only a root is ever hung under another, and always under a lower one.
#include "pairs"

SHARES(uint, parent);

uint own;
uint ownRoot;

// Halves the path. Any ancestor will do as a parent, so it does not matter whose write comes last.
uint rootOf(uint i) {
    for (uint up = parent[i]; up != i;) {
        uint above = parent[up];
        if (above != up) parent[i] = above;
        i = up;
        up = above;
    }
    return i;
}

void visit(uint j) {
    if (j > own || parent[j] == goneId) return;
    for (uint other = rootOf(j); other != ownRoot;) {
        uint higher = max(ownRoot, other);
        ownRoot = min(ownRoot, other);
        uint found = atomicCompSwap(parent[higher], higher, ownRoot);
        other = found == higher ? ownRoot : found;
    }
}

void main() {
    own = itemIndex();
    if (own >= status.count || parent[own] == goneId) return;
    ownRoot = rootOf(own);
    forEachNeighbour(own);
}
