// P = c^2 f(density) + bulk viscosity x the rate of compression. See core/sph/pressure/state_equation.h for the papers.

READS(vec4, motion);
READS(float, density);
WRITES(vec4, guess);
uniform float soundSpeed;

#define VELOCITIES motion
#include "compression"
#include "links"

float law(float relative) {
    float cubed = relative * relative * relative;
    return tait ? (cubed * cubed * relative - 1.0) / 7.0 : relative - 1.0;
}

void main() {
    uint i = itemIndex();
    if (i >= status.count) return;
    float rate = compressionRate(i);
    rate += wallRateAt(i, here);
    float sound = min(soundSpeed, sqrt(stabilityLimit / max(gradient[i].w, 1e-30)) / dt);
    float pressure = sound * (sound * law(density[i]) + bulkViscosity * spacing * rate);
    guess[i] = vec4(here, clamp(pressure, 0.0, maxPressure));
}
