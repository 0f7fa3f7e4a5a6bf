// sum_j w_ij (x_i - x_j) + anchor_i x_i + spacing^2 / dt x the outflow that the free bodies' answers make.
#include "links"
#include "pairs"
#include "poisson_rows"
#include "surface"
#include "totals"

READS(vec4, guess);
WRITES(Row, poissonRow);
uniform bool hasFreeBodies;

vec4 own;
float product = 0.0;

void visit(uint j) {
    vec4 relative = own - guess[j];
    product += conductanceAt(relative.xyz) * relative.w;
}

float outflowAt(uint i) {
    float outflow = 0.0;
    FOR_EACH_LINK(k, i) outflow += surface[i].attached * dot(link[k].face, answerAt(link[k].wall, own.xyz));
    return outflow;
}

void main() {
    if (status.finished != 0u) return;
    uint i = itemIndex();
    float curvature = 0.0;
    if (i < status.count) {
        own = guess[i];
        forEachNeighbour(i);
        product += poissonRow[i].anchor * own.w;
        if (hasFreeBodies) product += spacing * spacing / dt * outflowAt(i);
        poissonRow[i].product = product;
        curvature = own.w * product;
    }
    leavePart(curvature);
}
