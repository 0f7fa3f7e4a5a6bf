// Adds the density sum_b V_b W_ib of the boundary particles, and its gradient (Akinci et al. 2012).
#include "new_links"
#include "wall_points"

READS(Place, place);
WRITES(float, density);
WRITES(float, ownDensity);  // without the solids
WRITES(vec4, gradient);

vec4 term;

void visitPoint(uint w, uint k, vec3 offset) {
    float support = wallSupportInSpacings * spacing;
    vec2 distances = distancesOf(squareOf(offset / support));
    vec2 spline = wallPoint[k].w * cubicSpline(distances.x);
    term += vec4(spline.y * distances.y / (support * support) * offset, spline.x);
}

void main() {
    uint i = itemIndex();
    if (i >= status.count) return;
    vec4 sum = vec4(0.0);
    float own = density[i];
    for (uint w = 0u; w < wallCount; ++w) {
        term = vec4(0.0);
        forEachWallPoint(w, place[i].position, wallSupportInSpacings * spacing);
        if (!(term.w > 0.0)) continue;
        term.xyz = mat3(wall[w].pose) * term.xyz;
        addLink(i, Link(term.xyz, length(term.xyz), term.xyz, w));
        if (has(w, bearsPressure)) sum += term;
        if (has(w, isPiston)) own += term.w;
    }
    endLinks(i);
    ownDensity[i] = own;
    density[i] += sum.w;
    gradient[i].xyz += sum.xyz;
}
