// One update of the correction's pressures. It leaves the parts of the compression that the velocities would cause.

READS(vec4, trial);

#define VELOCITIES trial
#include "compression"
#include "totals"
#include "weights"

WRITES(vec4, equation);
WRITES(vec4, guess);

float update(uint i) {
    vec4 own = equation[i];
    float error = own.x + dt * compressionRate(i);
    float current = guess[i].w;
    vec2 weights = weightsOf(status.iterations);
    float next = min(max(current + weights.x * error * own.y + weights.y * own.w, own.z), maxPressure);
    guess[i].w = next;
    equation[i].w = next - current;
    return current < maxPressure ? max(error, 0.0) : 0.0;
}

void main() {
    if (status.finished != 0u) return;
    uint i = itemIndex();
    float compression = 0.0;
    if (i < status.count) compression = update(i);
    leavePart(compression);
}
