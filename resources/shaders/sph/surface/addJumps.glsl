// Adds tension x curvature to the pressure at each face towards gas, as Capillarity does.
#include "candidates"
#include "surface"

READS(Place, place);
READS(vec4, normal);
WRITES(Surface, surface);

vec3 here;
vec4 own;
float total = 0.0;
float squares = 0.0;
float products = 0.0;
vec3 places = vec3(0.0);
vec3 normals = vec3(0.0);

void consider(uint j) {
    vec4 its = normal[j];
    if (its.w == 0.0) return;
    vec3 offset = (place[j].position - here) / spacing;
    float squared = squareOf(offset);
    float rest = max(1.0 - squared / (fitReach * fitReach), 0.0);
    float weight = its.w * rest * rest * ramp(weightByAlignment, dot(own.xyz, its.xyz));
    total += weight;
    places += weight * offset;
    normals += weight * its.xyz;
    squares += weight * squared;
    products += weight * dot(offset, its.xyz);
}

void main() {
    uint i = itemIndex();
    if (i >= status.count || !(surface[i].conductance > 0.0)) return;
    here = place[i].position;
    own = normal[i];
    forEachCandidate(here, int(ceil(fitReach / supportInSpacings)));
    if (total == 0.0) return;
    float spread = squares - squareOf(places) / total;
    float inverseRadius = (products - dot(places, normals) / total) / (spread + leastSpread);
    float height = -(dot(places, own.xyz) + inverseRadius * squares / 2.0) / total;
    float curvature = 2.0 * inverseRadius / (1.0 + fitDepth * abs(inverseRadius)) + roughnessStiffness * own.w * height;
    surface[i].pressure += tension / spacing * curvature;
}
