#include "core/mechanics/mechanical_world.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "core/base/archive.h"
#include "core/geometry/outline_moments.h"
#include "core/mechanics/explicit_step.h"
#include "core/scene/plane_grid.h"

namespace spindrift {
namespace {

// A crossing is the time that the scene's typical speed takes across it.
constexpr double explicitStepsPerCrossing = 400;
constexpr double implicitStepsPerCrossing = 100;
constexpr double stiffStepsPerCrossing = 2e4;
constexpr double mostStepsPerCrossing = 1e5;  // for the speeds' sake; a run that blows up must not stall
constexpr double stableAngle = 1;             // radians of the fastest vibration in a step
constexpr double explicitSwing = 0.1;         // radians by which a rod may turn in a step
constexpr double implicitSwing = 0.25;
constexpr double bodyTravel = 0.1;     // of a body's thickness in a step
constexpr double handFrequency = 12;   // radians per crossing
constexpr double restingShare = 1e-3;  // of the typical speed, below which nothing bounces

double crossingTimeOf(const Scales& scales) {
    return largest(scales.content.size()) / scales.speed;
}

/// Visits the first coordinate of each particle and free body.
template <class Visit>
void forEachFree(const Machine& machine, const Visit& visit) {
    for (std::uint32_t i = 0; i < machine.particles.size(); ++i) visit(2 * i);
    for (const RigidPart& part : machine.parts) {
        if (part.isFree) visit(part.first);
    }
}

}  // namespace

MechanicalWorld::MechanicalWorld(const Scene& scene)
    : scene_(scene),
      scales_(scalesOf(scene)),
      machine_(scene),
      phase_(machine_.start),
      bodyContacts_(machine_, scales_.content) {
    prepareLinks();
}

/// The first step needs the tensions for its length and its stiffness.
void MechanicalWorld::prepareLinks() {
    expose({}, {});
    multipliers_ = std::make_unique<Multipliers>();
    multipliers_->prepare(machine_, phase_);
    multipliers_->project(machine_, phase_);
    Phase trial = phase_;
    tensions_ = stepExplicitly(machine_, {Integrator::Euler, 0}, 1, *multipliers_, trial);

    std::vector<bool> isLinked(machine_.size());
    for (const ClothSpring& spring : machine_.clothSprings)
        isLinked[std::size_t{2} * spring.from] = isLinked[std::size_t{2} * spring.to] = true;
    const auto mark = [&](const Gauge& gauge) {
        isLinked[gauge.from.first] = isLinked[gauge.to.first] = true;
        if (gauge.kind == Gauge::Kind::Angle) isLinked[gauge.corner] = true;
    };
    for (const Elastic& spring : machine_.springs) mark(spring.gauge);
    std::ranges::for_each(machine_.constraints, mark);
    loose_.clear();
    forEachFree(machine_, [&](std::uint32_t first) {
        if (!isLinked[first]) loose_.push_back(first);
    });
}

void MechanicalWorld::retune(const Scene& scene) {
    scene_ = scene;
    Machine changed(scene);
    changed.hand = std::move(machine_.hand);
    machine_ = std::move(changed);
    prepareLinks();
}

void MechanicalWorld::expose(const Coordinates& load, const Coordinates& resistance) {
    for (std::size_t i = 0; i < machine_.size(); ++i) {
        machine_.load[i] = load.empty() ? 0 : load[i];
        machine_.resistance[i] = scene_.mechanism.drag * machine_.mass[i] + (resistance.empty() ? 0 : resistance[i]);
    }
    forEachFree(machine_,
                [&](std::uint32_t first) { addPair(machine_.load, first, machine_.mass[first] * scene_.gravity); });
}

void MechanicalWorld::kick(const Coordinates& impulses) {
    for (std::size_t i = 0; i < machine_.size(); ++i) phase_.rate[i] += machine_.inverseMass[i] * impulses[i];
    isJolted_ = true;
}

void MechanicalWorld::wrapAround() {
    for (int axis = 0; axis < 2; ++axis) {
        if (scene_.plane.sides.at(std::size_t{2} * axis).type != SideKind::Periodic) continue;
        const double period = scales_.domain.size()[axis];
        for (const std::uint32_t first : loose_) {
            double& place = phase_.place[first + axis];
            if (!isHeld() || machine_.hand[0].gauge.to.first != first)
                place -= period * std::floor((place - scales_.domain.min[axis]) / period);
        }
    }
}

double MechanicalWorld::longestStep() const {
    const bool isImplicit = scene_.mechanism.solver.integrator == Integrator::Implicit;
    const double crossing = crossingTimeOf(scales_);
    double rate = 0;  // steps per second
    const auto keepSwing = [&](const Gauge& gauge) {
        if (gauge.kind != Gauge::Kind::Distance || gauge.rest == 0) return;
        const double speed = glm::distance(gauge.from.velocityIn(phase_), gauge.to.velocityIn(phase_));
        rate = std::max(rate, speed / gauge.rest / (isImplicit ? implicitSwing : explicitSwing));
    };
    std::ranges::for_each(machine_.constraints, keepSwing);
    double thinnest = infinity;
    double fastest = 0;
    for (const RigidPart& part : machine_.parts) {
        if (part.isFree) thinnest = std::min(thinnest, part.thickness);
        const bool isRound = part.pieces.size() == 1 && std::holds_alternative<SphereShape>(part.pieces[0]);
        const double rim = std::abs(phase_.rate[part.first + 2]) * part.reach * (isRound ? bodyTravel : 1);
        fastest = std::max(fastest, glm::length(pairAt(phase_.rate, part.first)) + rim);
    }
    rate = std::min(std::max(rate, fastest / (bodyTravel * thinnest)), mostStepsPerCrossing / crossing);
    if (isImplicit) return 1 / std::max(rate, implicitStepsPerCrossing / crossing);
    const double vibration =
        std::min(fastestRateOf(machine_, phase_, tensions_) / stableAngle, 10 * mostStepsPerCrossing / crossing);
    return 1 / std::max({rate, vibration, explicitStepsPerCrossing / crossing});
}

bool MechanicalWorld::isStiff() const {
    return scene_.mechanism.solver.integrator != Integrator::Implicit &&
           fastestRateOf(machine_, phase_, tensions_) * crossingTimeOf(scales_) > stiffStepsPerCrossing;
}

/// Each gets the rates that bring it to where its motion has it at the end of the step.
void MechanicalWorld::steerMovedSolids(double time, double dt) {
    for (std::size_t i = 0; i < scene_.plane.solids.size(); ++i) {
        if (!scene_.plane.solids[i].motion) continue;
        const RigidPart& part = machine_.parts[i];
        const Pose pose = scene_.plane.solids[i].poseAt(time + dt);
        const Vec3d goal(Vec2d(pose.toWorld({part.center, 0})), angleBetween({1, 0}, pose.turn[0]));
        for (int k = 0; k < 3; ++k) {
            const double way = goal[k] - phase_.place[part.first + k];
            phase_.rate[part.first + k] = (k < 2 ? way : std::remainder(way, 2 * std::numbers::pi)) / dt;
        }
        isJolted_ = true;
    }
}

void MechanicalWorld::step(double time, double dt, StepReport& report, StageTimes& times) {
    const MechanicsSettings& settings = scene_.mechanism.solver;
    steerMovedSolids(time, dt);
    const Phase before = phase_;
    times.time("integrate", [&] {
        if (settings.integrator == Integrator::Implicit) {
            const double acceleration = scales_.speed / crossingTimeOf(scales_);
            implicit_.advance(machine_, {dt, settings.feedback, acceleration, scene_.solver.maxIterations},
                              *multipliers_, phase_, tensions_, resting_);
            report.iterations += implicit_.iterations();
            report.converged = report.converged && implicit_.converged();
            return;
        }
        if (isJolted_) {
            multipliers_->prepare(machine_, phase_);
            multipliers_->project(machine_, phase_);
        }
        tensions_ = stepExplicitly(machine_, settings, dt, *multipliers_, phase_);
    });
    for (std::size_t row = 0; row < machine_.constraints.size(); ++row) {
        const Gauge& gauge = machine_.constraints[row];
        if (gauge.kind == Gauge::Kind::Distance)
            worstDrift_ = std::max(worstDrift_, std::abs(multipliers_->readings()[row].excess) / gauge.rest);
    }
    times.time("contacts", [&] {
        const double restingSpeed = 2 * glm::length(scene_.gravity) * dt + restingShare * scales_.speed;
        isJolted_ = bodyContacts_.resolve(before, dt, restingSpeed, phase_);
        isJolted_ = collideParticles(machine_, before, restingSpeed, phase_, resting_) || isJolted_;
    });
}

std::optional<Lug> MechanicalWorld::nearestTo(const Vec2d& point, double reach) const {
    std::optional<Lug> nearest;
    for (std::uint32_t i = 0; i < machine_.particles.size(); ++i) {
        const Lug lug{2 * i};
        const double distance = glm::distance(lug.placeIn(phase_), point) - machine_.particles[i].radius;
        if (distance >= reach || machine_.particles[i].isPinned) continue;
        reach = distance;
        nearest = lug;
    }
    for (const RigidPart& part : machine_.parts) {
        if (!part.isFree) continue;
        const Vec2d local = part.poseIn(phase_).toLocal({point, 0});
        const double distance = signedDistance(part.pieces.front(), local);
        if (distance >= reach) continue;
        reach = distance;
        nearest = part.lugAt(local);
    }
    return nearest;
}

void MechanicalWorld::hold(const std::optional<Tool>& tool) {
    const bool wasGrabbing = std::exchange(isGrabbing_, tool && tool->grabs);
    if (!isGrabbing_) {
        machine_.hand.clear();
        return;
    }
    if (const auto lug = wasGrabbing ? std::nullopt : nearestTo(tool->center, tool->radius)) {
        const double stiffness =
            machine_.linkedMasses()[lug->first] * std::pow(handFrequency / crossingTimeOf(scales_), 2);
        for (const Vec2d& axis : {Vec2d(1, 0), Vec2d(0, 1)}) {
            machine_.hand.push_back({{.kind = Gauge::Kind::Offset, .to = *lug, .direction = axis},
                                     stiffness,
                                     1.5 * std::sqrt(stiffness * machine_.mass[lug->first])});
        }
    }
    for (Elastic& spring : machine_.hand) spring.gauge.from = machine_.ground().lugAt(tool->center);
}

double MechanicalWorld::topSpeed() const {
    double speed = 0;
    forEachFree(machine_,
                [&](std::uint32_t first) { speed = std::max(speed, glm::length(pairAt(phase_.rate, first))); });
    return speed;
}

double MechanicalWorld::potentialEnergy() const {
    double energy = machine_.elasticEnergy(phase_);
    forEachFree(machine_, [&](std::uint32_t first) {
        energy -= machine_.mass[first] * glm::dot(Vec2d(scene_.gravity), pairAt(phase_.place, first));
    });
    return energy;
}

void MechanicalWorld::fill(Frame& frame) const {
    frame.poses.clear();
    for (std::size_t i = 0; i < scene_.plane.solids.size(); ++i)
        frame.poses.push_back(machine_.parts[i].poseIn(phase_));
    Frame masses{.fields = {{"mass", "kg"}}};
    for (std::uint32_t i = 0; i < machine_.particles.size(); ++i) {
        masses.ids.push_back(i);
        masses.positions.emplace_back(pairAt(phase_.place, std::size_t{2} * i), 0);
        masses.velocities.emplace_back(pairAt(phase_.rate, std::size_t{2} * i), 0);
        masses.fields[0].values.push_back(static_cast<float>(machine_.particles[i].mass));
    }
    frame.pointMasses = std::make_shared<Frame>(std::move(masses));
    for (std::size_t row = 0; row < tensions_.size(); ++row) {
        const Gauge& gauge = machine_.constraints[row];
        Vec2d force = tensions_[row] * gauge.read(phase_).direction;
        // A pin is two constraints in a row on the same points.
        if (gauge.kind == Gauge::Kind::Offset && row + 1 < tensions_.size()) {
            const Gauge& next = machine_.constraints[row + 1];
            if (next.kind == gauge.kind && next.from == gauge.from && next.to == gauge.to)
                force += tensions_[++row] * next.direction;
        }
        for (const auto& [lug, sign] : {std::pair(gauge.from, 1.0), std::pair(gauge.to, -1.0)}) {
            if (machine_.mass[lug.first] > 0) frame.reactions.push_back({lug.placeIn(phase_), sign * force});
        }
    }
    if (isHeld()) frame.hand = {machine_.hand[0].gauge.from.placeIn(phase_), machine_.hand[0].gauge.to.placeIn(phase_)};
}

void MechanicalWorld::transfer(Archive& archive) {
    archive.fixed(phase_.place, phase_.rate, tensions_, machine_.load, machine_.resistance);
    archive(resting_, isJolted_, worstDrift_, implicit_, bodyContacts_);
    for (const RestingParticle& one : resting_)
        Archive::require(one.particle < machine_.particles.size() && one.part < machine_.parts.size() &&
                         std::ranges::max(one.gradient.index) < machine_.size());
}

}  // namespace spindrift
