// Conjugate gradients for (1 - L) v = v without viscosity, as in core/sph/forces/implicit_viscosity.h.

struct ViscousRow {
    vec3 velocity;
    vec3 residual;
    vec3 product;  // (1 - L) direction
};

READS(ViscousRow, viscousRow);
