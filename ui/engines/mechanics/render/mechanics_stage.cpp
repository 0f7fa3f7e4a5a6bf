#include "ui/engines/mechanics/render/mechanics_stage.h"

#include <cmath>
#include <utility>

#include "core/mechanics/mechanics_descriptor.h"

namespace spindrift::mechanics {
namespace {

constexpr Vec3d particleColor(0.15, 0.42, 0.8);
constexpr Vec3d clothColor(0.2, 0.55, 0.62);
constexpr Vec4 rodInk(0.22F, 0.26F, 0.32F, 1);
constexpr Vec4 guideInk(0.55F, 0.6F, 0.67F, 1);
constexpr Vec4 springInk(0.2F, 0.5F, 0.3F, 1);
constexpr Vec4 forceInk(0.85F, 0.15F, 0.2F, 0.9F);
constexpr Vec4 handInk(0.6F, 0.1F, 0.6F, 1);
constexpr double typicalArrow = 0.07;  // of the scene's size, for its whole weight
constexpr double longestArrow = 4;     // in those

void sketchBead(const Vec2d& place, double radius, const Vec3d& color, Sketch& sketch) {
    sketch.dot(place, {1.2, radius}, {0.6 * color, 1});
    sketch.dot(place, {0, radius}, {color, 1});
}

void sketchPin(const Vec2d& place, Sketch& sketch) {
    sketch.dot(place, {5.5}, rodInk);
    sketch.dot(place, {2.5}, Vec4(1));
}

/// A zigzag whose turns spread as it stretches.
void sketchCoil(const Vec2d& from, const Vec2d& to, double restLength, double extent, Sketch& sketch) {
    if (from == to) return;
    const double width = std::min(0.009 * extent, std::max(restLength, glm::distance(from, to)) / 6);
    const int corners = 2 * std::clamp(static_cast<int>(restLength / width / 3), 3, 12);
    const Vec2d aside = width * leftPerp(glm::normalize(to - from));
    Vec2d last = glm::mix(from, to, 0.12);
    sketch.line(from, last, {1}, springInk);
    for (int k = 0; k <= corners; ++k) {
        const double share = std::min((k + 0.5) / corners, 1.0);
        const Vec2d next = glm::mix(from, to, 0.12 + 0.76 * share) + (k < corners ? 1.0 - 2 * (k % 2) : 0) * aside;
        sketch.line(std::exchange(last, next), next, {1}, springInk);
    }
    sketch.line(last, to, {1}, springInk);
}

void sketchBend(const std::array<Vec2d, 3>& places, Sketch& sketch) {
    constexpr int parts = 12;
    const Vec2d first = places[0] - places[1];
    const Vec2d second = places[2] - places[1];
    const Vec2d arm = 0.3 * std::min(1.0, glm::length(second) / (glm::length(first) + 1e-300)) * first;
    const double step = angleBetween(first, second) / parts;
    for (int k = 0; k < parts; ++k)
        sketch.line(places[1] + rotatedBy(arm, k * step), places[1] + rotatedBy(arm, (k + 1) * step), {1}, springInk);
}

/// The last of the groups that starts at or before a particle.
std::size_t groupOf(const std::vector<std::size_t>& starts, std::size_t particle) {
    return std::ranges::upper_bound(starts, particle) - starts.begin() - 1;
}

}  // namespace

MechanicsStage::MechanicsStage(Scene draft)
    : GridStage(std::move(draft)), assembly_(scene), extent_(largest(domain.size())) {
    for (const Assembly::Particle& particle : assembly_.particles) {
        start_.particles.emplace_back(particle.position, 0);
        typicalForce_ += particle.mass;
    }
    for (const PlaneSolid& solid : planeOf(scene).solids) {
        start_.poses.push_back(solid.poseAt(0));
        typicalForce_ += solid.body.density.value_or(0) * outlineMomentsOf(solid.shape).area;
    }
    typicalForce_ *= std::max(glm::length(scene.gravity), std::pow(planeScalesOf(scene).speed, 2) / extent_);
}

Posture MechanicsStage::postureIn(const Frame* frame) const {
    Posture posture = start_;
    if (frame == nullptr) return posture;
    const auto take = [](auto& own, const auto& shown) {
        std::copy_n(shown.begin(), std::min(own.size(), shown.size()), own.begin());
    };
    take(posture.particles, frame->particles(pointMassSet).positions);
    take(posture.poses, frame->poses);
    return posture;
}

void MechanicsStage::sketchBehindSolids(const Posture& posture, Sketch& sketch) const {
    for (std::size_t index = 0; index < assembly_.clothStarts.size(); ++index) {
        const Cloth& cloth = mechanismOf(scene).cloths[index];
        const Vec3d color = cloth.properties.color.value_or(clothColor);
        const auto at = [&](int column, int row) {
            return Vec2d(posture.particles[assembly_.clothStarts[index] +
                                           static_cast<std::size_t>(row * cloth.columns + column)]);
        };
        const int squares = (cloth.columns - 1) * (cloth.rows - 1);
        const double restArea = (cloth.max.x - cloth.min.x) * (cloth.max.y - cloth.min.y) / squares;
        for (int i = 0; i < squares; ++i) {
            const int x = i % (cloth.columns - 1);
            const int y = i / (cloth.columns - 1);
            const std::array corners{at(x, y), at(x, y + 1), at(x + 1, y + 1), at(x + 1, y)};
            // A check shows the weave. Where it is gathered or folded over, it is darker.
            const double spread = cross(corners[2] - corners[0], corners[3] - corners[1]) / (2 * restArea);
            const double light = 0.65 + 0.35 * (spread > -0.3 ? std::min(spread, 1.0) : -0.3);
            const Vec4 paint(light * glm::mix(color, Vec3d(1), 0.3 * ((x + y) % 2)), 1);
            sketch.triangle({corners[0], corners[1], corners[2]}, paint);
            sketch.triangle({corners[0], corners[2], corners[3]}, paint);
            const std::array isHem{x == 0, y == cloth.rows - 2, x == cloth.columns - 2, y == 0};
            for (std::size_t k = 0; k < 4; ++k) {
                if (isHem.at(k)) sketch.line(corners.at(k), corners.at((k + 1) % 4), {1}, {0.55 * color, 1});
            }
        }
    }
}

void MechanicsStage::sketchJoint(const Assembly::Joint& joint, const Posture& posture, Sketch& sketch) const {
    const Vec2d to = joint.to.positionIn(posture.particles, posture.poses);
    if (joint.type == ConstraintKind::Rod) {
        sketch.line(joint.from.positionIn(posture.particles, posture.poses), to, {1.6}, rodInk);
    } else if (joint.type == ConstraintKind::Circle) {
        sketch.trace(SphereShape{{to, 0}, glm::distance(to, assembly_.startOf(joint.from))}, {}, {1.4}, guideInk);
    } else if (joint.type == ConstraintKind::Line && joint.direction != Vec2d(0)) {
        const Vec2d reach = 2 * extent_ * glm::normalize(joint.direction);
        sketch.line(to - reach, to + reach, {0.8}, {Vec3(guideInk), 0.5F});
    }
}

Vec3d MechanicsStage::colorOfBead(std::size_t particle) const {
    const Mechanism& parts = mechanismOf(scene);
    if (particle < parts.particles.size()) return parts.particles[particle].properties.color.value_or(particleColor);
    if (assembly_.chainStarts.empty()) return particleColor;  // the frame is of the scene before an edit
    return parts.chains[groupOf(assembly_.chainStarts, particle)].properties.color.value_or(particleColor);
}

void MechanicsStage::sketchTrails(const Frame& frame, Sketch& sketch) const {
    constexpr int parts = 6;
    const ParticleFields& marks = frame.particles(trailSet);
    for (std::size_t to = 1; to < marks.ids.size() && scene.view.trails > 0; ++to) {
        const std::size_t from = to - 1;
        const std::vector<float>& ages = marks.field("age");
        const Vec2d start(marks.positions[from]);
        const Vec2d way = Vec2d(marks.positions[to]) - start;
        const bool hasWrapped = isBounded() && glm::any(glm::greaterThan(glm::abs(way), Vec2d(domain.size()) / 2.0));
        if (marks.ids[from] != marks.ids[to] || hasWrapped) continue;
        // Hermite's cubic, which has the particle's velocity at both marks.
        const double seconds = ages[from] - ages[to];
        const Vec2d leaving = seconds * Vec2d(marks.velocities[from]) - way;
        const Vec2d arriving = seconds * Vec2d(marks.velocities[to]) - way;
        const auto at = [&](double s) { return start + s * way + s * (1 - s) * ((1 - s) * leaving - s * arriving); };
        for (int k = 0; k < parts; ++k) {
            const double share = static_cast<double>(k) / parts;
            const double left = 1 - (ages[from] - seconds * share) / scene.view.trails;
            if (left > 0)
                sketch.line(at(share), at(share + 1.0 / parts), {0.4 + left}, {colorOfBead(marks.ids[to]), 0.7 * left});
        }
    }
}

void MechanicsStage::sketchBeforeSolids(const Posture& posture, const Frame* frame, Sketch& sketch) const {
    const auto positionOf = [&](const Attachment& end) { return end.positionIn(posture.particles, posture.poses); };
    const auto sketchEnds = [&](const auto& link) {
        for (const Attachment& end : {link.from, link.to}) {
            if (end.kind == Attachment::Kind::Ground) sketchPin(positionOf(end), sketch);
            if (end.kind == Attachment::Kind::Solid) sketch.dot(positionOf(end), {3}, rodInk);
        }
    };
    if (frame != nullptr) sketchTrails(*frame, sketch);
    for (const Assembly::Joint& joint : assembly_.joints) sketchJoint(joint, posture, sketch);
    for (const Assembly::LinearSpring& coil : assembly_.linearSprings) {
        sketchCoil(positionOf(coil.from), positionOf(coil.to), coil.length, extent_, sketch);
        sketchEnds(coil);
    }
    for (const Assembly::TorsionSpring& bend : assembly_.torsionSprings) {
        const auto at = [&](int k) { return Vec2d(posture.particles[bend.particles.at(k)]); };
        if (bend.particles[1] < mechanismOf(scene).particles.size()) sketchBend({at(0), at(1), at(2)}, sketch);
    }
    const std::size_t beads =
        assembly_.clothStarts.empty() ? assembly_.particles.size() : assembly_.clothStarts.front();
    for (std::size_t i = 0; i < beads; ++i)
        sketchBead(posture.particles[i], assembly_.particles[i].radius, colorOfBead(i), sketch);
    for (const Assembly::Joint& joint : assembly_.joints) {
        if (joint.type == ConstraintKind::Rod) sketchEnds(joint);
        if (joint.type != ConstraintKind::Pin) continue;
        joint.to.kind == Attachment::Kind::Ground ? sketchPin(positionOf(joint.from), sketch)
                                                  : sketch.dot(positionOf(joint.from), {3}, rodInk);
    }
    if (frame != nullptr) sketchForces(*frame, sketch);
}

void MechanicsStage::sketchForces(const Frame& frame, Sketch& sketch) const {
    if (const std::vector<Vec3>& hand = frame.particles(handSet).positions; hand.size() == 2) {
        sketch.line(Vec2d(hand[0]), Vec2d(hand[1]), {1.4}, handInk);
        sketch.dot(Vec2d(hand[1]), {4}, handInk);
    }
    const std::vector<Vec3>& places = frame.particles(reactionSet).positions;
    for (std::size_t i = 0; i < places.size(); ++i) {
        const Vec2d place(places[i]);
        const Vec2 force = reactionIn(frame, i);
        const double size = glm::length(force) / typicalForce_;
        if (!scene.view.constraintForces || !(size > 0.01)) continue;
        const double length = typicalArrow * extent_ * longestArrow * std::tanh(size / longestArrow);
        sketch.arrow(place, place + length * Vec2d(glm::normalize(force)), {1.2}, forceInk);
    }
}

Attachment MechanicsStage::attachmentAt(const Posture& posture, const Vec2d& point, double reach) const {
    Attachment found{.point = point};
    for (std::size_t i = 0; i < posture.poses.size(); ++i) {
        const Vec2d local = posture.poses[i].toLocal({point, 0});
        const auto covers = [&](const Outline& piece) { return signedDistance(piece, local) < 0; };
        if (std::ranges::any_of(piecesOf(planeOf(scene).solids[i].shape, reach), covers))
            found = {Attachment::Kind::Solid, i, local};
    }
    for (std::size_t i = 0; i < posture.particles.size(); ++i) {
        const double distance = glm::distance(point, Vec2d(posture.particles[i])) - assembly_.particles[i].radius;
        if (distance >= reach) continue;
        reach = distance;
        found = {Attachment::Kind::Particle, i};
    }
    return found;
}

std::string MechanicsStage::objectAt(const Vec2d& point, double reach, const Frame* frame) const {
    const Posture posture = postureIn(frame);
    const Mechanism& parts = mechanismOf(scene);
    if (const Attachment hit = attachmentAt(posture, point, reach); hit.kind == Attachment::Kind::Particle) {
        if (hit.index < parts.particles.size()) return labelOf({}, "particles", hit.index);
        const bool isCloth = !assembly_.clothStarts.empty() && hit.index >= assembly_.clothStarts.front();
        return isCloth ? labelOf({}, "cloths", groupOf(assembly_.clothStarts, hit.index))
                       : labelOf({}, "chains", groupOf(assembly_.chainStarts, hit.index));
    }
    const auto liesOn = [&](const LinkEnd& first, const LinkEnd& second) {
        const auto from = assembly_.find(first);
        const auto to = assembly_.find(second);
        return from && to &&
               signedDistance(StrokeShape{{from->positionIn(posture.particles, posture.poses),
                                           to->positionIn(posture.particles, posture.poses)},
                                          reach},
                              point) < 0;
    };
    for (std::size_t i = 0; i < parts.springs.size(); ++i) {
        if (liesOn(parts.springs[i].from, parts.springs[i].to)) return labelOf({}, "springs", i);
    }
    for (std::size_t i = 0; i < parts.constraints.size(); ++i) {
        const Constraint& one = parts.constraints[i];
        if (liesOn(one.from, one.type == ConstraintKind::Rod ? one.to : one.from)) return labelOf({}, "constraints", i);
    }
    return GridStage::objectAt(point, reach, frame);
}

Vec2d MechanicsStage::placeOf(const Probe& probe, const Posture& posture) const {
    const std::optional<Attachment> object = assembly_.find(probedEndOf(probe, scene));
    return object ? object->positionIn(posture.particles, posture.poses) : GridStage::placeOf(probe, posture);
}

}  // namespace spindrift::mechanics
