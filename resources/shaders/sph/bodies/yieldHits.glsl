// A particle that has hit a free body follows it as it gives way.
#include "walls"

READS(Place, place);
READS(vec4, guess);  // as `advance` left it
WRITES(vec4, motion);

void main() {
    uint i = itemIndex();
    if (i >= status.count) return;
    vec4 hit = guess[i];
    if (hit.w >= 0.0) motion[i].xyz += dot(answerAt(uint(hit.w), place[i].position), hit.xyz) * hit.xyz;
}
