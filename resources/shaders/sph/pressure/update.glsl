// The trial's density error, and the next guess P + relaxation x error / diagonal (Ihmsen et al. 2014), with momentum.

READS(vec4, trial);

#define VELOCITIES trial
#include "compression"
#include "links"
#include "totals"
#include "weights"

READS(vec4, earlierTrial);
READS(vec4, equation);
WRITES(vec4, guess);

// Returns the compression that pressure can still cure.
float update(uint i) {
    vec2 own = equation[i].xy;
    float rate = compressionRate(i);
    FOR_EACH_LINK(k, i) {
        if (has(link[k].wall, isFree | bearsPressure)) rate -= dot(link[k].gradient, answerAt(link[k].wall, here));
    }
    float error = own.x + dt * rate;
    float current = trial[i].w;
    vec2 weights = weightsOf(status.iterations - status.restarted);
    float next = current + weights.x * error * own.y;
    if (weights.y > 0.0) next += weights.y * (current - earlierTrial[i].w);
    guess[i] = vec4(here, clamp(next, 0.0, maxPressure));
    return current < maxPressure ? max(error, 0.0) : 0.0;
}

void main() {
    if (status.finished != 0u) return;
    uint i = itemIndex();
    float compression = 0.0;
    if (i < status.count) compression = update(i);
    leavePart(compression);
}
