// Sums each wall's patches into a link, and adds the walls to the densities and their gradients.
#include "faces"
#include "new_links"
#include "patch_kernel"
#include "wall_points"

READS(Place, place);
WRITES(float, density);
WRITES(float, ownDensity);
WRITES(vec4, gradient);
WRITES(Faces, faces);

vec4 face;  // and the area
vec4 term;  // the gradient and the density

void visitPoint(uint w, uint k, vec3 offset) {
    float rest = restOf(offset);
    if (rest == 0.0) return;
    vec3 normal = wallNormal[k].xyz;
    float stretch = abs(normal.z) < 0.5 ? wall[w].stretch : 1.0;
    float kernel = rest * rest;
    float share = stretch * wallPoint[k].w / (spacing * spacing) * visibleShare(dot(offset, normal)) * kernel;
    float squaredKernel = kernel * kernel;
    face += share * vec4(-normal, 1.0);
    term += share * rest * squaredKernel * squaredKernel * vec4(offset, rest);
}

void main() {
    uint i = itemIndex();
    if (i >= status.count) return;
    float reach = patchReachInSpacings * spacing;
    vec4 total = vec4(0.0);
    float densities[mostLinks];
    for (uint w = 0u; w < wallCount; ++w) {
        face = term = vec4(0.0);
        forEachWallPoint(w, place[i].position, reach);
        if (!(face.w > 0.0)) continue;
        mat3 turn = mat3(wall[w].pose);
        face = latticeFace / (planeIntegral * spacing) * vec4(turn * face.xyz, face.w);
        term = mirrorDensity * vec4(-24.0 / (reach * reach) * (turn * term.xyz), term.w);
        total += face;
        uint row = addLink(i, Link(face.xyz, face.w, term.xyz, w));
        if (row != goneId) densities[row] = term.w;
    }
    endLinks(i);
    faces[i] = Faces(2.0 * gradient[i].xyz, total.xyz, total.w);
    ownDensity[i] = density[i];
    for (uint row = 0u; row < linked; ++row) {
        // Two walls that meet both count what lies behind their edge: the product of their shares.
        Link own = link[row * capacity + i];
        float crossing = 1.0 - squareOf(total.xyz / total.w);
        float share = 1.0 - min(densities[row] * total.w / own.area * crossing / 2.0, mostOverlap);
        density[i] += share * densities[row];
        gradient[i].xyz += share * own.gradient;
    }
}
