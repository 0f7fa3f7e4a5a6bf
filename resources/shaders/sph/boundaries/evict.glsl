// As Nozzle::evict: moves the particles that have got into a piston out by the nearest way that no solid bars.
#include "obstacles"
#include "walls"

WRITES(Place, place);
uniform uint source;     // the piston's wall
uniform vec3 roomLow;    // its box in its own frame, up to its face
uniform vec3 roomHigh;
uniform bool isRound;

void main() {
    uint i = itemIndex();
    if (i >= unsorted) return;
    mat4 pose = wall[source].pose;
    vec3 here = place[i].position;
    vec3 at = toLocal(pose, here);
    vec2 shares = abs(at.xy) / roomHigh.xy;
    float share = isRound ? length(shares) : max(shares.x, shares.y);
    if (share >= 1.0 || !overlaps(at, at, roomLow, roomHigh)) return;

    float margin = evictedMargin * spacing;
    vec2 rim = share > 0.0 ? at.xy / share + margin * normalize(at.xy / spacing) : at.xy;
    vec3 exits[3] = vec3[3](vec3(at.xy, roomHigh.z + margin), vec3(at.xy, roomLow.z - margin), vec3(rim, at.z));
    float nearest = 1e30;
    for (int k = 0; k < (share > 0.0 ? 3 : 2); ++k) {
        float way = distance(exits[k], at);
        if (way >= nearest || isBarred(here, toWorld(pose, mix(at, exits[k], 1.0 + margin / way)))) continue;
        nearest = way;
        place[i].position = toWorld(pose, exits[k]);
    }
}
