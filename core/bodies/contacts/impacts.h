#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/bodies/body.h"

namespace spindrift::inline bodies {

/// Where two bodies touch.
struct BodyTouch {
    struct Point {
        Vec3d place;
        Vec3d normal;  // from the second body to the first
    };

    std::array<std::uint32_t, 2> bodies;
    std::vector<Point> points;
    double friction, restitution;
    double restingSpeed;  // m/s; what comes more slowly does not bounce

    /// That of the point which parts most slowly; negative if it closes.
    double partingSpeed(std::span<const Body> all, std::span<const Screw> velocities) const;
};

/// Newton's law of impact, for one pair after another until none closes. So a blow travels along a row of bodies, and
/// no impulse adds energy. Bullet's own would also turn round the speed that gravity adds within the step, and let all
/// the bodies of a row rebound at once.
void resolveImpacts(std::span<const Body> bodies, std::span<const BodyTouch> touches, std::span<Screw> velocities);

}  // namespace spindrift::inline bodies
