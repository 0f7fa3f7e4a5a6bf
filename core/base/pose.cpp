#include "core/base/pose.h"

#include <cmath>
#include <glm/gtc/quaternion.hpp>

namespace spindrift {

Bounds Pose::toWorld(const Bounds& local) const {
    Bounds world;
    for (unsigned corner = 0; corner < 8 && !local.empty(); ++corner) world.include(toWorld(local.corner(corner)));
    return world;
}

glm::dmat3 turnAbout(const Vec3d& rotation) {
    const double angle = glm::length(rotation);
    return angle > 0 ? glm::mat3_cast(glm::angleAxis(angle, rotation / angle)) : glm::dmat3(1);
}

Vec3d rotationOfTurn(const glm::dmat3& turn) {
    const glm::dquat quaternion = glm::quat_cast(turn);
    const Vec3d axis = Vec3d(quaternion.x, quaternion.y, quaternion.z) * (quaternion.w < 0 ? -1.0 : 1.0);
    const double sine = glm::length(axis);
    return sine > 0 ? 2 * std::atan2(sine, std::abs(quaternion.w)) / sine * axis : axis;
}

glm::dmat3 turnOfAngles(const Vec3d& degrees) {
    const Vec3d angles = glm::radians(degrees);
    return turnAbout({0, 0, angles.z}) * turnAbout({0, angles.y, 0}) * turnAbout({angles.x, 0, 0});
}

Vec3d anglesOfTurn(const glm::dmat3& turn) {
    const double level = std::hypot(turn[0].x, turn[0].y);
    const double aboutY = std::atan2(0 - turn[0].z, level);
    // At 90 degrees about y the other two axes coincide, and x takes the whole turn.
    if (level < 1e-9) return glm::degrees(Vec3d(std::atan2(0 - turn[2].y, turn[1].y), aboutY, 0));
    return glm::degrees(Vec3d(std::atan2(turn[1].z, turn[2].z), aboutY, std::atan2(turn[0].y, turn[0].x)));
}

bool isTame(const Pose& pose) {
    const glm::dmat3 error = pose.turn * glm::transpose(pose.turn) - glm::dmat3(1);
    return glm::length(error[0]) + glm::length(error[1]) + glm::length(error[2]) < 1e-3 &&
           glm::length(pose.shift) < 1e10;
}

}  // namespace spindrift
