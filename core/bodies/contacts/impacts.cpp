#include "core/bodies/contacts/impacts.h"

#include <algorithm>

namespace spindrift::inline bodies {
namespace {

constexpr int mostImpactSweeps = 64;  // what still closes then is left to the resting contacts
constexpr int pointSweeps = 32;       // that share an impact out among the corners of a face

/// A direction at a point of a touch, in which the first body is pushed and the second pushed back.
class ImpactLine {
public:
    ImpactLine(const BodyTouch& touch, std::span<const Body> bodies, const Vec3d& place, const Vec3d& direction)
        : bodies_(touch.bodies) {
        for (std::size_t side = 0; side < bodies_.size(); ++side) {
            const Body& body = bodies[bodies_.at(side)];
            levers_.at(side) = Screw::at(place - body.center(), side == 0 ? direction : -direction);
            responses_.at(side) = body.freeResponse(levers_.at(side));
        }
    }

    double speedIn(std::span<const Screw> velocities) const {
        return levers_[0].dot(velocities[bodies_[0]]) + levers_[1].dot(velocities[bodies_[1]]);
    }
    double stoppingImpulse(std::span<const Screw> velocities) const {
        return -speedIn(velocities) / (levers_[0].dot(responses_[0]) + levers_[1].dot(responses_[1]));
    }
    void apply(double impulse, std::span<Screw> velocities) const {
        velocities[bodies_[0]] += responses_[0] * impulse;
        velocities[bodies_[1]] += responses_[1] * impulse;
    }

private:
    std::array<std::uint32_t, 2> bodies_;
    std::array<Screw, 2> levers_, responses_;
};

/// Coulomb's friction at most stops the sliding.
void rub(std::span<const Body> bodies, const BodyTouch& touch, const Vec3d& place, double push,
         std::span<Screw> velocities) {
    const glm::dmat3 axes = axesAlong(touch.points.front().normal);
    Vec3d slip(0);
    for (int k = 0; k < 2; ++k) slip += ImpactLine(touch, bodies, place, axes[k]).speedIn(velocities) * axes[k];
    if (!(glm::length(slip) > 0)) return;
    const ImpactLine along(touch, bodies, place, glm::normalize(slip));
    along.apply(std::max(along.stoppingImpulse(velocities), -touch.friction * push), velocities);
}

/// The impulses that stop every point, and then the same again times the restitution.
void rebound(std::span<const Body> bodies, const BodyTouch& touch, std::span<Screw> velocities) {
    std::vector<ImpactLine> normals;
    normals.reserve(touch.points.size());
    for (const BodyTouch::Point& point : touch.points) normals.emplace_back(touch, bodies, point.place, point.normal);
    std::vector<double> pushes(normals.size());
    for (int sweep = 0; sweep < (normals.size() > 1 ? pointSweeps : 1); ++sweep) {
        for (std::size_t k = 0; k < normals.size(); ++k) {
            const double more = std::max(normals[k].stoppingImpulse(velocities), -pushes[k]);
            normals[k].apply(more, velocities);
            pushes[k] += more;
        }
    }
    double total = 0;
    Vec3d moment(0);
    for (std::size_t k = 0; k < normals.size(); ++k) {
        normals[k].apply(touch.restitution * pushes[k], velocities);
        total += pushes[k];
        moment += pushes[k] * touch.points[k].place;
    }
    if (total > 0) rub(bodies, touch, moment / total, (1 + touch.restitution) * total, velocities);
}

}  // namespace

double BodyTouch::partingSpeed(std::span<const Body> all, std::span<const Screw> velocities) const {
    double slowest = infinity;
    for (const Point& point : points)
        slowest = std::min(slowest, ImpactLine(*this, all, point.place, point.normal).speedIn(velocities));
    return slowest;
}

void resolveImpacts(std::span<const Body> bodies, std::span<const BodyTouch> touches, std::span<Screw> velocities) {
    const auto closes = [&](const BodyTouch& touch) {
        return touch.partingSpeed(bodies, velocities) < -touch.restingSpeed;
    };
    if (std::ranges::none_of(touches, [&](const BodyTouch& touch) { return touch.restitution > 0 && closes(touch); }))
        return;
    for (int sweep = 0; sweep < mostImpactSweeps && std::ranges::any_of(touches, closes); ++sweep) {
        for (const BodyTouch& touch : touches) {
            if (closes(touch)) rebound(bodies, touch, velocities);
        }
    }
}

}  // namespace spindrift::inline bodies
