#include "core/bodies/spatial_inertia.h"

namespace spindrift::inline bodies {

SpatialInertia SpatialInertia::of(const Body& body) {
    const glm::dmat3& turn = body.pose.rotation;
    return {.linear = glm::dmat3(1 / body.inverseMass),
            .angular = turn * glm::inverse(body.localInverseInertia) * glm::transpose(turn)};
}

void SpatialInertia::add(const Screw& lever, double mass) {
    linear += mass * glm::outerProduct(lever.linear, lever.linear);
    mixed += mass * glm::outerProduct(lever.linear, lever.angular);
    angular += mass * glm::outerProduct(lever.angular, lever.angular);
}

/// By the Schur complement.
Screw SpatialInertia::solve(const Screw& impulse) const {
    const glm::dmat3 inverse = glm::inverse(linear);
    const glm::dmat3 lever = glm::transpose(mixed) * inverse;
    const Vec3d spin = glm::inverse(angular - lever * mixed) * (impulse.angular - lever * impulse.linear);
    return {inverse * (impulse.linear - mixed * spin), spin};
}

Screw shareImpulse(Body& body, const SpatialInertia& total, const Screw& impulse) {
    const Screw change = total.solve(impulse);
    const Screw share{change.linear / body.inverseMass, SpatialInertia::of(body).angular * change.angular};
    body.takeFromFluid(share);
    return share;
}

}  // namespace spindrift::inline bodies
