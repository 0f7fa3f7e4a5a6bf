// Turns each free body's push into its answer, and clears the push for the next trial.
#include "responses"
#include "tallies"

WRITES(Wall, wall);

void main() {
    uint w = itemIndex();
    if (w >= wallCount || !has(w, isFree)) return;
    float push[6];
    for (int k = 0; k < 6; ++k) {
        push[k] = typicalSpeed * valueOf(tally[w].push[k]);
        tally[w].push[k] = noSum;
    }
    float change[6] = responseTo(w, push);
    wall[w].linearAnswer = vec3(change[0], change[1], change[2]);
    wall[w].angularAnswer = vec3(change[3], change[4], change[5]);
}
