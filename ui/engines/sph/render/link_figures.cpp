#include "ui/engines/sph/render/link_figures.h"

#include <numbers>

#include "core/sph/sph_descriptor.h"

namespace spindrift::sph {
namespace {

// Linear colours.
constexpr Vec3 steelPaint(0.10F, 0.115F, 0.14F);
constexpr Vec3 hempPaint(0.85F, 0.62F, 0.16F);
constexpr Vec3 springPaint(0.05F, 0.36F, 0.16F);

constexpr double strandShare = 0.0035;  // its radius, of the scene's size

Vec3d placeIn(const Mounting& end, const Frame* frame) {
    const bool isPosed = frame != nullptr && end.solid && *end.solid < frame->poses.size();
    return isPosed ? frame->poses[*end.solid].toWorld(end.local) : end.start;
}

std::vector<Vec3d> coilBetween(const Vec3d& from, const Vec3d& to, double radius) {
    constexpr int turns = 8;
    constexpr int parts = 10 * turns;
    constexpr double lead = 0.12;  // of the length, that is straight at each end
    const glm::dmat3 axes = axesAlong(to - from);
    std::vector<Vec3d> path{from, glm::mix(from, to, lead)};
    for (int k = 0; k <= parts; ++k) {
        const double share = static_cast<double>(k) / parts;
        const double angle = 2 * std::numbers::pi * turns * share;
        path.push_back(glm::mix(from, to, lead + (1 - 2 * lead) * share) +
                       radius * (std::cos(angle) * axes[0] + std::sin(angle) * axes[1]));
    }
    path.insert(path.end(), {glm::mix(from, to, 1 - lead), to});
    return path;
}

/// A rope with no mass has no shape of its own. A parabola of about its length shows that it is slack.
std::vector<Vec3d> sagBetween(const Vec3d& from, const Vec3d& to, double length, double floor) {
    constexpr int parts = 20;
    const double span = glm::distance(from, to);
    const double slack = std::max(length - span, 0.0);
    const double sag = std::sqrt(3 * span * slack / 8 + slack * slack / 4);
    const Vec3d down = -axesAlong(to - from)[1];
    std::vector<Vec3d> path;
    for (int k = 0; k <= parts; ++k) {
        const double share = static_cast<double>(k) / parts;
        Vec3d& point = path.emplace_back(glm::mix(from, to, share) + 4 * share * (1 - share) * sag * down);
        point.y = std::max(point.y, std::min({floor, from.y, to.y}));
    }
    return path;
}

Strand strandOf(const Link& link, const std::array<Mounting, 2>& ends, std::size_t firstNode, const Stage& stage) {
    const double radius = strandShare * largest(stage.framed.size());
    const double length = link.length.value_or(glm::distance(ends[0].start, ends[1].start));
    const auto pathIn = [=, type = link.type, hangs = link.hangs(),
                         floor = stage.scales.content.min.y](const Frame* frame) {
        const Vec3d from = placeIn(ends[0], frame);
        const Vec3d to = placeIn(ends[1], frame);
        if (type == LinkKind::Spring) return coilBetween(from, to, 5 * radius);
        if (type == LinkKind::Rod) return std::vector{from, to};
        const std::span<const Vec3> nodes =
            frame != nullptr ? frame->particles(nodeSet).positions : std::span<const Vec3>();
        if (!hangs || nodes.size() < firstNode + nodesInRope) return sagBetween(from, to, length, floor);
        std::vector path{from};
        std::ranges::copy(nodes.subspan(firstNode, nodesInRope), std::back_inserter(path));
        path.push_back(to);
        return path;
    };
    if (link.type == LinkKind::Spring) return {pathIn, 0.7 * radius, springPaint};
    return {pathIn, radius, link.type == LinkKind::Rope && !link.hangs() ? hempPaint : steelPaint};
}

/// From the joint's point: an axle that stands out of its object on both sides, or a rail as long as its travel.
Shape shapeOfJoint(const Link& joint, const Vec3d& point, const Solid& object, double radius) {
    if (!joint.hasAxis()) return SphereShape{Vec3d(0), 3 * radius};
    const glm::dmat3 axes = axesAlong(joint.axis);
    const Bounds box = boundsOf(object.shape, Pose{axes, point}.inverse().after(object.poseAt(0)));
    Vec2d reach(std::min(box.min.z, 0.0) - 4 * radius, std::max(box.max.z, 0.0) + 4 * radius);
    if (joint.type == LinkKind::Hinge) return CylinderShape{reach.x * axes[2], reach.y * axes[2], 2 * radius};
    reach += joint.limits ? Vec2d(*joint.limits) : box.size().z * Vec2d(-1, 1);
    return CylinderShape{reach.x * axes[2], reach.y * axes[2], radius};
}

/// It stays with the solid that holds it.
Prop fittingOf(const Shape& shape, const Mounting& mounting, const Scene& scene) {
    auto figure = std::make_shared<PropFigure>(figureOf(shape));
    const Pose pose = mounting.solid ? sphOf(scene).solids[*mounting.solid].poseAt(0) : Pose{};
    const glm::mat3 toSolid = glm::transpose(pose.rotation);
    figure->origin = mounting.local + figure->origin * pose.rotation;
    for (Vec3& corner : figure->corners) corner = toSolid * corner;
    for (Vec3& normal : figure->normals) normal = toSolid * normal;
    return {.figure = figure, .paint = Vec4(steelPaint, 1), .ink = Vec4(0), .pose = pose, .solid = mounting.solid};
}

}  // namespace

void addLinkFigures(const Scene& scene, Stage& stage) {
    const double radius = strandShare * largest(stage.framed.size());
    const std::vector<Solid>& solids = sphOf(scene).solids;
    std::size_t nodes = 0;
    const auto add = [&](const Link& link, const std::string& owner) {
        const auto ends = mountingsOf(link, solids);
        if (!ends) return;
        const auto& [from, to] = *ends;
        if (link.isJoint()) {
            if (!to.solid) return;
            stage.props.emplace_back(fittingOf(shapeOfJoint(link, to.start, solids[*to.solid], radius), from, scene))
                .owner = owner;
            return;
        }
        stage.strands.emplace_back(strandOf(link, *ends, nodes, stage)).owner = owner;
        if (link.hangs()) nodes += nodesInRope;
        for (const Mounting& end : *ends)
            stage.props.emplace_back(fittingOf(SphereShape{Vec3d(0), 2 * radius}, end, scene)).owner = owner;
    };
    for (std::size_t i = 0; const Link& link : sphOf(scene).springs) add(link, labelOf({}, "springs", i++));
    for (std::size_t i = 0; const Link& link : sphOf(scene).constraints) add(link, labelOf({}, "constraints", i++));
}

}  // namespace spindrift::sph
