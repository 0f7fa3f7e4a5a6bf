#include "core/sph/wall_guard.h"

#include <algorithm>

namespace spindrift {
namespace {

constexpr WallRule lastResort{0.2, 0.5, 0};  // pressure holds particles at 0.5
constexpr WallRule reflection{0.49, 0.05, 1};

constexpr int mostRounds = 4;

struct Hit {
    std::uint32_t particle;
    std::uint32_t body;
    Vec3d normal;
};

class Guard {
public:
    Guard(const Surroundings& solids, std::span<const Body> bodies, double margin)
        : solids_(&solids), bodies_(bodies), margin_(margin), order_(guardOrder(solids, bodies, margin)) {}

    /// Where the particle ends up. Sliding along one solid can lead into another, hence the rounds.
    Vec3d follow(std::uint32_t particle, const Vec3d& from, Vec3d to, std::vector<Hit>& hits) const {
        std::size_t clear = 0;  // solids in a row that agree with `to`
        for (std::size_t turn = 0; clear < order_.size() && turn < mostRounds * order_.size(); ++turn, ++clear) {
            const GuardedSolid& entry = order_[turn % order_.size()];
            if (!entry.swept.overlaps({glm::min(from, to), glm::max(from, to)})) continue;
            const Body& body = bodies_[entry.body];
            const auto end = solids_->items()[entry.body].obstacle.slide(body.previousPose.toLocal(from),
                                                                         body.pose.toLocal(to), margin_);
            if (!end) continue;
            const Vec3d correction = body.pose.toWorld(*end) - to;
            to += correction;
            if (glm::length(correction) < 1e-6 * margin_) continue;
            hits.push_back({particle, entry.body, glm::normalize(correction)});
            clear = 0;
        }
        return to;
    }

private:
    const Surroundings* solids_;
    std::span<const Body> bodies_;
    double margin_;
    std::vector<GuardedSolid> order_;
};

void collide(const Vec3d& place, Vec4& velocity, const Vec3d& normal, double bounce, double particleMass, Body& body) {
    const double approach = glm::dot(body.velocityAt(place) - Vec3d(velocity), normal);
    if (approach <= 0) return;
    const Screw onBody = Screw::at(place - body.center(), -normal);
    const double impulse = (1 + bounce) * approach / (1 / particleMass + onBody.dot(body.response(onBody)));
    velocity += Vec4(impulse / particleMass * normal, 0);
    body.takeFromFluid(onBody * impulse);
}

}  // namespace

WallRule wallRuleOf(const Walls& walls) {
    return walls.reflecting() ? reflection : lastResort;
}

std::vector<GuardedSolid> guardOrder(const Surroundings& solids, std::span<const Body> bodies, double margin) {
    std::vector<GuardedSolid> order;
    for (std::uint32_t i = 0; i < bodies.size(); ++i) {
        Bounds swept = solids.items()[i].bounds;
        swept.include(bodies[i].previousPose.toWorld(solids.items()[i].obstacle.bounds()));
        order.push_back({i, swept.grown(2 * margin)});
    }
    std::ranges::stable_sort(order, {}, [&](const GuardedSolid& entry) {
        return bodies[entry.body].isFree() ? 0 : bodies[entry.body].radius;
    });
    return order;
}

float freeSpeedOf(const WallRule& rule, std::span<const Body> bodies, double spacing, float dt) {
    double wallTravel = 0;
    for (const Body& body : bodies) {
        const Vec3d shift = body.center() - body.previousPose.toWorld(body.localCenter);
        const double turn = glm::length(rotationOfTurn(body.pose.turn * glm::transpose(body.previousPose.turn)));
        wallTravel = std::max(wallTravel, glm::length(shift) + turn * (body.radius + 2 * spacing));
    }
    return static_cast<float>((rule.freeTravel * spacing - wallTravel) / dt);
}

void advanceParticles(Particles& particles, const Neighbourhood& neighbourhood, const Walls& walls,
                      std::span<Body> bodies, double spacing, double particleMass, float dt) {
    const WallRule rule = wallRuleOf(walls);
    const Guard guard(walls.surroundings(), bodies, rule.margin * spacing);
    const float freeSpeed = freeSpeedOf(rule, bodies, spacing, dt);

    const std::vector<Hit> hits = joinBlocks(particles.size(), lightBlockSize / 2, [&](Block block) {
        std::vector<Hit> found;
        for (std::size_t i = block.begin; i < block.end; ++i) {
            const Vec3 velocity = particles.velocity[i];
            const Vec3 from = particles.positions[i];
            const bool mayHit =
                neighbourhood.nearWall[i] != 0 || glm::dot(velocity, velocity) > freeSpeed * std::abs(freeSpeed);
            const Vec3 to = from + dt * velocity;
            particles.positions.set(i,
                                    mayHit ? Vec3(guard.follow(static_cast<std::uint32_t>(i), from, to, found)) : to);
        }
        return found;
    });
    // One after another, since many at once would throw a light body back too hard.
    for (const Hit& hit : hits) {
        collide(particles.positions[hit.particle], particles.velocity[hit.particle], hit.normal, rule.bounce,
                particleMass, bodies[hit.body]);
    }
}

}  // namespace spindrift
