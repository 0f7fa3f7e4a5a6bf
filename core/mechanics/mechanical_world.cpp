#include "core/mechanics/mechanical_world.h"

#include <cmath>
#include <numbers>
#include <utility>

#include "core/mechanics/integrators/explicit_step.h"
#include "core/mechanics/mechanics_descriptor.h"

namespace spindrift::mechanics {
namespace {

// These are chosen, and trade accuracy for steps. A crossing is the time that the typical speed takes across the scene.
constexpr double explicitStepsPerCrossing = 400;
constexpr double implicitStepsPerCrossing = 100;
constexpr double stiffStepsPerCrossing = 2e4;
constexpr double mostStepsPerCrossing = 1e5;  // for the speeds' sake; a run that blows up must not stall
constexpr double stableAngle = 1;             // radians of the fastest vibration in a step; RK4 is stable up to 2.8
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
void forEachFree(const MultibodySystem& system, const Visit& visit) {
    for (std::uint32_t i = 0; i < system.particles.size(); ++i) visit(2 * i);
    for (const RigidPart& part : system.parts) {
        if (part.isFree) visit(part.first);
    }
}

}  // namespace

MechanicalWorld::MechanicalWorld(const Scene& scene)
    : scene_(scene),
      scales_(scalesOf(scene)),
      system_(scene),
      state_(system_.start),
      bodyContacts_(system_, scales_.content),
      gauges_(scene) {
    prepareLinks();
}

/// The first step needs the tensions for its length and its stiffness.
void MechanicalWorld::prepareLinks() {
    setLoads({}, {});
    multipliers_ = std::make_unique<Multipliers>();
    multipliers_->project(system_, state_);
    State trial = state_;
    tensions_ = stepExplicitly(system_, {Integrator::Euler, 0}, 1, *multipliers_, trial);

    std::vector<bool> isLinked(system_.size());
    for (const ClothSpring& spring : system_.clothSprings)
        isLinked[std::size_t{2} * spring.from] = isLinked[std::size_t{2} * spring.to] = true;
    const auto mark = [&](const ConstraintFunction& function) {
        isLinked[function.from.first] = isLinked[function.to.first] = true;
        if (function.kind == ConstraintFunction::Kind::Angle) isLinked[function.corner] = true;
    };
    for (const SpringDamper& spring : system_.springs) mark(spring.function);
    std::ranges::for_each(system_.constraints, mark);
    loose_.clear();
    forEachFree(system_, [&](std::uint32_t first) {
        if (!isLinked[first]) loose_.push_back(first);
    });
}

void MechanicalWorld::retune(const Scene& scene) {
    scene_ = scene;
    MultibodySystem changed(scene);
    changed.mouseSprings = std::move(system_.mouseSprings);
    system_ = std::move(changed);
    prepareLinks();
}

void MechanicalWorld::setLoads(const Coordinates& load, const Coordinates& resistance) {
    for (std::size_t i = 0; i < system_.size(); ++i) {
        system_.load[i] = load.empty() ? 0 : load[i];
        system_.resistance[i] = mechanismOf(scene_).drag * system_.mass[i] + (resistance.empty() ? 0 : resistance[i]);
    }
    forEachFree(system_,
                [&](std::uint32_t first) { addPair(system_.load, first, system_.mass[first] * scene_.gravity); });
}

std::vector<Coordinates> MechanicalWorld::responsesAt(std::span<const std::size_t> coordinates) {
    if (!coordinates.empty()) multipliers_->prepare(system_, state_);
    std::vector<Coordinates> responses;
    for (const std::size_t coordinate : coordinates) {
        Coordinates& change = responses.emplace_back(system_.size());
        change[coordinate] = 1;
        multipliers_->resist(system_, change);
        std::ranges::transform(change, system_.inverseMass, change.begin(), std::multiplies());
    }
    return responses;
}

void MechanicalWorld::applyImpulses(Coordinates impulses) {
    if (std::ranges::any_of(impulses, [](double impulse) { return impulse != 0; })) {
        multipliers_->prepare(system_, state_);
        gauges_.addPulls(system_, state_, multipliers_->resist(system_, impulses));
    }
    system_.applyImpulses(impulses, state_);
    needsProjection_ = true;
}

void MechanicalWorld::wrapAround() {
    for (int axis = 0; axis < 2; ++axis) {
        if (planeOf(scene_).sides.at(std::size_t{2} * axis).type != SideKind::Periodic) continue;
        const double period = scales_.domain.size()[axis];
        for (const std::uint32_t first : loose_) {
            double& position = state_.position[first + axis];
            if (!isHeld() || system_.mouseSprings[0].function.to.first != first)
                position -= period * std::floor((position - scales_.domain.min[axis]) / period);
        }
    }
}

double MechanicalWorld::longestStep() const {
    const bool isImplicit = mechanismOf(scene_).solver.integrator == Integrator::Implicit;
    const double crossing = crossingTimeOf(scales_);
    double rate = 0;  // steps per second
    const auto keepSwing = [&](const ConstraintFunction& function) {
        if (function.kind != ConstraintFunction::Kind::Distance || function.rest == 0) return;
        const double speed = glm::distance(function.from.velocityIn(state_), function.to.velocityIn(state_));
        rate = std::max(rate, speed / function.rest / (isImplicit ? implicitSwing : explicitSwing));
    };
    std::ranges::for_each(system_.constraints, keepSwing);
    double thinnest = infinity;
    double fastest = 0;
    for (const RigidPart& part : system_.parts) {
        if (part.isFree) thinnest = std::min(thinnest, part.thickness);
        const bool isRound = part.pieces.size() == 1 && std::holds_alternative<SphereShape>(part.pieces[0]);
        const double rim = std::abs(state_.velocity[part.first + 2]) * part.reach * (isRound ? bodyTravel : 1);
        fastest = std::max(fastest, glm::length(pairAt(state_.velocity, part.first)) + rim);
    }
    rate = std::min(std::max(rate, fastest / (bodyTravel * thinnest)), mostStepsPerCrossing / crossing);
    if (isImplicit) return 1 / std::max(rate, implicitStepsPerCrossing / crossing);
    const double vibration =
        std::min(fastestRateOf(system_, state_, tensions_) / stableAngle, 10 * mostStepsPerCrossing / crossing);
    return 1 / std::max({rate, vibration, explicitStepsPerCrossing / crossing});
}

bool MechanicalWorld::isStiff() const {
    return mechanismOf(scene_).solver.integrator != Integrator::Implicit &&
           fastestRateOf(system_, state_, tensions_) * crossingTimeOf(scales_) > stiffStepsPerCrossing;
}

/// Each gets the velocities that bring it to where its motion has it at the end of the step.
void MechanicalWorld::steerMovedSolids(double time, double dt) {
    for (std::size_t i = 0; i < planeOf(scene_).solids.size(); ++i) {
        if (!planeOf(scene_).solids[i].motion) continue;
        const RigidPart& part = system_.parts[i];
        const Pose pose = planeOf(scene_).solids[i].poseAt(time + dt);
        const Vec3d goal(Vec2d(pose.toWorld({part.center, 0})), angleBetween({1, 0}, pose.rotation[0]));
        for (int k = 0; k < 3; ++k) {
            const double way = goal[k] - state_.position[part.first + k];
            state_.velocity[part.first + k] = (k < 2 ? way : std::remainder(way, 2 * std::numbers::pi)) / dt;
        }
        needsProjection_ = true;
    }
}

void MechanicalWorld::step(double time, double dt, StepReport& report, StageTimes& times) {
    const MechanicsSettings& settings = mechanismOf(scene_).solver;
    steerMovedSolids(time, dt);
    const State before = state_;
    times.time("integrate", [&] {
        if (settings.integrator == Integrator::Implicit) {
            const double acceleration = scales_.speed / crossingTimeOf(scales_);
            implicit_.advance(system_, {dt, settings.feedback, acceleration, scene_.solver.maxIterations},
                              *multipliers_, state_, tensions_, resting_);
            report.iterations += implicit_.iterations();
            report.converged = report.converged && implicit_.converged();
            return;
        }
        if (needsProjection_) gauges_.addPulls(system_, before, multipliers_->project(system_, state_));
        tensions_ = stepExplicitly(system_, settings, dt, *multipliers_, state_);
    });
    gauges_.addPulls(system_, before, tensions_, dt);
    const double lateShare = settings.integrator == Integrator::Implicit ? 1 : 0.5;
    gauges_.addSprings(system_, before, (1 - lateShare) * dt);
    gauges_.addSprings(system_, state_, lateShare * dt);
    for (std::size_t row = 0; row < system_.constraints.size(); ++row) {
        const ConstraintFunction& function = system_.constraints[row];
        if (function.kind == ConstraintFunction::Kind::Distance)
            worstDrift_ = std::max(worstDrift_, std::abs(multipliers_->values()[row].c) / function.rest);
    }
    times.time("contacts", [&] {
        const double restingSpeed = 2 * glm::length(scene_.gravity) * dt + restingShare * scales_.speed;
        needsProjection_ = bodyContacts_.resolve(before, dt, restingSpeed, state_);
        needsProjection_ = collideParticles(system_, before, restingSpeed, state_, resting_) || needsProjection_;
    });
}

std::optional<Anchor> MechanicalWorld::nearestTo(const Vec2d& point, double reach) const {
    std::optional<Anchor> nearest;
    for (std::uint32_t i = 0; i < system_.particles.size(); ++i) {
        const Anchor anchor{2 * i};
        const double distance = glm::distance(anchor.positionIn(state_), point) - system_.particles[i].radius;
        if (distance >= reach || system_.particles[i].isPinned) continue;
        reach = distance;
        nearest = anchor;
    }
    for (const RigidPart& part : system_.parts) {
        if (!part.isFree) continue;
        const Vec2d local = part.poseIn(state_).toLocal({point, 0});
        const double distance = signedDistance(part.pieces.front(), local);
        if (distance >= reach) continue;
        reach = distance;
        nearest = part.anchorAt(local);
    }
    return nearest;
}

void MechanicalWorld::hold(const std::optional<Tool>& tool) {
    const bool wasGrabbing = std::exchange(isGrabbing_, tool && tool->grabs);
    if (!isGrabbing_) {
        system_.mouseSprings.clear();
        return;
    }
    if (const auto anchor = wasGrabbing ? std::nullopt : nearestTo(tool->center, tool->radius)) {
        const double stiffness =
            system_.linkedMasses()[anchor->first] * std::pow(handFrequency / crossingTimeOf(scales_), 2);
        for (const Vec2d& axis : {Vec2d(1, 0), Vec2d(0, 1)}) {
            system_.mouseSprings.push_back(
                {{.kind = ConstraintFunction::Kind::Offset, .to = *anchor, .direction = axis},
                 stiffness,
                 1.5 * std::sqrt(stiffness * system_.mass[anchor->first])});
        }
    }
    for (SpringDamper& spring : system_.mouseSprings) spring.function.from = system_.ground().anchorAt(tool->center);
}

double MechanicalWorld::topSpeed() const {
    double speed = 0;
    forEachFree(system_,
                [&](std::uint32_t first) { speed = std::max(speed, glm::length(pairAt(state_.velocity, first))); });
    return speed;
}

double MechanicalWorld::potentialEnergy() const {
    double energy = system_.elasticEnergy(state_);
    forEachFree(system_, [&](std::uint32_t first) {
        energy -= system_.mass[first] * glm::dot(Vec2d(scene_.gravity), pairAt(state_.position, first));
    });
    return energy;
}

void MechanicalWorld::fill(Frame& frame) const {
    frame.poses.clear();
    for (std::size_t i = 0; i + 1 < system_.parts.size(); ++i) frame.poses.push_back(system_.parts[i].poseIn(state_));
    ParticleFields& masses = frame.particleSets[pointMassSet];
    masses.fields = {{"mass", "kg"}};
    for (std::uint32_t i = 0; i < system_.particles.size(); ++i) {
        masses.ids.push_back(i);
        masses.positions.emplace_back(pairAt(state_.position, std::size_t{2} * i), 0);
        masses.velocities.emplace_back(pairAt(state_.velocity, std::size_t{2} * i), 0);
        masses.fields[0].values.push_back(static_cast<float>(system_.particles[i].mass));
    }
    ParticleFields& reactions = frame.particleSets[reactionSet];
    reactions.fields = {{"force.x", "N"}, {"force.y", "N"}};
    for (std::size_t row = 0; row < tensions_.size(); ++row) {
        const ConstraintFunction& function = system_.constraints[row];
        Vec2d force = tensions_[row] * function.evaluate(state_).direction;
        // A pin is two constraints in a row on the same points.
        if (function.kind == ConstraintFunction::Kind::Offset && row + 1 < tensions_.size()) {
            const ConstraintFunction& next = system_.constraints[row + 1];
            if (next.kind == function.kind && next.from == function.from && next.to == function.to)
                force += tensions_[++row] * next.direction;
        }
        for (const auto& [anchor, sign] : {std::pair(function.from, 1.0), std::pair(function.to, -1.0)}) {
            if (!(system_.mass[anchor.first] > 0)) continue;
            reactions.positions.emplace_back(anchor.positionIn(state_), 0);
            for (int axis = 0; axis < 2; ++axis)
                reactions.fields[axis].values.push_back(static_cast<float>(sign * force[axis]));
        }
    }
    if (!isHeld()) return;
    const ConstraintFunction& spring = system_.mouseSprings[0].function;
    frame.particleSets[handSet].positions = {Vec3(spring.from.positionIn(state_), 0),
                                             Vec3(spring.to.positionIn(state_), 0)};
}

void MechanicalWorld::transfer(Archive& archive) {
    archive.fixed(state_.position, state_.velocity, tensions_, system_.load, system_.resistance);
    archive(resting_, needsProjection_, worstDrift_, implicit_, bodyContacts_);
    for (const RestingParticle& one : resting_)
        Archive::require(one.particle < system_.particles.size() && one.part < system_.parts.size() &&
                         std::ranges::max(one.jacobian.index) < system_.size());
}

}  // namespace spindrift::mechanics
