// What each wall is to each particle that touches it. A particle's links are a column, as its neighbours are, and end
// at one that has no wall.
#include "walls"

struct Link {
    vec3 face;  // towards the wall, per volume; for boundary particles it is the gradient
    float area;
    vec3 gradient;  // of the density
    uint wall;
};

READS(Link, link);
uniform uint linkRows;

bool isLink(uint k) {
    return k < linkRows * capacity && link[k].wall != goneId;
}

#define FOR_EACH_LINK(k, i) for (uint k = i; isLink(k); k += capacity)

bool touchesWall(uint i) {
    return isLink(i);
}

// The sum of face . the wall's velocity, in 1/s.
float wallFlowAt(uint i, vec3 position) {
    float flow = 0.0;
    FOR_EACH_LINK(k, i) flow += flowAt(link[k].wall, position, link[k].face);
    return flow;
}

// How fast moving walls compress a particle that is at rest, in 1/s.
float wallRateAt(uint i, vec3 position) {
    float rate = 0.0;
    FOR_EACH_LINK(k, i) {
        if (has(link[k].wall, bearsPressure)) rate -= flowAt(link[k].wall, position, link[k].gradient);
    }
    return rate;
}
