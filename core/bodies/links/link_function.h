#pragma once

#include <cstdint>
#include <span>

#include "core/bodies/body.h"

namespace spindrift::inline bodies {

/// In place of a body's index. Its frame is the world's.
inline constexpr std::uint32_t ground = ~0U;

inline const Body& bodyOrGround(std::span<const Body> bodies, std::uint32_t index) {
    static const Body still;
    return index == ground ? still : bodies[index];
}

/// A point and a direction that are fixed in a body's frame.
struct BodyAnchor {
    std::uint32_t body = ground;
    Vec3d point{0};
    Vec3d direction{0};
};

struct LinkValue {
    double c;                     // m
    std::array<Screw, 2> levers;  // J = dC/dq, for each body about its centre
    std::array<Vec3d, 2> arms;    // from those centres to where the force acts
};

/// A function C of two bodies' poses, which a link keeps or pulls on. An angle is in metres of arc at `radius`.
struct LinkFunction {
    enum class Kind : std::uint8_t {
        Distance,  // between the points
        Offset,    // of the second point from the first, along the first direction
        Tilt,      // the cosine between the directions, which start at a right angle
        Twist,     // the angle from the first direction to the second, about the `axis`
        Spin,      // only a rate: that of the second body about the first direction
    };

    Kind kind = Kind::Distance;
    std::array<BodyAnchor, 2> anchors;
    double radius = 0;
    Vec3d axis{0};  // in the first body's frame

    /// With the bodies where their velocities take them in `ahead` seconds.
    LinkValue evaluate(std::span<const Body> bodies, double ahead = 0) const;
};

}  // namespace spindrift::inline bodies
