#pragma once

#include <btBulletDynamicsCommon.h>

#include "core/base/vec.h"

namespace spindrift::inline bodies {

inline btVector3 toBullet(const Vec3d& v) {
    return {v.x, v.y, v.z};
}

inline Vec3d fromBullet(const btVector3& v) {
    return {v.x(), v.y(), v.z()};
}

inline btMatrix3x3 toBullet(const glm::dmat3& m) {
    return btMatrix3x3(toBullet(m[0]), toBullet(m[1]), toBullet(m[2])).transpose();
}

inline glm::dmat3 fromBullet(const btMatrix3x3& m) {
    return {fromBullet(m.getColumn(0)), fromBullet(m.getColumn(1)), fromBullet(m.getColumn(2))};
}

}  // namespace spindrift::inline bodies
