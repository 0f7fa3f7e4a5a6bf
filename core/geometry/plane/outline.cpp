#include "core/geometry/plane/outline.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <span>

#include "core/base/overloaded.h"

namespace spindrift::inline geometry {
namespace {

constexpr double tankWall = 2;  // cells
constexpr std::size_t segmentsPerPiece = 4;

double distanceToPath(const std::vector<Vec2d>& points, bool closed, const Vec2d& point) {
    double squared = infinity;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2d& from = points[i];
        const Vec2d along = (i + 1 < points.size() ? points[i + 1] : points[closed ? 0 : i]) - from;
        const double share = std::clamp(glm::dot(point - from, along) / (glm::dot(along, along) + 1e-300), 0.0, 1.0);
        const Vec2d gap = point - from - share * along;
        squared = std::min(squared, glm::dot(gap, gap));
    }
    return std::sqrt(squared);
}

bool encloses(const std::vector<Vec2d>& points, const Vec2d& point) {
    bool inside = false;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2d& a = points[i];
        const Vec2d& b = points[(i + 1) % points.size()];
        if ((a.y > point.y) != (b.y > point.y) && (cross(b - a, point - a) > 0) == (b.y > a.y)) inside = !inside;
    }
    return inside;
}

bool segmentsMeet(const Vec2d& a, const Vec2d& b, const Vec2d& c, const Vec2d& d) {
    const auto boxOf = [](const Vec2d& p, const Vec2d& q) { return Bounds{{glm::min(p, q), 0}, {glm::max(p, q), 0}}; };
    return boxOf(a, b).overlaps(boxOf(c, d)) && cross(b - a, c - a) * cross(b - a, d - a) <= 0 &&
           cross(d - c, a - c) * cross(d - c, b - c) <= 0;
}

std::vector<Outline> wallOutlinesOf(const TankShape& tank, double thickness) {
    const Vec2d low = Vec2d(tank.min) - thickness;
    const Vec2d high = Vec2d(tank.max) + Vec2d(thickness, tank.lid ? thickness : 0);
    std::vector<Outline> walls{BoxShape{{low, 0}, {high.x, tank.min.y, 0}}, BoxShape{{low, 0}, {tank.min.x, high.y, 0}},
                               BoxShape{{tank.max.x, low.y, 0}, {high, 0}}};
    if (tank.lid) walls.emplace_back(BoxShape{{low.x, tank.max.y, 0}, {high, 0}});
    return walls;
}

double distanceToStroke(const StrokeShape& stroke, const Vec2d& point) {
    double distance = distanceToPath(stroke.points, false, point) - stroke.radius;
    for (const StrokeBranch& branch : stroke.branches) {
        const double own = distanceToPath(branch.points, false, point) - branch.radius;
        distance = branch.erase ? std::max(distance, -own) : std::min(distance, own);
    }
    return distance;
}

/// Each piece keeps the later branches that erase.
std::vector<Outline> piecesOfStroke(const StrokeShape& stroke, double spacing) {
    std::vector<StrokeBranch> paths = stroke.paths();
    std::vector<StrokeBranch> erasers;
    for (StrokeBranch& path : paths) {
        path.radius = std::max(path.radius, thinnestRadius * spacing);
        if (path.erase) erasers.push_back(path);
    }
    std::vector<Outline> pieces;
    for (const StrokeBranch& path : paths) {
        if (path.erase) {
            erasers.erase(erasers.begin());
            continue;
        }
        const std::span points(path.points);
        for (std::size_t first = 0; first == 0 || first + 1 < points.size(); first += segmentsPerPiece) {
            const std::span part = points.subspan(first, std::min(segmentsPerPiece + 1, points.size() - first));
            pieces.emplace_back(StrokeShape{{part.begin(), part.end()}, path.radius, erasers});
        }
    }
    return pieces;
}

/// A fan of triangles (0, a, b), each of area (a x b) / 2, centre (a + b) / 3 and mean r^2 of (a.a + a.b + b.b) / 6.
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

// clang-format off
Parameters PolygonShape::parameters() {
    return {
        {.key = "points", .target = &points, .label = "Corners", .unit = "m", .required = true,
         .help = "In order around it. The edges must not cross."},
    };
}

Parameters StrokeShape::parameters() {
    return {
        {.key = "points", .target = &points, .label = "Points", .unit = "m", .required = true,
         .help = "The path of the brush."},
        {.key = "radius", .target = &radius, .label = "Radius", .unit = "m", .range = positive, .required = true},
    };
}

Parameters StrokeBranch::parameters() {
    return {
        {.key = "points", .target = &points, .label = "Points", .unit = "m", .required = true,
         .help = "The path of the brush."},
        {.key = "radius", .target = &radius, .label = "Radius", .unit = "m", .range = positive, .required = true},
        {.key = "erase", .target = &erase, .label = "Eraser",
         .help = "Cuts its path out of those before it. Only for a fixed solid of a grid scene."},
    };
}
// clang-format on

std::vector<StrokeBranch> StrokeShape::paths() const {
    std::vector<StrokeBranch> all{{points, radius}};
    all.insert(all.end(), branches.begin(), branches.end());
    return all;
}

std::vector<std::string_view> outlineNames() {
    return {"box", "circle", "tank", "polygon", "stroke", "airfoil"};
}

Outline defaultOutline(std::size_t index) {
    return std::array<Outline, 6>{BoxShape{}, SphereShape{}, TankShape{}, PolygonShape{}, StrokeShape{}, AirfoilShape{}}
        .at(index);
}

Parameters outlineParameters(Outline& outline) {
    return flattened(std::visit([](auto& shape) { return shape.parameters(); }, outline));
}

