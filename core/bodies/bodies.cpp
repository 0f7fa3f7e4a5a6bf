#include "core/bodies/bodies.h"

#include <utility>

#include "core/bodies/contacts/contact_world.h"

namespace spindrift::inline bodies {
namespace {

/// About the centre of mass, in the shape's frame.
glm::dmat3 inertiaOf(const Solid& solid) {
    if (!solid.inertia) return massOf(solid) * momentsOf(solid.shape).inertia();
    glm::dmat3 diagonal(0);
    for (int axis = 0; axis < 3; ++axis) diagonal[axis][axis] = (*solid.inertia)[axis];
    return diagonal;
}

Body bodyOf(const Solid& solid) {
    const Bounds box = boundsOf(solid.shape);
    Body body{.pose = solid.poseAt(0), .previousPose = solid.poseAt(0), .localCenter = box.center()};
    if (solid.isFree()) {
        body.localCenter = centerOfMassOf(solid);
        body.inverseMass = 1 / massOf(solid);
        body.localInverseInertia = glm::inverse(inertiaOf(solid));
        body.velocity = {solid.velocity.value_or(Vec3d(0)), glm::radians(solid.spin.value_or(Vec3d(0)))};
    }
    body.radius = glm::length(glm::max(box.max - body.localCenter, body.localCenter - box.min));
    return body;
}

/// The steady velocity that takes the body from one pose to the other.
Screw velocityBetween(const Pose& from, const Pose& to, const Vec3d& localCenter, double dt) {
    return Screw{to.toWorld(localCenter) - from.toWorld(localCenter),
                 rotationVectorOf(to.rotation * glm::transpose(from.rotation))} *
           (1 / dt);
}

}  // namespace

Bodies::Bodies(std::vector<Solid> solids, const Rigging& rigging, const Scales& scales)
    : solids_(std::move(solids)),
      solidCount_(solids_.size()),
      room_(scales.domain),
      liquidDensity_(rigging.liquidDensity) {
    const std::vector<Solid> own = solids_;
    ContactWorld::Exceptions exceptions{solidCount_};
    for (const Link& link : rigging.links) {
        const std::array<Mounting, 2> ends = mountingsOf(link, own).value();
        const auto& [from, to] = ends;
        const Vec3d center = to.solid ? own[*to.solid].poseAt(0).toWorld(centerOfMassOf(own[*to.solid])) : to.start;
        const double swing = std::max(link.length.value_or(0), glm::distance(from.start, center));
        room_.include(Bounds{from.start, from.start}.grown(2 * swing));
        if (link.isJoint() && from.solid && to.solid) exceptions.passing.emplace_back(*from.solid, *to.solid);
        if (!link.hangs()) continue;
        const HangingRope& rope = ropes_.emplace_back(link, ends, own, scales.spacing);
        for (const Solid& node : rope.nodesAtRest(own, rigging.gravity)) {
            for (const std::size_t passed : rope.passed()) exceptions.passing.emplace_back(passed, solids_.size());
            solids_.push_back(node);
        }
    }
    std::ranges::transform(solids_, std::back_inserter(bodies_), bodyOf);
    for (Body& node : std::span(bodies_).subspan(solidCount_)) node.localInverseInertia = glm::dmat3(0);
    arrivals_.resize(bodies_.size());
    support_.resize(bodies_.size());
    load_.resize(bodies_.size());
    flows_.resize(nodes().size());
    rig_ = Rig(rigging.links, own, bodies_);
    if (std::ranges::any_of(bodies_, &Body::isFree))
        contacts_ = std::make_unique<ContactWorld>(solids_, bodies_, std::move(exceptions), scales);
}

Bodies::~Bodies() = default;

void Bodies::retune(std::span<const Solid> solids, std::span<const Link> links) {
    for (std::size_t i = 0; i < std::min(solids.size(), solidCount_); ++i) solids_[i].motion = solids[i].motion;
    rig_.retune(links);
}

double Bodies::topSpeed(double time, double dt) const {
    // In parts, since a fast shake can come back to where it was within one long step.
    constexpr std::array parts{0.0, 0.013, 0.17, 0.41, 0.7, 1.0};
    double top = 0;
    for (const Body& node : nodes()) top = std::max(top, 2 * node.topSpeed());  // it is only half a spacing across
    for (std::size_t i = 0; i < solidCount_; ++i) {
        const Body& body = bodies_[i];
        if (!solids_[i].motion) top = std::max(top, body.topSpeed());
        for (std::size_t k = 1; k < parts.size() && solids_[i].motion; ++k) {
            const Screw velocity = velocityBetween(solids_[i].poseAt(time + parts.at(k - 1) * dt),
                                                   solids_[i].poseAt(time + parts.at(k) * dt), body.localCenter,
                                                   (parts.at(k) - parts.at(k - 1)) * dt);
            top = std::max(top, body.topSpeedOf(velocity));
        }
    }
    return top;
}

void Bodies::beginStep(double time, double dt, const Vec3d& gravity) {
    std::vector<Screw> lastImpulses(bodies_.size());
    for (std::size_t i = 0; i < bodies_.size(); ++i) {
        Body& body = bodies_[i];
        body.previousPose = body.pose;
        lastImpulses[i] = std::exchange(body.fluidImpulse, {});
        body.unrig();
        if (solids_[i].motion)
            body.velocity = velocityBetween(body.pose, solids_[i].poseAt(time + dt), body.localCenter, dt);
        arrivals_[i] = body.velocity;
    }
    rig_.beginStep(bodies_, dt);
    for (std::size_t k = 0; k < ropes_.size(); ++k) {
        ropes_[k].applyFlow(std::span(bodies_).subspan(solidCount_ + k * nodesInRope, nodesInRope),
                            std::span(flows_).subspan(k * nodesInRope), liquidDensity_, gravity, dt);
    }
    for (std::size_t i = 0; i < bodies_.size(); ++i) {
        if (!bodies_[i].isFree()) continue;
        bodies_[i].velocity.linear += dt * gravity;
        bodies_[i].lend(support_[i] * dt);
        load_[i] = glm::length(gravity);
    }
    rig_.anticipate(bodies_, lastImpulses, dt);
}

void Bodies::endStep(double time, double dt) {
    for (std::size_t i = 0; i < bodies_.size(); ++i) {
        Body& body = bodies_[i];
        if (solids_[i].motion) body.pose = solids_[i].poseAt(time + dt);
        body.velocity -= std::exchange(body.lent, {});
    }
    if (!contacts_) return;
    const std::vector<Body> before = bodies_;
    std::vector<LinkRow> rows = rig_.rowsAfterFluid(bodies_);
    contacts_->step(bodies_, arrivals_, rows, dt);
    rig_.endStep(bodies_, rows, dt);

    std::vector<Screw> byLinks(bodies_.size());
    for (const LinkRow& row : rows) {
        row.forEachBody(
            [&](std::uint32_t i, const Screw& lever) { byLinks[i] += before[i].freeResponse(lever) * row.impulse; });
    }
    for (std::size_t i = 0; i < bodies_.size(); ++i) {
        const Body& body = bodies_[i];
        const Screw change = body.velocity - before[i].velocity - byLinks[i];
        // An impact is over after one step, so only as much as balances a steady load is expected again.
        const double steady =
            dt * load_[i] + body.inverseMass * glm::length(body.fluidImpulse.linear) + glm::length(byLinks[i].linear);
        const double size = std::max(glm::length(change.linear), body.radius * glm::length(change.angular) / 4);
        support_[i] = change * ((size > steady ? steady / size : 1) / dt);
    }
    stopStrays();
}

/// A body that fell for ever would shrink the time step to nothing.
void Bodies::stopStrays() {
    for (std::size_t i = 0; i < solidCount_; ++i) {
        Body& body = bodies_[i];
        if (!body.isFree() || room_.grown(body.radius).contains(body.center())) continue;
        body.inverseMass = 0;
        body.localInverseInertia = glm::dmat3(0);
        body.velocity = support_[i] = {};
        body.unrig();
        warnings_.push_back(
            message("The free body {} left the domain, and was stopped there.", labelOf(solids_[i].name, "solids", i)));
    }
}

void Bodies::transfer(Archive& archive) {
    archive.fixed(bodies_, support_, load_);
    archive(warnings_);
    for (const Body& body : bodies_) Archive::require(isTame(body.pose));
    if (archive.format() >= 3) {
        archive.fixed(flows_);
        archive(rig_);
    }
    if (contacts_) contacts_->transfer(archive);
}

}  // namespace spindrift::inline bodies
