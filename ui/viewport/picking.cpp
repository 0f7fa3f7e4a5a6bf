#include "ui/viewport/picking.h"

#include <QLineF>

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/intersect.hpp>

#include "core/geometry/mesh/mesh.h"

namespace spindrift::inline viewport {
namespace {

constexpr double markerReach = 9;  // pixels
constexpr double strandReach = 5;

Bounds boundsOf(const PropFigure& figure) {
    Bounds bounds;
    for (const Vec3& corner : figure.corners) bounds.include(figure.origin + Vec3d(corner));
    return bounds;
}

/// Infinite if it misses.
double distanceTo(const PropFigure& figure, const Bounds& bounds, const Ray& ray) {
    const double size = glm::length(bounds.size());
    if (figure.mesh) {
        const Vec3d beyond = ray.at(glm::distance(ray.origin, bounds.center()) + size);
        const auto contact = figure.mesh->tree().firstCrossing(ray.origin, beyond);
        return contact ? glm::distance(ray.origin, contact->point) : infinity;
    }
    double nearest = infinity;
    for (std::size_t i = 0; i + 2 < figure.corners.size(); i += 3) {
        glm::dvec2 within;
        double distance = 0;
        const auto corner = [&](std::size_t k) { return figure.origin + Vec3d(figure.corners[i + k]); };
        if (glm::intersectRayTriangle(ray.origin, ray.direction, corner(0), corner(1), corner(2), within, distance) &&
            distance > 0)
            nearest = std::min(nearest, distance);
    }
    return nearest;
}

/// Along the ray, to where it comes within a few pixels of a path; infinite if it does not.
double distanceTo(const std::vector<Vec3d>& path, const Ray& ray, const Projector& projector) {
    double nearest = infinity;
    const auto across = [&](const Vec3d& vector) { return vector - glm::dot(vector, ray.direction) * ray.direction; };
    for (std::size_t k = 1; k < path.size(); ++k) {
        const Vec3d start = across(path[k - 1] - ray.origin);
        const Vec3d span = across(path[k] - path[k - 1]);
        const double share = std::clamp(-glm::dot(start, span) / (glm::dot(span, span) + 1e-300), 0.0, 1.0);
        const Vec3d point = glm::mix(path[k - 1], path[k], share);
        if (projector.isAhead(point) &&
            glm::length(start + share * span) < strandReach * projector.metresPerPixel(point))
            nearest = std::min(nearest, glm::distance(point, ray.origin));
    }
    return nearest;
}

}  // namespace

std::string objectAt(const QPointF& pixel, const Projector& projector, const Stage& stage, const Frame* frame) {
    if (stage.plane) {
        const double reach = markerReach / 2 * projector.metresPerPixel(Vec3d(0));
        return stage.plane->objectAt(projector.beside(Vec3d(0), pixel), reach, frame);
    }
    struct Hit {
        double size, distance;
        const std::string* owner;
    };
    std::vector<Hit> hits;
    double firstOpaque = infinity;
    const Ray ray = projector.rayAt(pixel);
    for (const Prop& prop : stage.props) {
        if (prop.role == PropRole::StandIn && frame != nullptr) continue;
        const Pose pose = frame != nullptr ? prop.poseAmong(frame->poses) : prop.pose;
        const Bounds bounds = boundsOf(*prop.figure);
        if (bounds.empty()) continue;
        if (prop.role == PropRole::Marker) {
            const Vec3d center = pose.toWorld(bounds.center());
            if (projector.isAhead(center) && QLineF(pixel, projector.pixelOf(center)).length() < markerReach)
                return prop.owner;
            continue;
        }
        const double distance =
            distanceTo(*prop.figure, bounds, {pose.toLocal(ray.origin), ray.direction * pose.rotation});
        if (distance < infinity) hits.push_back({glm::length(bounds.size()), distance, &prop.owner});
        if (prop.paint.a >= 1) firstOpaque = std::min(firstOpaque, distance);
    }
    for (const Strand& strand : stage.strands) {
        const double distance = distanceTo(strand.pathIn(frame), ray, projector);
        if (distance < infinity) hits.push_back({strand.radius, distance, &strand.owner});
    }
    std::erase_if(hits, [&](const Hit& hit) { return hit.distance > firstOpaque; });
    return hits.empty() ? std::string() : *std::ranges::min(hits, {}, &Hit::size).owner;
}

std::optional<SolidSpot> solidAlong(const Ray& ray, const Stage& stage, const Frame* frame) {
    const double beyond = glm::distance(ray.origin, stage.framed.center()) + glm::length(stage.framed.size());
    std::optional<SolidSpot> found;
    double best = infinity;
    for (const Prop& prop : stage.props) {
        if (!prop.solid || !prop.owner.starts_with("solids")) continue;
        const Pose pose = frame != nullptr ? prop.poseAmong(frame->poses) : prop.pose;
        const bool isOpaque = prop.paint.a >= 1;
        const Ray cast = isOpaque ? ray : Ray{ray.at(beyond), -ray.direction};
        const double distance = distanceTo(*prop.figure, boundsOf(*prop.figure),
                                           {pose.toLocal(cast.origin), cast.direction * pose.rotation});
        const double rank = isOpaque ? distance : beyond + distance;
        if (rank >= best) continue;
        best = rank;
        found = {*prop.solid, pose.toLocal(cast.at(distance)), cast.at(distance)};
    }
    return found;
}

std::optional<Vec3d> waterAlong(const Ray& ray, const Frame& frame) {
    double nearest = infinity;
    for (const Vec3& position : frame.particles().positions) {
        const Vec3d offset = Vec3d(position) - ray.origin;
        const double along = glm::dot(offset, ray.direction);
        if (along > 0 && glm::dot(offset, offset) - along * along < frame.spacing * frame.spacing)
            nearest = std::min(nearest, along);
    }
    return nearest < infinity ? std::optional(ray.at(nearest)) : std::nullopt;
}

}  // namespace spindrift::inline viewport
