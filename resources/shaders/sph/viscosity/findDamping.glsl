// Starts the viscous stage. It must see the small difference of weight and pressure, so the last pressure stands in
// for the next.
#include "friction"
#include "tallies"

READS(Place, place);
READS(vec4, pressureGradient);
READS(float, ownDensity);
WRITES(vec4, motion);
WRITES(float, damping);
WRITES(vec4, direction);
uniform float wallViscosity;  // kinematic

// As core/sph/isph/wall_law.cpp, half a spacing from the wall.
float wallLawFactor(float speed, float roughness) {
    float height = spacing / 2.0;
    float reynolds = speed * height / wallViscosity;
    if (reynolds < sublayerReynolds) return 1.0;
    float rough = roughLength * min(roughness / height, coarsestGrain);
    float ratio = firstSpeedRatio;
    for (int turn = 0; turn < wallLawRounds; ++turn)
        ratio = log(1.0 + 1.0 / (smoothLength * ratio / reynolds + rough)) / karman;
    return max(reynolds / (ratio * ratio), 1.0);
}

float areaOf(uint k, vec3 position, vec3 velocity) {
    uint w = link[k].wall;
    if (has(w, isPiston)) {  // a thread hangs from its nozzle
        float front = isImplicit ? towardsFront(w, link[k].face) : 0.0;
        return isIsph || front == 0.0 ? front : link[k].area;
    }
    if (!has(w, isNoSlip)) return 0.0;
    if (!has(w, hasWallLaw)) return link[k].area;
    return link[k].area * wallLawFactor(distance(velocity, wallVelocityAt(w, position)), wall[w].roughness);
}

void main() {
    uint i = itemIndex();
    if (i >= status.count || !(isImplicit || touchesWall(i))) return;
    vec3 here = place[i].position;
    vec3 pressed = motion[i].xyz;
    if (seesPressure) pressed -= dt * pressureGradient[i].xyz;
    FOR_EACH_LINK(k, i) {
        float share = 2.0 * diffusion * spacing * areaOf(k, here, pressed);
        if (!isImplicit) share /= 1.0 + share;
        damping[k] = share;
        if (!has(link[k].wall, isFree)) continue;
        for (int axis = 0; axis < 3; ++axis) addInertia(link[k].wall, here, mat3(1.0)[axis], share);
    }
    if (isImplicit) {
        motion[i].xyz = pressed;
        direction[i].w = ownDensity[i];
    } else {
        direction[i].xyz = pressed;
    }
}
