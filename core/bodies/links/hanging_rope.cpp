#include "core/bodies/links/hanging_rope.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/geometry/obstacle_set.h"

namespace spindrift::inline bodies {
namespace {

constexpr double leastNodeRadius = 0.25;  // spacings; a step must not take a node's centre through a sheet
constexpr double cylinderDrag = 1.2;      // across its axis

Vec3d slidePast(const ObstacleSet& solids, const Vec3d& from, Vec3d to, double margin) {
    for (const ObstacleSet::Item& solid : solids.items()) {
        if (const auto end = solid.obstacle.slide(solid.pose.toLocal(from), solid.pose.toLocal(to), margin))
            to = solid.pose.toWorld(*end);
    }
    return to;
}

/// One Gauss-Seidel pass. The first and the last point stay.
void shortenPieces(std::vector<Vec3d>& points, double nodeLength) {
    const std::size_t last = points.size() - 1;
    for (std::size_t k = 0; k < last; ++k) {
        const bool isEnd = k == 0 || k + 1 == last;
        const Vec3d span = points[k + 1] - points[k];
        const double excess = 1 - (isEnd ? 0.5 : 1) * nodeLength / glm::length(span);
        if (!(excess > 0)) continue;
        const Vec3d shift = (isEnd ? 1 : 0.5) * excess * span;
        if (k > 0) points[k] += shift;
        if (k + 1 < last) points[k + 1] -= shift;
    }
}

}  // namespace

HangingRope::HangingRope(const Link& link, const std::array<Mounting, 2>& ends, std::span<const Solid> solids,
                         double spacing)
    : ends_{ends[0].start, ends[1].start},
      spacing_(spacing),
      nodeLength_(link.length.value_or(glm::distance(ends_[0], ends_[1])) / nodesInRope),
      nodeMass_(link.massPerLength * nodeLength_),
      density_(link.density),
      diameter_(2 * std::sqrt(link.massPerLength / (std::numbers::pi * link.density))) {
    for (const auto& [end, given] : {std::pair(ends[0], link.from), std::pair(ends[1], link.to)}) {
        if (end.solid && (solids[*end.solid].isFree() || !given.point)) passed_.push_back(*end.solid);
    }
}

/// The nodes sink by ever smaller drops, and the pieces pull them back.
std::vector<Solid> HangingRope::nodesAtRest(std::span<const Solid> solids, const Vec3d& gravity) const {
    constexpr int halvings = 22;
    constexpr std::size_t rounds = nodesInRope * nodesInRope / 2;  // that a pull takes to spread along the rope
    std::vector<PlacedShape> touched;
    for (std::size_t i = 0; i < solids.size(); ++i) {
        if (std::ranges::count(passed_, i) == 0) touched.push_back(placed(solids[i]));
    }
    const ObstacleSet obstacles(touched, spacing_);
    const double radius = std::max(diameter_ / 2, leastNodeRadius * spacing_);
    // An end may lie on a solid, so the nodes next to it are no larger than their distance.
    const auto radiusOf = [&](std::size_t k) {
        return std::min(radius, (static_cast<double>(std::min(k, nodesInRope + 1 - k)) - 0.6) * nodeLength_);
    };
    const Vec3d down = gravity == Vec3d(0) ? Vec3d(0) : glm::normalize(gravity);
    const double pitch = std::max(nodeLength_, glm::distance(ends_[0], ends_[1]) / nodesInRope);

    std::vector<Vec3d> points{ends_[0]};
    for (std::size_t k = 0; k < nodesInRope; ++k)
        points.push_back(glm::mix(ends_[0], ends_[1], (static_cast<double>(k) + 0.5) / nodesInRope) - radius * down);
    points.push_back(ends_[1]);
    for (std::size_t round = 0; round < halvings * rounds; ++round) {
        const double drop = std::ldexp(pitch / 8, -static_cast<int>(round / rounds));
        const std::vector<Vec3d> before = points;
        for (std::size_t k = 1; k <= nodesInRope; ++k) points[k] += drop * down;
        shortenPieces(points, pitch);
        for (std::size_t k = 1; k <= nodesInRope; ++k)
            points[k] = slidePast(obstacles, before[k], points[k], radiusOf(k));
    }

    std::vector<Solid> nodes;
    for (std::size_t k = 1; k <= nodesInRope; ++k)
        nodes.push_back({.shape = SphereShape{Vec3d(0), radiusOf(k)}, .placement = {points[k]}, .mass = nodeMass_});
    return nodes;
}

/// Morison's drag across the rope, Cd rho diameter |slip| slip / 2 for each metre, is taken implicitly.
void HangingRope::applyFlow(std::span<Body> nodes, std::span<const NodeFlow> flows, double liquidDensity,
                            const Vec3d& gravity, double dt) const {
    for (std::size_t k = 0; k < nodes.size(); ++k) {
        Vec3d& velocity = nodes[k].velocity.linear;
        const double wetDensity = flows[k].wetShare * liquidDensity;
        velocity -= dt * wetDensity / density_ * gravity;
        const Vec3d span = nodes[std::min(k + 1, nodes.size() - 1)].center() - nodes[k > 0 ? k - 1 : 0].center();
        const Vec3d along = axesAlong(span)[2];
        const Vec3d slip = flows[k].velocity - velocity;
        const Vec3d across = slip - glm::dot(slip, along) * along;
        const double rate = cylinderDrag * wetDensity * diameter_ * nodeLength_ * glm::length(across) / (2 * nodeMass_);
        velocity += rate * dt / (1 + rate * dt) * across;
    }
}

}  // namespace spindrift::inline bodies
