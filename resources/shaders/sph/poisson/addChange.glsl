// Ends the solve. It leaves the change in `guess`, and the two sums of PressureStage::unsteadiness.
#include "poisson_rows"
#include "totals"

WRITES(vec4, motion);
WRITES(vec4, guess);

void main() {
    uint i = itemIndex();
    vec2 unsteadiness = vec2(0.0);
    if (i < status.count) {
        float change = poissonRow[i].change;
        motion[i].w += change;
        guess[i].w = change;
        float unit = typicalSpeed * typicalSpeed;
        float squared = squareOf(motion[i].xyz) / unit;
        unsteadiness = squared * vec2(abs(change) / unit, squared);
    }
    leavePart(vec4(unsteadiness, 0.0, 0.0));
}
