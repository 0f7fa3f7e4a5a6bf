// Pressure from density, with a bulk viscosity, as in core/sph/state_equation.cpp.

READS(vec4, motion);
READS(float, density);
READS(vec4, friction);
WRITES(vec4, guess);
uniform float soundSpeed;
uniform float maxPressure;

#define VELOCITIES motion
#include "compression"
#include "walls"

const float bulkViscosity = 0.5;
const float stiffest = 0.25;

float law(float relative) {
#ifdef MULLER
    return relative - 1.0;
#else
    float cubed = relative * relative * relative;
    return (cubed * cubed * relative - 1.0) / 7.0;
#endif
}

void main() {
    uint i = itemIndex();
    if (i >= status.count) return;
    float rate = compressionRate(i);
    if (friction[i].w != 0.0) rate += wallRateAt(here);
    float sound = min(soundSpeed, sqrt(stiffest / max(gradient[i].w, 1e-30)) / dt);
    float pressure = sound * (sound * law(density[i]) + bulkViscosity * spacing * rate);
    guess[i] = vec4(here, clamp(pressure, 0.0, maxPressure));
}
