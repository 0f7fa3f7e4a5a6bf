// Tells the host if liquid has come near a tile of a solid that has not been cut into patches yet.
#include "walls"

// As GpuCover in core/sph/gpu/records.h.
struct Cover {
    mat4 toTiles;  // from the frame of the wall's layer
    vec3 extent;   // of the solid, in tiles
    uint first;    // its tiles in `madeTile`, which are sorted
    uint end;
};

READS(Place, place);
READS(Cover, cover);
READS(ivec4, madeTile);
uniform uint coverCount;

bool isMade(uint w, ivec3 tile) {
    uint low = cover[w].first;
    uint high = cover[w].end;
    while (low < high) {
        uint middle = (low + high) / 2u;
        ivec3 order = sign(tile - madeTile[middle].xyz);
        if (order == ivec3(0)) return true;
        if (4 * order.x + 2 * order.y + order.z > 0) {
            low = middle + 1u;
        } else {
            high = middle;
        }
    }
    return false;
}

void main() {
    uint i = itemIndex();
    if (i >= status.count) return;
    for (uint w = 0u; w < coverCount; ++w) {
        vec3 middle = toWorld(cover[w].toTiles, toLocal(wall[w].pose, place[i].position));
        vec3 low = max(middle - patchReachInTiles, 0.0);
        vec3 high = min(middle + patchReachInTiles, cover[w].extent);
        if (any(greaterThan(low, high))) continue;
        ivec3 first = ivec3(low);
        ivec3 last = ivec3(high);
        for (int x = first.x; x <= last.x; ++x) {
            for (int y = first.y; y <= last.y; ++y) {
                for (int z = first.z; z <= last.z; ++z) {
                    if (!isMade(w, ivec3(x, y, z))) status.uncovered = 1u;
                }
            }
        }
    }
}
