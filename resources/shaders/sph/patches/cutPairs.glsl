// As core/sph/isph/pair_cuts.cpp. A particle that is too crowded for its list keeps all its pairs, on both sides.
#include "faces"
#include "kernels"
#include "obstacles"

READS(Place, place);
WRITES(uint, neighbours);
WRITES(float, density);
WRITES(float, ownDensity);
WRITES(vec4, gradient);
WRITES(Faces, faces);

bool isCut(uint i, uint j, vec3 offset) {
    if (!(dot(faces[j].walls - faces[i].walls, offset) > leastFacing)) return false;
    if (!(faces[j].area > 0.0) || neighbours[j] >= listRows) return false;
    return isBarred(place[min(i, j)].position, place[max(i, j)].position);  // so that both get the same answer
}

void main() {
    uint i = itemIndex();
    if (i >= status.count || !(faces[i].area > 0.0)) return;
    uint count = neighbours[i];
    if (count >= listRows) return;
    uint kept = 0u;
    vec4 lost = vec4(0.0);
    for (uint row = 1u; row <= count; ++row) {
        uint j = neighbours[row * capacity + i];
        vec3 offset = place[i].position - place[j].position;
        if (isCut(i, j, offset)) {
            lost += vec4(gradientAt(offset), volumeTimesPeak * kernelAt(distancesOf(squaredQ(offset))).x);
        } else if (++kept < row) {
            neighbours[kept * capacity + i] = j;
        }
    }
    if (kept == count) return;
    neighbours[i] = kept;
    density[i] -= lost.w;
    ownDensity[i] -= lost.w;
    gradient[i].xyz -= lost.xyz;
    faces[i].pairs -= 2.0 * lost.xyz;
}