Bounds extentOf(const Outline& outline, const Pose& pose) {
    Bounds bounds;
    const auto include = [&](const std::vector<Vec2d>& points, double radius) {
        for (const Vec2d& point : points) {
            for (const double side : {-radius, radius}) bounds.include({Vec2d(pose.toWorld({point, 0})) + side, 0});
        }
    };
    std::visit(Overloaded{[&](const SphereShape& circle) { include({Vec2d(circle.center)}, circle.radius); },
                          [&](const PolygonShape& polygon) { include(polygon.points, 0); },
                          [&](const AirfoilShape& airfoil) { include(airfoil.polygon().points, 0); },
                          [&](const StrokeShape& stroke) {
                              include(stroke.points, stroke.radius);
                              for (const StrokeBranch& branch : stroke.branches) {
                                  if (!branch.erase) include(branch.points, branch.radius);
                              }
                          },
                          [&](const auto& box) { include(cornersOf({box.min, box.max}).points, 0); }},
               outline);
    return bounds;
}

double signedDistance(const Outline& outline, const Vec2d& point) {
    return std::visit(
        Overloaded{
            [&](const SphereShape& circle) { return glm::distance(point, Vec2d(circle.center)) - circle.radius; },
            [&](const PolygonShape& polygon) {
                return distanceToPath(polygon.points, true, point) * (encloses(polygon.points, point) ? -1 : 1);
            },
            [&](const AirfoilShape& airfoil) { return signedDistance(airfoil.polygon(), point); },
            [&](const StrokeShape& stroke) { return distanceToStroke(stroke, point); },
            [&](const auto& box) {
                const Vec2d beyond = glm::max(Vec2d(box.min) - point, point - Vec2d(box.max));
                return glm::length(glm::max(beyond, 0.0)) + std::min(std::max(beyond.x, beyond.y), 0.0);
            }},
        outline);
}

std::vector<Outline> piecesOf(const Outline& outline, double spacing) {
    if (const auto* tank = std::get_if<TankShape>(&outline)) return wallOutlinesOf(*tank, tankWall * spacing);
    if (const auto* airfoil = std::get_if<AirfoilShape>(&outline)) return {airfoil->polygon()};
    const auto* stroke = std::get_if<StrokeShape>(&outline);
    return stroke != nullptr ? piecesOfStroke(*stroke, spacing) : std::vector{outline};
}

double signedAreaOf(const PolygonShape& polygon) {
    const std::vector<Vec2d>& points = polygon.points;
    double twice = 0;
    for (std::size_t i = 2; i < points.size(); ++i) twice += cross(points[i - 1] - points[0], points[i] - points[0]);
    return twice / 2;
}

std::optional<std::pair<std::size_t, std::size_t>> crossingOf(const PolygonShape& polygon) {
    const std::vector<Vec2d>& points = polygon.points;
    for (std::size_t i = 0; i < points.size(); ++i) {
        for (std::size_t k = i + 2; k < points.size() - (i == 0 ? 1 : 0); ++k) {
            if (segmentsMeet(points[i], points[i + 1], points[k], points[(k + 1) % points.size()])) return {{i, k}};
        }
    }
    return std::nullopt;
}

/// Clips ears. It gives up on what is left of a polygon that crosses itself.
std::vector<Vec2d> trianglesOf(const PolygonShape& polygon) {
    std::vector<Vec2d> left = polygon.points;
    if (signedAreaOf(polygon) < 0) std::ranges::reverse(left);
    std::vector<Vec2d> corners;
    for (std::size_t tip = 0, failures = 0; left.size() >= 3 && failures < left.size(); tip %= left.size()) {
        const Vec2d a = left[(tip + left.size() - 1) % left.size()];
        const Vec2d b = left[tip];
        const Vec2d c = left[(tip + 1) % left.size()];
        const auto intrudes = [&](const Vec2d& p) {
            return p != a && p != b && p != c && cross(b - a, p - a) >= 0 && cross(c - b, p - b) >= 0 &&
                   cross(a - c, p - c) >= 0;
        };
        const double turn = cross(b - a, c - b);
        if (turn < 0 || (turn > 0 && std::ranges::any_of(left, intrudes))) {
            ++tip;
            ++failures;
            continue;
        }
        if (turn > 0) corners.insert(corners.end(), {a, b, c});
        left.erase(left.begin() + static_cast<std::ptrdiff_t>(tip));
        failures = 0;
    }
    return corners;
}

OutlineMoments outlineMomentsOf(const Outline& outline) {
    if (const auto* circle = std::get_if<SphereShape>(&outline)) {
        const double squared = circle->radius * circle->radius;
        return {std::numbers::pi * squared, circle->center, squared / 2, circle->radius};
    }
    if (const auto* polygon = std::get_if<PolygonShape>(&outline)) return polygonMomentsOf(polygon->points);
    if (const auto* airfoil = std::get_if<AirfoilShape>(&outline)) return polygonMomentsOf(airfoil->polygon().points);
    const Bounds box = extentOf(outline);
    return box.empty() ? OutlineMoments{} : polygonMomentsOf(cornersOf(box).points);
}

PolygonShape cornersOf(const Bounds& box) {
    return {{box.corner(0), box.corner(1), box.corner(3), box.corner(2)}};
}

double angleBetween(const Vec2d& from, const Vec2d& to) {
    return std::atan2(cross(from, to), glm::dot(from, to));
}

Vec2d rotatedBy(const Vec2d& vector, double angle) {
    return std::cos(angle) * vector + std::sin(angle) * leftPerp(vector);
}

}  // namespace spindrift::inline geometry
