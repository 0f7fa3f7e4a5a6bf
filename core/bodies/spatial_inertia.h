#pragma once

#include "core/bodies/body.h"

namespace spindrift::inline bodies {

/// What takes a velocity about a body's centre to a momentum: a symmetric 6 x 6 matrix.
struct SpatialInertia {
    glm::dmat3 linear{0};
    glm::dmat3 mixed{0};  // takes a spin to a momentum
    glm::dmat3 angular{0};

    /// Of a free body, as it is turned now.
    static SpatialInertia of(const Body& body);

    /// A mass that follows the body along one lever.
    void add(const Screw& lever, double mass);
    /// The change of velocity that an impulse makes.
    Screw solve(const Screw& impulse) const;
};

/// Hands a free body its share of an impulse on it and on the liquid that follows it, and returns that share.
/// `total` is the inertia of both.
Screw shareImpulse(Body& body, const SpatialInertia& total, const Screw& impulse);

}  // namespace spindrift::inline bodies
