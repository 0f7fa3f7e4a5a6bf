#include "core/bodies/links/link_function.h"

#include <cmath>

namespace spindrift::inline bodies {
namespace {

/// An anchor in the world.
struct PlacedAnchor {
    PlacedAnchor(const BodyAnchor& anchor, const Body& body, double ahead)
        : rotation(rotationAbout(ahead * body.velocity.angular) * body.pose.rotation),
          center(body.center() + ahead * body.velocity.linear),
          point(center + rotation * (anchor.point - body.localCenter)),
          direction(rotation * anchor.direction) {}

    glm::dmat3 rotation;
    Vec3d center, point, direction;
};

LinkValue alongLine(double c, const Vec3d& direction, const std::array<Vec3d, 2>& arms) {
    return {c, {Screw::at(arms[0], -direction), Screw::at(arms[1], direction)}, arms};
}

LinkValue aboutAxis(double c, const Vec3d& axis) {
    return {c, {Screw{.angular = -axis}, Screw{.angular = axis}}, {Vec3d(0), Vec3d(0)}};
}

}  // namespace

LinkValue LinkFunction::evaluate(std::span<const Body> bodies, double ahead) const {
    const PlacedAnchor from(anchors[0], bodyOrGround(bodies, anchors[0].body), ahead);
    const PlacedAnchor to(anchors[1], bodyOrGround(bodies, anchors[1].body), ahead);
    const Vec3d span = to.point - from.point;
    const Vec3d turn = glm::cross(from.direction, to.direction);
    const double cosine = glm::dot(from.direction, to.direction);
    switch (kind) {
        case Kind::Distance: {
            const double distance = glm::length(span);
            return alongLine(distance, distance > 0 ? span / distance : Vec3d(0, 1, 0),
                             {from.point - from.center, to.point - to.center});
        }
        case Kind::Offset:  // the direction turns with the first body, so both are pushed at the second point
            return alongLine(glm::dot(span, from.direction), from.direction,
                             {to.point - from.center, to.point - to.center});
        case Kind::Tilt:
            return aboutAxis(radius * cosine, -radius * turn);
        case Kind::Twist:
            return aboutAxis(radius * std::atan2(glm::dot(turn, from.rotation * axis), cosine),
                             radius * (from.rotation * axis));
        case Kind::Spin:
            break;
    }
    return aboutAxis(0, radius * from.direction);
}

}  // namespace spindrift::inline bodies
