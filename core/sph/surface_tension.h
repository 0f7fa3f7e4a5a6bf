#pragma once

#include "core/bodies/body.h"
#include "core/sph/particles.h"
#include "core/sph/wall_layer.h"

// After Akinci, Akinci and Teschner, ACM TOG 32 (2013). The paper's coefficients are plain numbers; here they follow
// from a tension in N/m and the spacing, so that a drop behaves the same at any resolution.
namespace spindrift {

/// Where the liquid touches one solid.
struct Wetting {
    std::span<const WallTouch> touches;
    float adhesion;  // in surface tensions: 1 + the cosine of the contact angle
    Body* body;      // takes the reaction, unless it is null
};

struct TensionStep {
    float tension;  // N/m over the rest density
    float spacing;  // m
    float dt;       // s
    double particleMass;
    std::span<const Wetting> walls;  // all that the neighbourhood's gradients include
};

/// What a wall's gradient is worth as colour and as a pull. Fitted so that a drop on a plane has the contact angle of
/// Young and Dupré.
float affinityFor(float adhesion);

/// Changes the velocities by cohesion, curvature and adhesion.
void applySurfaceTension(Particles& particles, const Neighbourhood& neighbourhood, const TensionStep& step);

/// The part of a particle's pressure that only holds cohesion off, and that a gauge would not read. It is in
/// tension / spacing.
float cohesivePressure(const Neighbourhood& neighbourhood, std::size_t particle);

}  // namespace spindrift
