// Finds the density error that the trial velocities predict, and the next guess (Ihmsen et al. 2014, eq. 13).

READS(vec4, trial);
READS(vec4, earlierTrial);
READS(vec2, equation);
WRITES(vec4, guess);
uniform float maxPressure;
uniform bool accelerated;

#define VELOCITIES trial
#include "compression"
#include "totals"

const float jacobiRelaxation = 0.5;

// Returns the compression that pressure can still cure.
float update(uint i) {
    vec2 own = equation[i];
    float error = own.x + dt * compressionRate(i);
    float current = trial[i].w;
    // The weights of Chebyshev polynomials of the fourth kind.
    float k = float(status.iterations - status.restarted);
    float relaxation = jacobiRelaxation * (accelerated ? (4.0 * k + 2.0) / (2.0 * k + 3.0) : 1.0);
    float next = current + relaxation * error * own.y;
    if (accelerated && k > 0.0) next += (2.0 * k - 1.0) / (2.0 * k + 3.0) * (current - earlierTrial[i].w);
    guess[i] = vec4(here, clamp(next, 0.0, maxPressure));
    return current < maxPressure ? max(error, 0.0) : 0.0;
}

void main() {
    uint i = itemIndex();
    float compression = 0.0;
    if (i < status.count) compression = update(i);
    leavePart(vec4(compression, 0.0, 0.0, 0.0));
}
