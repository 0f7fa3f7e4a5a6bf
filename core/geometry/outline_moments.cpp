#include "core/geometry/outline_moments.h"

#include <cmath>
#include <numbers>

namespace spindrift {
namespace {

/// Sums over the triangles that fan out from the first corner.
OutlineMoments polygonMomentsOf(const std::vector<Vec2d>& points) {
    double area = 0;
    double perimeter = 0;
    double second = 0;
    Vec2d first(0);
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2d a = points[i] - points[0];
        const Vec2d b = points[(i + 1) % points.size()] - points[0];
        const double part = cross(a, b) / 2;
        area += part;
        perimeter += glm::distance(a, b);
        first += part * (a + b) / 3.0;
        second += part * (glm::dot(a, a) + glm::dot(a, b) + glm::dot(b, b)) / 6;
    }
    if (area == 0) return {};
    first /= area;
    return {std::abs(area), points[0] + first, second / area - glm::dot(first, first), 2 * std::abs(area) / perimeter};
}

}  // namespace

OutlineMoments outlineMomentsOf(const Outline& outline) {
    if (const auto* circle = std::get_if<SphereShape>(&outline)) {
        const double squared = circle->radius * circle->radius;
        return {std::numbers::pi * squared, circle->center, squared / 2, circle->radius};
    }
    if (const auto* polygon = std::get_if<PolygonShape>(&outline)) return polygonMomentsOf(polygon->points);
    const Bounds box = extentOf(outline);
    return box.empty() ? OutlineMoments{} : polygonMomentsOf(cornersOf(box).points);
}

PolygonShape cornersOf(const Bounds& box) {
    return {{box.corner(0), box.corner(1), box.corner(3), box.corner(2)}};
}

double angleBetween(const Vec2d& from, const Vec2d& to) {
    return std::atan2(cross(from, to), glm::dot(from, to));
}

Vec2d turnedBy(const Vec2d& vector, double angle) {
    return std::cos(angle) * vector + std::sin(angle) * leftOf(vector);
}

}  // namespace spindrift
