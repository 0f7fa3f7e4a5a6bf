#include "ui/render/mechanism_figure.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/geometry/outline_moments.h"
#include "core/scene/plane_grid.h"

namespace spindrift {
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
    const Vec2d aside = width * leftOf(glm::normalize(to - from));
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
        sketch.line(places[1] + turnedBy(arm, k * step), places[1] + turnedBy(arm, (k + 1) * step), {1}, springInk);
}

/// The last of the groups that starts at or before a particle.
std::size_t groupOf(const std::vector<std::size_t>& starts, std::size_t particle) {
    return std::ranges::upper_bound(starts, particle) - starts.begin() - 1;
}

}  // namespace

MechanismFigure::MechanismFigure(const Scene& scene)
    : assembly_(scene),
      particleFollows_(assembly_.particles.size(), true),
      solidFollows_(scene.plane.solids.size(), true),
      extent_(largest(planeGridOf(scene).bounds().size())) {
    for (const Assembly::Particle& particle : assembly_.particles) {
        start_.particles.emplace_back(particle.position, 0);
        typicalForce_ += particle.mass;
    }
    for (const PlaneSolid& solid : scene.plane.solids) {
        start_.poses.push_back(solid.poseAt(0));
        typicalForce_ += solid.body.density.value_or(0) * outlineMomentsOf(solid.shape).area;
    }
    typicalForce_ *= std::max(glm::length(scene.gravity), std::pow(planeScalesOf(scene).speed, 2) / extent_);
}

void MechanismFigure::follow(const Scene& scene, const Scene& running) {
    const Assembly old(running);
    for (std::size_t i = 0; i < particleFollows_.size(); ++i)
        particleFollows_[i] = i < old.particles.size() && old.particles[i].position == assembly_.particles[i].position;
    for (std::size_t i = 0; i < solidFollows_.size(); ++i)
        solidFollows_[i] =
            i < running.plane.solids.size() && running.plane.solids[i].placement == scene.plane.solids[i].placement;
}

Posture MechanismFigure::postureIn(const Frame* frame) const {
    Posture posture = start_;
    if (frame == nullptr || !frame->pointMasses) return posture;
    const auto take = [](auto& own, const auto& shown, const std::vector<bool>& follows) {
        for (std::size_t i = 0; i < std::min(own.size(), shown.size()); ++i) {
            if (follows[i]) own[i] = shown[i];
        }
    };
    take(posture.particles, frame->pointMasses->positions, particleFollows_);
    take(posture.poses, frame->poses, solidFollows_);
    return posture;
}

