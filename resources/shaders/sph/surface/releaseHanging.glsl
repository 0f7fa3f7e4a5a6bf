// Ends FreeSurface::releaseHangingLiquid.
#include "components"
#include "exposure"

void main() {
    uint i = itemIndex();
    if (i >= status.count || parent[i] == goneId) return;
    if (component[parent[i]].marks == isOpen && surface[i].attached != 0.0) expose(i, 1.0, airGas, 0.0);
}
