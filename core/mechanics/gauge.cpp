#include "core/mechanics/gauge.h"

#include <cmath>
#include <numbers>

#include "core/geometry/outline_moments.h"

namespace spindrift {
namespace {

double spinOf(const Lug& lug, const Phase& phase) {
    return lug.turns ? phase.rate[lug.first + 2] : 0;
}

Vec2d centripetalOf(const Lug& lug, const Phase& phase) {
    return -spinOf(lug, phase) * spinOf(lug, phase) * lug.armIn(phase);
}

GaugeReading readAngle(const Gauge& gauge, const Phase& phase) {
    const Vec2d before = pairAt(phase.place, gauge.corner) - gauge.from.placeIn(phase);
    const Vec2d after = gauge.to.placeIn(phase) - pairAt(phase.place, gauge.corner);
    const Vec2d first = leftOf(before) / (glm::dot(before, before) + 1e-300);
    const Vec2d last = leftOf(after) / (glm::dot(after, after) + 1e-300);
    const Gradient gradient{
        {gauge.from.first, gauge.from.first + 1, gauge.corner, gauge.corner + 1, gauge.to.first, gauge.to.first + 1},
        {first.x, first.y, -first.x - last.x, -first.y - last.y, last.x, last.y}};
    // No constraint is on an angle, so its bias is not needed.
    return {std::remainder(angleBetween(before, after) - gauge.rest, 2 * std::numbers::pi), gradient.dot(phase.rate), 0,
            gradient};
}

}  // namespace

Vec2d Lug::armIn(const Phase& phase) const {
    return turns ? turnedBy(arm, phase.place[first + 2]) : Vec2d(0);
}

Vec2d Lug::velocityIn(const Phase& phase) const {
    return pairAt(phase.rate, first) + spinOf(*this, phase) * leftOf(armIn(phase));
}

Gradient gradientAlong(const Vec2d& direction, const Lug& from, const Lug& to, const Phase& phase) {
    const auto angleOf = [](const Lug& lug) { return lug.first + (lug.turns ? 2U : 0U); };
    return {{from.first, from.first + 1, to.first, to.first + 1, angleOf(from), angleOf(to)},
            {-direction.x, -direction.y, direction.x, direction.y, -cross(from.armIn(phase), direction),
             cross(to.armIn(phase), direction)}};
}

GaugeReading Gauge::read(const Phase& phase) const {
    if (kind == Kind::Angle) return readAngle(*this, phase);
    const Vec2d span = to.placeIn(phase) - from.placeIn(phase);
    const Vec2d velocity = to.velocityIn(phase) - from.velocityIn(phase);
    Vec2d along = direction;
    double swing = 0;
    if (const double length = glm::length(span); kind == Kind::Distance && length > 0) {
        along = span / length;
        swing = cross(along, velocity) * cross(along, velocity) / length;
    }
    return {glm::dot(along, span) - rest, glm::dot(along, velocity),
            swing + glm::dot(along, centripetalOf(to, phase) - centripetalOf(from, phase)),
            gradientAlong(along, from, to, phase), along};
}

}  // namespace spindrift
