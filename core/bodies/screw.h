#pragma once

#include <array>

#include "core/base/vec.h"

namespace spindrift::inline bodies {

/// A linear and an angular part about a body's centre: a twist (velocity), or a wrench (force or impulse).
struct Screw {
    Vec3d linear{0};
    Vec3d angular{0};

    /// A force or impulse that acts at `arm` from the centre.
    static Screw at(const Vec3d& arm, const Vec3d& push) { return {push, glm::cross(arm, push)}; }
    /// The linear parts come first.
    static Screw unit(int part) {
        Screw screw;
        (part < 3 ? screw.linear : screw.angular)[part % 3] = 1;
        return screw;
    }

    double operator[](int part) const { return (part < 3 ? linear : angular)[part % 3]; }
    void operator+=(const Screw& other) {
        linear += other.linear;
        angular += other.angular;
    }
    void operator-=(const Screw& other) { *this += other * -1; }
    Screw operator+(const Screw& other) const { return {linear + other.linear, angular + other.angular}; }
    Screw operator-(const Screw& other) const { return {linear - other.linear, angular - other.angular}; }
    Screw operator*(double factor) const { return {linear * factor, angular * factor}; }
    double dot(const Screw& other) const { return glm::dot(linear, other.linear) + glm::dot(angular, other.angular); }
    Screw abs() const { return {glm::abs(linear), glm::abs(angular)}; }
};

}  // namespace spindrift::inline bodies
