#include "core/mechanics/particle_contacts.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "core/geometry/outline_moments.h"
#include "core/mechanics/multipliers.h"

namespace spindrift {
namespace {

constexpr double skin = 0.05;       // radii within which a particle counts as touching
constexpr double mostSamples = 64;  // along the way of one step

struct Touch {
    Vec2d normal;
    double gap;  // at the end of the way
};

/// The first place on a particle's way at which it meets an outline, so that a fast one does not pass through.
std::optional<Touch> touchOf(const Outline& outline, const Vec2d& from, const Vec2d& to, double radius) {
    const double way = glm::distance(from, to);
    if (!(signedDistance(outline, to) < (1 + skin) * radius + way)) return std::nullopt;
    const auto samples = static_cast<int>(std::clamp(std::ceil(way / radius), 1.0, mostSamples));
    for (int sample = 1; sample <= samples; ++sample) {
        const Vec2d place = glm::mix(from, to, static_cast<double>(sample) / samples);
        const double distance = signedDistance(outline, place);
        if (distance >= (1 + skin) * radius) continue;
        const auto slope = [&](const Vec2d& step) {
            return signedDistance(outline, place + step) - signedDistance(outline, place - step);
        };
        const Vec2d gradient(slope({1e-3 * radius, 0}), slope({0, 1e-3 * radius}));
        if (gradient == Vec2d(0)) continue;
        const Vec2d normal = glm::normalize(gradient);
        const double gap = distance + glm::dot(normal, to - place) - radius;
        if (gap < skin * radius) return Touch{normal, gap};
    }
    return std::nullopt;
}

void applyImpulse(const Machine& machine, const Gradient& gradient, double impulse, Phase& phase) {
    for (std::size_t k = 0; k < Gradient::size; ++k)
        phase.rate[gradient.index[k]] += impulse * gradient.slope[k] * machine.inverseMass[gradient.index[k]];
}

/// `way` is the particle's along the solid in this step. Returns whether it stays on the solid.
bool bounce(const Machine& machine, RestingParticle& contact, const Vec2d& normal, const Vec2d& way,
            double restingSpeed, Phase& phase) {
    const RigidPart& part = machine.parts[contact.part];
    const Lug particle{static_cast<std::uint32_t>(2 * contact.particle)};
    addPair(phase.place, particle.first, std::max(-contact.gap, 0.0) * normal);
    const Vec2d arm = particle.placeIn(phase) - pairAt(phase.place, part.first);
    const Lug point{part.first, true, turnedBy(arm, -phase.place[part.first + 2])};
    contact.gradient = gradientAlong(normal, point, particle, phase);
    const double approach = -contact.gradient.dot(phase.rate);
    const double rebound = approach > restingSpeed ? part.restitution * approach : 0;
    const double impulse =
        contact.gap > 0 ? 0 : std::max(approach + rebound, 0.0) / mobilityOf(contact.gradient, machine.inverseMass);
    applyImpulse(machine, contact.gradient, impulse, phase);

    const Gradient sliding = gradientAlong(leftOf(normal), point, particle, phase);
    const double grip = part.friction * (impulse + contact.impulse);
    const double stopping = -sliding.dot(phase.rate) / mobilityOf(sliding, machine.inverseMass);
    applyImpulse(machine, sliding, std::clamp(stopping, -grip, grip), phase);
    // Friction takes back the same share of the way as of the speed, or what it holds would creep.
    const double share = std::abs(stopping) > grip ? grip / std::abs(stopping) : 1;
    if (grip > 0) addPair(phase.place, particle.first, -share * cross(normal, way) * leftOf(normal));
    contact.gap = std::max(contact.gap, 0.0);
    contact.impulse = 0;
    return rebound == 0 && approach > -restingSpeed;
}

}  // namespace

bool collideParticles(const Machine& machine, const Phase& before, double restingSpeed, Phase& phase,
                      std::vector<RestingParticle>& resting) {
    Coordinates pressed(resting.empty() ? 0 : machine.particles.size());
    for (const RestingParticle& contact : resting) pressed[contact.particle] += std::max(contact.impulse, 0.0);
    resting.clear();
    bool touched = false;
    for (std::size_t index = 0; index < machine.parts.size() && !machine.particles.empty(); ++index) {
        const Pose was = machine.parts[index].poseIn(before);
        const Pose pose = machine.parts[index].poseIn(phase);
        for (const Outline& piece : machine.parts[index].pieces) {
            Bounds box = extentOf(piece, pose);
            box.include(extentOf(piece, was));
            for (std::size_t i = 0; i < machine.particles.size(); ++i) {
                const double radius = machine.particles[i].radius;
                const Vec3d from(pairAt(before.place, 2 * i), 0);
                const Vec3d to(pairAt(phase.place, 2 * i), 0);
                const Bounds way{glm::min(from, to), glm::max(from, to)};
                if (machine.particles[i].isPinned || !box.overlaps(way.grown(2 * radius))) continue;
                const auto touch = touchOf(piece, was.toLocal(from), pose.toLocal(to), radius);
                if (!touch) continue;
                touched = true;
                RestingParticle contact{i, index, {}, touch->gap, pressed.empty() ? 0 : std::exchange(pressed[i], 0)};
                if (bounce(machine, contact, pose.turn * Vec3d(touch->normal, 0), to - pose.toWorld(was.toLocal(from)),
                           restingSpeed, phase))
                    resting.push_back(contact);
            }
        }
    }
    return touched;
}

}  // namespace spindrift
