#pragma once

#include "core/bodies/screw.h"

namespace spindrift::inline bodies {

/// A symmetric 6 x 6 matrix about a body's centre. An inertia takes a velocity to a momentum, and its inverse, a
/// mobility, takes an impulse to a change of velocity.
struct SpatialMatrix {
    static constexpr int size = 6;

    std::array<Screw, size> columns;

    Screw operator*(const Screw& screw) const {
        Screw product;
        for (int part = 0; part < size; ++part) product += columns[part] * screw[part];
        return product;
    }
    SpatialMatrix operator+(SpatialMatrix other) const {
        for (int part = 0; part < size; ++part) other.columns[part] += columns[part];
        return other;
    }
    /// A mass that follows the body along one lever.
    void add(const Screw& lever, double mass) {
        for (int part = 0; part < size; ++part) columns[part] += lever * (mass * lever[part]);
    }
    /// Of one that is positive definite, by Gauss and Jordan.
    SpatialMatrix inverse() const;
};

}  // namespace spindrift::inline bodies
