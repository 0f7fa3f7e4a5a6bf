#pragma once

#include "core/base/vec.h"

namespace spindrift {

/// A rigid placement: turn about the origin, then shift.
struct Pose {
    glm::dmat3 turn{1};
    Vec3d shift{0};

    Vec3d toWorld(const Vec3d& local) const { return turn * local + shift; }
    Vec3d toLocal(const Vec3d& world) const { return (world - shift) * turn; }
    Pose inverse() const { return {glm::transpose(turn), toLocal(Vec3d(0))}; }
    /// This one applied after `first`.
    Pose after(const Pose& first) const { return {turn * first.turn, toWorld(first.shift)}; }
    /// The axis-aligned box around a placed box.
    Bounds toWorld(const Bounds& local) const;

    bool operator==(const Pose&) const = default;
};

/// Whether it is a turn, and a shift that a scene could have.
bool isTame(const Pose& pose);

/// About the x, then the y, then the z axis of the world.
glm::dmat3 turnOfAngles(const Vec3d& degrees);
/// The inverse of that, with the angle about y between -90 and 90.
Vec3d anglesOfTurn(const glm::dmat3& turn);

/// About the vector, by its length in radians.
glm::dmat3 turnAbout(const Vec3d& rotation);
/// The inverse of that, by the shorter way round.
Vec3d rotationOfTurn(const glm::dmat3& turn);

}  // namespace spindrift
