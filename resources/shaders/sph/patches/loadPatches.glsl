// As findPatchLoads() and pressureLoad() in core/sph/isph/wall_sums.cpp, with an invocation for each patch of one solid.
#include "candidates"
#include "patch_kernel"
#include "tallies"

READS(Place, place);
READS(vec4, motion);
READS(vec4, pressureGradient);
READS(vec4, wallPoint);
WRITES(vec2, patchLoad);  // a SiteLoad for each patch
uniform uint loadedWall, firstPatch, patchCount;

vec3 center;
vec3 normal;
float weight = 0.0;
float pressure = 0.0;
float exposed = 0.0;

void consider(uint j) {
    vec3 offset = center - place[j].position;
    float rest = restOf(offset);
    if (rest == 0.0) return;
    float share = rest * rest * visibleShare(-dot(offset, normal));
    vec4 slope = pressureGradient[j];
    weight += share;
    pressure += share * (motion[j].w + dot(offset, slope.xyz));
    if (slope.w == airGas) exposed += share;
}

void main() {
    if (itemIndex() >= patchCount) return;
    uint k = firstPatch + itemIndex();
    center = toWorld(wall[loadedWall].pose, wallPoint[k].xyz);
    normal = mat3(wall[loadedWall].pose) * wallNormal[k].xyz;
    forEachCandidate(center, 1);
    patchLoad[k] = vec2(0.0);
    if (!(exposed > 0.0 || weight > faintWeight)) return;
    float dry = pressure < 0.0 && tension == 0.0 ? 1.0 : max(1.0 - weight / planeIntegral, 0.0);
    float wetShare = 1.0 - exposed / weight * dry;
    float mean = pressure / weight * wetShare;
    patchLoad[k] = vec2(mean, wetShare);
    vec3 change = dt * mean / spacing * wallPoint[k].w / (spacing * spacing) * normal;
    if (has(loadedWall, isFree)) {
        addPush(loadedWall, center, -change);
    } else {
        react(loadedWall, center, change);
    }
}
