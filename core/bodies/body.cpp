#include "core/bodies/body.h"

namespace spindrift::inline bodies {

SpatialMatrix Body::inertia() const {
    const glm::dmat3 turning = pose.rotation * glm::inverse(localInverseInertia) * glm::transpose(pose.rotation);
    SpatialMatrix matrix;
    for (int axis = 0; axis < 3; ++axis) {
        matrix.columns.at(axis).linear[axis] = 1 / inverseMass;
        matrix.columns.at(3 + axis).angular = turning[axis];
    }
    return matrix;
}

Screw Body::shareWith(const SpatialMatrix& liquid, const Screw& impulse) {
    const Screw share = impulse - liquid * (mobilityWith(liquid) * impulse);
    takeFromFluid(share);
    return share;
}

}  // namespace spindrift::inline bodies
