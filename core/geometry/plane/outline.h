#pragma once

#include <optional>

#include "core/geometry/shape.h"

// The shapes of 2D scenes. They lie in the plane z = 0.
namespace spindrift::inline geometry {

struct PolygonShape {
    std::vector<Vec2d> points;

    Parameters parameters();
    bool operator==(const PolygonShape&) const = default;
};

/// A NACA four-digit section. Its nose points to -x, and the point a quarter of the chord behind that is the origin.
struct AirfoilShape {
    double chord = 1;
    double angleOfAttack = 0;
    double thickness = 0.12;
    double camber = 0;
    double camberPosition = 0.4;

    PolygonShape polygon() const;
    Parameters parameters();
    bool operator==(const AirfoilShape&) const = default;
};

/// A further path of a stroke's brush.
struct StrokeBranch {
    std::vector<Vec2d> points;
    double radius = 1;
    bool erase = false;

    Parameters parameters();
    bool operator==(const StrokeBranch&) const = default;
};

/// What a round brush covers on its way through the points, and then along each branch in turn.
struct StrokeShape {
    std::vector<Vec2d> points;
    double radius = 1;
    std::vector<StrokeBranch> branches;

    /// Its own path, and then the branches.
    std::vector<StrokeBranch> paths() const;
    Parameters parameters();
    bool operator==(const StrokeShape&) const = default;
};

/// A sphere stands for a circle.
using Outline = std::variant<BoxShape, SphereShape, TankShape, PolygonShape, StrokeShape, AirfoilShape>;

inline constexpr std::size_t mostPolygonPoints = 2000;
inline constexpr double thinnestRadius = 0.75;  // cells, of a wall; fluid crosses a thinner one that runs diagonally

/// The outlines' names in scene files, in the order of the variant.
std::vector<std::string_view> outlineNames();
Outline defaultOutline(std::size_t index);
Parameters outlineParameters(Outline& outline);

// For a tank these describe the space inside it.
Bounds extentOf(const Outline& outline, const Pose& pose = {});
/// Negative inside.
double signedDistance(const Outline& outline, const Vec2d& point);

/// Simple parts that together cover what an outline does on a grid of this spacing: a tank's walls, or short
/// lengths of a stroke, each thick enough to hold fluid back. An airfoil gives its polygon.
std::vector<Outline> piecesOf(const Outline& outline, double spacing);

/// Positive for corners that go anticlockwise.
double signedAreaOf(const PolygonShape& polygon);
/// The first corners of two edges that cross or touch, if there are any.
std::optional<std::pair<std::size_t, std::size_t>> crossingOf(const PolygonShape& polygon);
/// Three corners for each triangle, anticlockwise. The polygon may be concave.
std::vector<Vec2d> trianglesOf(const PolygonShape& polygon);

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

inline double cross(const Vec2d& a, const Vec2d& b) {
    return a.x * b.y - a.y * b.x;
}

/// The vector rotated anticlockwise by a right angle.
inline Vec2d leftPerp(const Vec2d& vector) {
    return {-vector.y, vector.x};
}

/// The angle by which one direction lies anticlockwise of another, from -pi to pi.
double angleBetween(const Vec2d& from, const Vec2d& to);
Vec2d rotatedBy(const Vec2d& vector, double angle);

}  // namespace spindrift::inline geometry
