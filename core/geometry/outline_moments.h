#pragma once

#include "core/geometry/outline.h"

namespace spindrift {

struct OutlineMoments {
    double area = 0;  // m^2
    Vec2d center{0};
    double gyration = 0;   // m^2, the mean squared distance from the centre
    double thickness = 0;  // m, twice the area over the perimeter: a circle's radius, or a plank's thickness
};

/// A stroke and a tank count as the box around them.
OutlineMoments outlineMomentsOf(const Outline& outline);

/// Anticlockwise.
PolygonShape cornersOf(const Bounds& box);

/// The vector turned anticlockwise by a right angle.
inline Vec2d leftOf(const Vec2d& vector) {
    return {-vector.y, vector.x};
}

/// The angle by which one direction lies anticlockwise of another, from -pi to pi.
double angleBetween(const Vec2d& from, const Vec2d& to);
Vec2d turnedBy(const Vec2d& vector, double angle);

}  // namespace spindrift
