// Lists each particle's neighbours, and sums density_i = sum_j V W_ij and all else that depends on distance.
#include "candidates"
#include "kernels"

READS(Place, place);
READS(vec4, motion);
WRITES(uint, neighbours);
WRITES(float, density);
WRITES(vec4, gradient);  // the sum of the gradients, and that of their squares
WRITES(vec4, viscousAcceleration);  // m/s^2; ISPH finds its own later
uniform float smoothingRate;  // of XSPH

uint i;
vec3 here;
vec3 ownVelocity;
uint found = 0u;
float weight = 1.0;
vec4 gradients = vec4(0.0);
vec3 drags = vec3(0.0);

// Mueller et al. 2003, or Morris et al. 1997 with XSPH, as in core/sph/neighbours/kernels-inl.h.
float dragAt(float q, vec2 kernel) {
    const float laplacian = spikySlope / (supportInSpacings * supportInSpacings);
    if (mullerViscosity)
        return laplacian * (viscosity / (spacing * spacing) + xsphViscosity * smoothingRate) * (1.0 - q);
    return smoothingRate * volumeTimesPeak * kernel.x - 2.0 * viscosity * inverseSquaredSupport * kernel.y;
}

void consider(uint j) {
    vec3 offset = here - place[j].position;
    float squared = squaredQ(offset);
    if (squared >= 1.0 || j == i) return;
    if (++found < listRows) neighbours[found * capacity + i] = j;
    vec2 distances = distancesOf(squared);
    vec2 kernel = kernelAt(distances);
    weight += kernel.x;
    gradients += kernel.y * vec4(offset, kernel.y * squared);
    if (!isIsph) drags += dragAt(distances.x, kernel) * (motion[j].xyz - ownVelocity);
}

void main() {
    i = itemIndex();
    if (i >= status.count) return;
    here = place[i].position;
    ownVelocity = motion[i].xyz;
    forEachCandidate(here, 1);
    neighbours[i] = found;
    density[i] = weight * volumeTimesPeak;
    gradient[i] = gradients * inverseSquaredSupport;
    if (!isIsph) viscousAcceleration[i] = vec4(drags, 0.0);
}
