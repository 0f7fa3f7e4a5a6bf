// Starts the correction of core/sph/isph/position_correction.h.
#include "faces"
#include "links"
#include "survey"

READS(Place, place);
READS(vec4, motion);
READS(float, density);
READS(vec4, gradient);
WRITES(vec4, shifted);
WRITES(vec4, guess);
WRITES(vec4, equation);  // the excess of density, the inverse diagonal, the least pressure and the last change

void main() {
    uint i = itemIndex();
    if (i >= status.count) return;
    vec3 here = place[i].position;
    vec4 sums = gradient[i];
    float spacingPerStep = spacing / dt;
    float agitation = survey[i].agitation;
    float pace = survey[i].gas == noGas ? shiftGain * agitation : 0.0;
    vec3 gap = -spacing * (sums.xyz + faces[i].pairs / 2.0);
    float share = 1.0 - harmlessGap / max(length(gap), harmlessGap);
    shifted[i] = vec4(motion[i].xyz + share * min(pace, longestShift * spacingPerStep) * gap, 0.0);
    guess[i] = vec4(here, 0.0);

    float diagonal = dt * dt * (squareOf(sums.xyz) + sums.w);
    float strain = agitation / spacingPerStep;
    float excess = density[i] - 1.0 + min(shearCrowding * strain * strain, mostCrowding) + dt * wallRateAt(i, here);
    equation[i] = vec4(excess, diagonal > leastDiagonal ? 1.0 / diagonal : 0.0, -pace * spacingPerStep, 0.0);
}
