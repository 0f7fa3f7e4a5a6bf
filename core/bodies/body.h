#pragma once

#include <optional>

#include "core/base/pose.h"
#include "core/bodies/spatial_matrix.h"

namespace spindrift::inline bodies {

/// A solid's state. One that is not free has no inverse mass, so that impulses leave it as it is.
struct Body {
    Pose pose;
    Pose previousPose;  // at the start of the step
    Vec3d localCenter{0};
    double radius = 0;  // about the centre
    Screw velocity;
    double inverseMass = 0;
    glm::dmat3 localInverseInertia{0};
    Screw fluidImpulse;  // over the step

    // The fluid must find a body moving as its contacts and links will let it, before those are solved.
    Screw lent;                                   // the part of the velocity that they are expected to give
    SpatialMatrix rigging;                        // the inertia that its taut links add
    std::optional<SpatialMatrix> riggedMobility;  // with that, if it has any

    bool isFree() const { return inverseMass > 0; }
    Vec3d center() const { return pose.toWorld(localCenter); }
    Vec3d velocityAt(const Vec3d& point) const {
        return velocity.linear + glm::cross(velocity.angular, point - center());
    }
    /// No point of it has more of this velocity.
    double topSpeedOf(const Screw& twist) const {
        return glm::length(twist.linear) + radius * glm::length(twist.angular);
    }
    double topSpeed() const { return topSpeedOf(velocity); }

    /// The change of velocity that an impulse (P, L) makes with no links: P / m, and R I^-1 R^T L.
    Screw freeResponse(const Screw& impulse) const {
        return {inverseMass * impulse.linear,
                pose.rotation * (localInverseInertia * (impulse.angular * pose.rotation))};
    }
    Screw response(const Screw& impulse) const {
        return riggedMobility ? *riggedMobility * impulse : freeResponse(impulse);
    }
    /// Its own, as it is turned now. Only a free body has one.
    SpatialMatrix inertia() const;
    /// With its links, and with the inertia of some liquid that follows it.
    SpatialMatrix mobilityWith(const SpatialMatrix& liquid) const { return (inertia() + rigging + liquid).inverse(); }
    void unrig() {
        rigging = {};
        riggedMobility.reset();
    }

    void lend(const Screw& change) {
        velocity += change;
        lent += change;
    }
    void takeFromFluid(const Screw& impulse) {
        const Screw free = freeResponse(impulse);
        velocity += free;
        if (riggedMobility) lend(*riggedMobility * impulse - free);
        fluidImpulse += impulse;
    }
    /// Takes its share of an impulse on it and on the liquid that follows it, and returns that share.
    Screw shareWith(const SpatialMatrix& liquid, const Screw& impulse);

    void transfer(auto& archive) {
        archive(pose, previousPose, localCenter, radius, velocity, inverseMass, localInverseInertia, fluidImpulse);
        if (archive.format() >= 3) archive(lent);
    }
};

}  // namespace spindrift::inline bodies
