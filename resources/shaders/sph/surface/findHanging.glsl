// Starts FreeSurface::releaseHangingLiquid. What could let go of a ceiling does so if it is connected to what has.
#include "components"
#include "open_space"
#include "surface"

WRITES(uint, parent);
WRITES(Component, component);

bool hasAirBelow(vec3 point) {
    vec3 stride = spacing * normalize(gravity);
    for (int depth = 0; depth < deepestHanging && !isBarred(point, point + 2.0 * stride); ++depth) {
        point += stride;
        if (isEmpty(point + stride, hangingClearance * spacing)) return true;
    }
    return false;
}

void main() {
    uint i = itemIndex();
    if (i >= status.count) return;
    parent[i] = goneId;
    if (!(-dot(faces[i].walls, gravity) * spacing > leastOverhang * length(gravity))) return;
    bool hasLetGo = surface[i].attached == 0.0;
    if (!hasLetGo && !(leavesWall(i) && hasAirBelow(place[i].position))) return;
    parent[i] = i;
    component[i].marks = hasLetGo ? isOpen : 0u;
}