void MechanismFigure::sketchCloths(const Scene& scene, const Posture& posture, Sketch& sketch) const {
    for (std::size_t index = 0; index < assembly_.clothStarts.size(); ++index) {
        const Cloth& cloth = scene.mechanism.cloths[index];
        const Vec3d color = cloth.grain.color.value_or(clothColor);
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

void MechanismFigure::sketchTie(const Assembly::Tie& tie, const Posture& posture, Sketch& sketch) const {
    const Vec2d to = tie.to.placeIn(posture.particles, posture.poses);
    if (tie.type == ConstraintKind::Rod) {
        sketch.line(tie.from.placeIn(posture.particles, posture.poses), to, {1.6}, rodInk);
    } else if (tie.type == ConstraintKind::Circle) {
        sketch.trace(SphereShape{{to, 0}, glm::distance(to, assembly_.startOf(tie.from))}, {}, {1.4}, guideInk);
    } else if (tie.type == ConstraintKind::Line && tie.direction != Vec2d(0)) {
        const Vec2d reach = 2 * extent_ * glm::normalize(tie.direction);
        sketch.line(to - reach, to + reach, {0.8}, {Vec3(guideInk), 0.5F});
    }
}

void MechanismFigure::sketchLinks(const Scene& scene, const Posture& posture, Sketch& sketch) const {
    const auto placeOf = [&](const Attachment& end) { return end.placeIn(posture.particles, posture.poses); };
    const auto sketchEnds = [&](const auto& link) {
        for (const Attachment& end : {link.from, link.to}) {
            if (end.kind == Attachment::Kind::Ground) sketchPin(placeOf(end), sketch);
            if (end.kind == Attachment::Kind::Solid) sketch.dot(placeOf(end), {3}, rodInk);
        }
    };
    for (const Assembly::Tie& tie : assembly_.ties) sketchTie(tie, posture, sketch);
    for (const Assembly::Coil& coil : assembly_.coils) {
        sketchCoil(placeOf(coil.from), placeOf(coil.to), coil.length, extent_, sketch);
        sketchEnds(coil);
    }
    for (const Assembly::Bend& bend : assembly_.bends) {
        const auto at = [&](int k) { return Vec2d(posture.particles[bend.particles.at(k)]); };
        if (bend.particles[1] < scene.mechanism.particles.size()) sketchBend({at(0), at(1), at(2)}, sketch);
    }
    const std::size_t beads =
        assembly_.clothStarts.empty() ? assembly_.particles.size() : assembly_.clothStarts.front();
    for (std::size_t i = 0; i < beads; ++i) {
        const Mechanism& parts = scene.mechanism;
        const Grain& grain = i < parts.particles.size() ? parts.particles[i].grain
                                                        : parts.chains[groupOf(assembly_.chainStarts, i)].grain;
        sketchBead(posture.particles[i], assembly_.particles[i].radius, grain.color.value_or(particleColor), sketch);
    }
    for (const Assembly::Tie& tie : assembly_.ties) {
        if (tie.type == ConstraintKind::Rod) sketchEnds(tie);
        if (tie.type != ConstraintKind::Pin) continue;
        tie.to.kind == Attachment::Kind::Ground ? sketchPin(placeOf(tie.from), sketch)
                                                : sketch.dot(placeOf(tie.from), {3}, rodInk);
    }
}

void MechanismFigure::sketchForces(const Scene& scene, const Frame& frame, Sketch& sketch) const {
    if (frame.hand.size() == 2) {
        sketch.line(frame.hand[0], frame.hand[1], {1.4}, handInk);
        sketch.dot(frame.hand[1], {4}, handInk);
    }
    for (const Reaction& reaction : frame.reactions) {
        const double size = glm::length(reaction.force) / typicalForce_;
        if (!scene.view.constraintForces || !(size > 0.01)) continue;
        const double length = typicalArrow * extent_ * longestArrow * std::tanh(size / longestArrow);
        sketch.arrow(reaction.place, Vec2d(reaction.place) + length * Vec2d(glm::normalize(reaction.force)), {1.2},
                     forceInk);
    }
}

Attachment MechanismFigure::attachmentAt(const Scene& scene, const Posture& posture, const Vec2d& point,
                                         double reach) const {
    Attachment found{.point = point};
    for (std::size_t i = 0; i < posture.poses.size(); ++i) {
        const Vec2d local = posture.poses[i].toLocal({point, 0});
        const auto covers = [&](const Outline& piece) { return signedDistance(piece, local) < 0; };
        if (std::ranges::any_of(piecesOf(scene.plane.solids[i].shape, reach), covers))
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

std::string MechanismFigure::objectAt(const Scene& scene, const Posture& posture, const Vec2d& point,
                                      double reach) const {
    const Mechanism& parts = scene.mechanism;
    if (const Attachment hit = attachmentAt(scene, posture, point, reach); hit.kind == Attachment::Kind::Particle) {
        if (hit.index < parts.particles.size()) return labelOf({}, "particles", hit.index);
        const bool isCloth = !assembly_.clothStarts.empty() && hit.index >= assembly_.clothStarts.front();
        return isCloth ? labelOf({}, "cloths", groupOf(assembly_.clothStarts, hit.index))
                       : labelOf({}, "chains", groupOf(assembly_.chainStarts, hit.index));
    }
    const auto liesOn = [&](const LinkEnd& first, const LinkEnd& second) {
        const auto from = assembly_.find(first);
        const auto to = assembly_.find(second);
        return from && to &&
               signedDistance(StrokeShape{{from->placeIn(posture.particles, posture.poses),
                                           to->placeIn(posture.particles, posture.poses)},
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
    return {};
}

}  // namespace spindrift
