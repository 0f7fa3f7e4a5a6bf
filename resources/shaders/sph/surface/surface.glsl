// As GasFaces and FreeSurface in core/sph/isph.

struct Surface {
    vec3 face;
    float conductance;
    vec3 gap;
    float attached;
    float pressure;
    float exposure;
};

READS(Surface, surface);
