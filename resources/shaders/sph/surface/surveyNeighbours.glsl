// As surveyNeighbours() in core/sph/isph/pair_sums.cpp.
#include "links"
#include "pairs"
#include "survey"

READS(vec4, motion);
READS(vec4, pressureGradient);
WRITES(Survey, survey);
WRITES(vec4, viscousAcceleration);
uniform vec3 leastViscosity;  // of a pair in which none, one or both meet gas
uniform float mostViscosity;

vec3 here;
vec3 ownVelocity;
vec3 acceleration;
bool isInside;
Survey found;
vec3 pull = vec3(0.0);

float viscosityOf(bool otherIsInside, float pace) {
    if (!isInside && !otherIsInside) return min(leastViscosity.z, mostViscosity);
    float least = isInside && otherIsInside ? leastViscosity.x : leastViscosity.y;
    return min(least + eddyFactor * spacing * pace, mostViscosity);
}

void visit(uint j) {
    vec3 offset = here - place[j].position;
    float squared = min(squaredQ(offset), 1.0);
    vec3 direction = distancesOf(squared).y / (supportInSpacings * spacing) * offset;
    float shape = (1.0 - squared) * sqrt(1.0 - squared);
    vec3 relative = motion[j].xyz - ownVelocity;
    float approach = dot(direction, relative);
    float gas = pressureGradient[j].w;
    pull += viscosityOf(gas == noGas, abs(approach)) * shape * approach * direction;
    found.agitation += shape * abs(approach) / meanShapeSum;
    found.conductance += conductanceAt(offset);
    if (isInside) found.turning += dot(relative, acceleration) * gradientAt(offset);
    if (squared < adjacentSquaredQ) found.gas = max(found.gas, gas);
}

void main() {
    uint i = itemIndex();
    if (i >= status.count) return;
    here = place[i].position;
    ownVelocity = motion[i].xyz;
    vec4 slope = pressureGradient[i];
    acceleration = gravity - slope.xyz;
    isInside = slope.w == noGas;
    found = Survey(vec3(0.0), 0.0, 0.0, slope.w, wallFlowAt(i, here));
    forEachNeighbour(i);
    survey[i] = found;
    viscousAcceleration[i] = vec4(weightToViscosity / (spacing * spacing) * pull, 0.0);
}
