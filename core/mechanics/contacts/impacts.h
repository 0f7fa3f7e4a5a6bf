#pragma once

#include "core/mechanics/multibody_system.h"

namespace spindrift::mechanics {

/// Where two solids touch: at a point, or along an edge between two.
struct Touch {
    std::array<std::uint32_t, 2> solids;  // their first coordinates
    Vec2d normal;                         // from the first to the second
    std::vector<Vec2d> points;
    double friction, restitution;

    /// Of the gap at one of the points, along the normal or along the face.
    JacobianRow jacobianAt(const Vec2d& point, const Vec2d& direction, const State& state) const;
    /// That of the point which parts most slowly; negative if it closes.
    double partingSpeed(const State& state) const;
};

/// Newton's law of impact, for one pair after another until none closes faster than `restingSpeed`. So a blow travels
/// along a row of bodies, and no impulse adds energy. It changes only the velocities, and returns whether any bounced.
bool resolveImpacts(const MultibodySystem& system, std::span<const Touch> touches, double restingSpeed, State& state);

}  // namespace spindrift::mechanics
