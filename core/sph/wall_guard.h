#pragma once

#include "core/bodies/body.h"
#include "core/sph/neighbourhood.h"
#include "core/sph/particles.h"
#include "core/sph/walls.h"

namespace spindrift {

struct WallRule {
    double margin;      // spacings that particles keep from a face
    double freeTravel;  // spacings: a wall is felt from 0.9, and the margin reaches sqrt(3) times as far at a corner
    double bounce;
};

WallRule wallRuleOf(const Walls& walls);

struct GuardedSolid {
    std::uint32_t body;
    Bounds swept;  // in this step, with room for the margin
};

/// A particle that is squeezed gives way to the solid that comes last: a container, not what floats in it.
std::vector<GuardedSolid> guardOrder(const Surroundings& solids, std::span<const Body> bodies, double margin);

/// A particle that touches no wall and is slower than this cannot reach one in the step. It may be negative.
float freeSpeedOf(const WallRule& rule, std::span<const Body> bodies, double spacing, float dt);

/// Moves the particles by their velocities, while the bodies go from their previous poses to their present ones.
/// Pressure keeps nearly all particles off the walls; one that would still reach a face slides along it, and its
/// lost momentum goes to the body. Paths are followed in each solid's own frame, so no wall is too fast or too thin.
/// Reflecting walls have nothing but this, and bounce the particles back.
void advanceParticles(Particles& particles, const Neighbourhood& neighbourhood, const Walls& walls,
                      std::span<Body> bodies, double spacing, double particleMass, float dt);

}  // namespace spindrift
