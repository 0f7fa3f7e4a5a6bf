// With `opensPistons`, a pocket that pushes the piston whose faces have been summed is no longer sealed.
#include "components"

WRITES(Component, component);
uniform bool opensPistons;

void main() {
    uint i = itemIndex();
    if (i >= status.count || parent[i] != i) return;
    bool pushes = opensPistons && component[i].count >= fewestParticles &&
                  length(vectorOf(i)) > leastPistonShare * valueOf(component[i].density);
    component[i] = withNoSums(component[i].marks | (pushes ? isOpen : 0u));
}
