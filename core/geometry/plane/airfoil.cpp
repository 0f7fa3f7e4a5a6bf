#include <cmath>
#include <numbers>

#include "core/geometry/plane/outline.h"

// The four-digit wing sections of the NACA. Lengths are in chords, and x runs from the nose to the tail.
namespace spindrift::inline geometry {
namespace {

constexpr int edgesOnEachSide = 24;

/// The last coefficient is -0.1036 in place of the NACA's -0.1015, which closes the trailing edge.
double halfThicknessAt(const AirfoilShape& airfoil, double x) {
    return 5 * airfoil.thickness * (0.2969 * std::sqrt(x) - x * (0.1260 + x * (0.3516 - x * (0.2843 - x * 0.1036))));
}

/// The mean line is two parabolas that meet at their top, and the thickness is laid off across it.
Vec2d surfaceAt(const AirfoilShape& airfoil, double x, double side) {
    const double behindTop = x - airfoil.camberPosition;
    const double span = behindTop < 0 ? airfoil.camberPosition : 1 - airfoil.camberPosition;
    const double height = airfoil.camber * (1 - std::pow(behindTop / span, 2));
    const double slope = -2 * airfoil.camber * behindTop / (span * span);
    return Vec2d(x, height) + side * halfThicknessAt(airfoil, x) * leftPerp(glm::normalize(Vec2d(1, slope)));
}

}  // namespace

// clang-format off
Parameters AirfoilShape::parameters() {
    return {
        {.key = "chord", .target = &chord, .label = "Chord", .unit = "m", .range = positive, .required = true,
         .help = "From the nose, which points to the left, to the tail. The origin is a quarter of the way along."},
        {.key = "angle_of_attack", .target = &angleOfAttack, .label = "Angle of attack", .unit = "degrees",
         .range = {-180, 180}, .help = "Raises the nose, against a stream from the left."},
        {.key = "thickness", .target = &thickness, .label = "Thickness", .range = {0.01, 0.4},
         .help = "As a share of the chord. The section NACA 2412 has 0.12."},
        {.key = "camber", .target = &camber, .label = "Camber", .range = {-0.1, 0.1},
         .help = "The height of its mean line, as a share of the chord. NACA 2412 has 0.02."},
        {.key = "camber_position", .target = &camberPosition, .label = "Camber position", .range = {0.2, 0.8},
         .help = "Where the mean line is highest, as a share of the chord. NACA 2412 has 0.4."},
    };
}
// clang-format on

PolygonShape AirfoilShape::polygon() const {
    PolygonShape polygon;
    // From the tail over the top and back below. The corners crowd at the nose.
    for (int k = edgesOnEachSide; k > -edgesOnEachSide; --k) {
        const double x = 1 - std::cos(std::numbers::pi / 2 * k / edgesOnEachSide);
        const Vec2d fromQuarter = surfaceAt(*this, x, k > 0 ? 1 : -1) - Vec2d(0.25, 0);
        polygon.points.push_back(chord * rotatedBy(fromQuarter, -glm::radians(angleOfAttack)));
    }
    return polygon;
}

}  // namespace spindrift::inline geometry
