#include "faces"
#include "surface"

READS(float, density);
WRITES(Surface, surface);
WRITES(vec4, pressureGradient);
uniform float vapourPressure;  // over the density

// As FreeSurface::expose.
void expose(uint i, float exposure, float kind, float attached) {
    vec3 open = -(faces[i].pairs + attached * faces[i].walls);
    float opening = spacing * length(open);
    float depth = 0.5 + depthPerOpening * max(flatOpening - opening, 0.0);
    float conductance = exposure * max(opening / depth, conductancePerDeficit * (1.0 - density[i]));
    float pressure = kind == vapourGas ? vapourPressure : 0.0;
    surface[i] = Surface(exposure * open, conductance, (exposure - 1.0) * open, attached, pressure, exposure);
    pressureGradient[i].w = exposure > leastExposure ? kind : noGas;
}
