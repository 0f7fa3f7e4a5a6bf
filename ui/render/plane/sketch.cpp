#include "ui/render/plane/sketch.h"

#include <cmath>
#include <numbers>

#include "core/base/overloaded.h"

namespace spindrift::inline render {
namespace {

/// Around the outline, or along a stroke's middle.
std::vector<Vec2d> cornersOf(const Outline& outline) {
    const auto ofCircle = [](const SphereShape& circle) {
        constexpr int count = 64;
        std::vector<Vec2d> corners(count);
        for (int k = 0; k < count; ++k) {
            const double angle = 2 * std::numbers::pi * k / count;
            corners[k] = Vec2d(circle.center) + circle.radius * Vec2d(std::cos(angle), std::sin(angle));
        }
        return corners;
    };
    const auto ofBox = [](const auto& box) {
        return std::vector<Vec2d>{box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    };
    return std::visit(Overloaded{ofCircle, ofBox, [](const PolygonShape& polygon) { return polygon.points; },
                                 [](const AirfoilShape& airfoil) { return airfoil.polygon().points; },
                                 [](const StrokeShape& stroke) { return stroke.points; }},
                      outline);
}

}  // namespace

void Sketch::addVertex(const Vec4& ends, const Vec4& cornerAndRadius, const Vec4& color) {
    vertices_[0].push_back(ends);
    vertices_[1].push_back(cornerAndRadius);
    vertices_[2].push_back(color);
}

void Sketch::line(const Vec2d& from, const Vec2d& to, Thickness thickness, const Vec4& color) {
    constexpr std::array<Vec2, 6> corners{{{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}}};
    for (const Vec2& corner : corners) addVertex({from, to}, {corner, thickness.metres, thickness.pixels}, color);
}

void Sketch::arrow(const Vec2d& from, const Vec2d& to, Thickness thickness, const Vec4& color) {
    const Vec2d back = 0.32 * (from - to);
    const Vec2d aside = 0.5 * Vec2d(-back.y, back.x);
    for (const Vec2d& end : {from, to + back + aside, to + back - aside}) line(end, to, thickness, color);
}

void Sketch::triangle(const std::array<Vec2d, 3>& corners, const Vec4& color) {
    for (const Vec2d& corner : corners) addVertex({corner, corner}, Vec4(0), color);
}

void Sketch::fill(const Outline& outline, const Pose& pose, const Vec4& color) {
    if (std::holds_alternative<StrokeShape>(outline)) {
        trace(outline, pose, {}, color);
        return;
    }
    const std::vector<Vec2d> corners = trianglesOf({cornersOf(outline)});
    const auto placed = [&](std::size_t i) { return Vec2d(pose.toWorld({corners[i], 0})); };
    for (std::size_t i = 0; i + 2 < corners.size(); i += 3) triangle({placed(i), placed(i + 1), placed(i + 2)}, color);
}

void Sketch::trace(const Outline& outline, const Pose& pose, Thickness thickness, const Vec4& color) {
    const auto follow = [&](const std::vector<Vec2d>& corners, bool closed, double radius) {
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const std::size_t next = closed ? (i + 1) % corners.size() : std::min(i + 1, corners.size() - 1);
            line(pose.toWorld({corners[i], 0}), pose.toWorld({corners[next], 0}),
                 {thickness.pixels, thickness.metres + radius}, color);
        }
    };
    const auto* stroke = std::get_if<StrokeShape>(&outline);
    if (stroke == nullptr) {
        follow(cornersOf(outline), true, 0);
        return;
    }
    for (const StrokeBranch& path : stroke->paths()) {
        if (!path.erase) follow(path.points, false, path.radius);
    }
}

}  // namespace spindrift::inline render
