// As PressureStage::assemble. It leaves the parts of the balance: swelling, inflow, vents and agitation.
#include "faces"
#include "links"
#include "poisson_rows"
#include "surface"
#include "survey"
#include "totals"

READS(Place, place);
READS(vec4, motion);
READS(vec4, pressureGradient);
READS(float, density);
WRITES(Row, poissonRow);
uniform float stabilisation;
uniform float leastAgitation;  // m/s

vec4 assemble(uint i) {
    Surface gas = surface[i];
    vec3 slope = pressureGradient[i].xyz;
    float agitation = survey[i].agitation;
    float wallFlow = wallFlowAt(i, place[i].position);
    float outflow = gas.attached * (wallFlow - dot(faces[i].walls, motion[i].xyz));
    float rate = min(swellingGain / spacing * (agitation + leastAgitation), mostSwelling / dt);
    float swelling = rate * gas.attached * (1.0 - gas.exposure) * max(density[i] - 1.0, -widestHole);
    float residual = poissonRow[i].residual + gas.conductance * (gas.pressure - motion[i].w) +
                     spacing * spacing * ((swelling - outflow) / dt - dot(gas.gap, slope));
    if (stabilisation < 1.0) {
        float pressedOutflow = outflow + gas.attached * dt * dot(faces[i].walls, slope);
        residual = mix(poissonRow[i].product - spacing * spacing / dt * pressedOutflow, residual, stabilisation);
    }
    float isolation = max(1.0 - survey[i].conductance, 1.0 - gas.attached / leastAttachment);
    float anchor = max(gas.conductance, isolation) + softAnchor;
    poissonRow[i] = Row(0.0, residual, 0.0, anchor, 1.0 / (survey[i].conductance + anchor));
    return vec4(swelling, -wallFlow, gas.conductance, agitation);
}

void main() {
    uint i = itemIndex();
    vec4 balance = vec4(0.0);
    if (i < status.count) balance = assemble(i);
    leavePart(balance);
}
