#include "cohesion"
#include "pairs"

READS(Place, place);
READS(vec4, motion);
READS(float, density);
uniform bool coheres;

vec3 here;
float virial = 0.0;

void visit(uint j) {
    float q = sqrt(min(squaredQ(here - place[j].position), 1.0));
    virial += cohesionAt(q) * q;
}

// The pressure without the part that only balances cohesion, by Clausius' virial.
float netPressure(uint i) {
    float pressure = motion[i].w;
    if (!coheres || pressure == 0.0) return pressure;
    here = place[i].position;
    forEachNeighbour(i);
    return pressure - tension / spacing * cohesionOf(density[i]) / (6.0 / supportInSpacings) * virial;
}
