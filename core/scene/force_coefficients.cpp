#include "core/scene/force_coefficients.h"

#include "core/geometry/obstacle.h"
#include "core/scene/engine_descriptor.h"
#include "core/scene/probe_columns.h"

namespace spindrift::inline scene {
namespace {

constexpr int raysAcross = 200;

/// The box around a solid in axes whose first is the drag's and whose second the lift's, cut to a level stream's
/// heights.
Bounds inStream(Bounds box, const glm::dmat3& axes, const Stream& stream) {
    if (std::abs(axes[1].y) < 1 - 1e-9) return box;
    const double first = axes[1].y * stream.bottom;
    const double second = axes[1].y * stream.top;
    box.min.y = std::max(box.min.y, std::min(first, second));
    box.max.y = std::min(box.max.y, std::max(first, second));
    return box;
}

/// The area of its shadow, from the share of parallel rays that hit it.
double frontalAreaOf(const Shape& shape, const Pose& pose, const Bounds& box) {
    const Vec3d size = box.size();
    if (size.y <= 0 || size.z <= 0) return 0;
    const Obstacle obstacle(shape, 0);
    const double margin = largest(size);
    int hits = 0;
    for (int row = 0; row < raysAcross; ++row) {
        for (int column = 0; column < raysAcross; ++column) {
            const Vec3d front = box.min + size * Vec3d(0, row + 0.5, column + 0.5) / double{raysAcross};
            const Vec3d from = pose.toLocal(front - Vec3d(margin, 0, 0));
            if (obstacle.firstContact(from, pose.toLocal(front + Vec3d(size.x + margin, 0, 0)))) ++hits;
        }
    }
    return size.y * size.z * hits / (raysAcross * raysAcross);
}

double frontalSizeOf(const SolidView& solid, const glm::dmat3& axes, const Stream& stream) {
    if (const auto* airfoil = std::get_if<AirfoilShape>(solid.outline)) return airfoil->chord;
    const Pose pose = Pose{axes}.inverse().after(solid.poseAt(0));
    if (solid.outline != nullptr) return std::max(inStream(extentOf(*solid.outline, pose), axes, stream).size().y, 0.0);
    const Shape& shape = solid.spatial->shape;
    return frontalAreaOf(shape, pose, inStream(boundsOf(shape, pose), axes, stream));
}

}  // namespace

Vec3d ForceReference::coefficientsOf(const Vec3d& force) const {
    const double unit = density * speed * speed * size / 2;
    return unit > 0 ? force * axes / unit : Vec3d(0);
}

void ForceReference::read(const Probe& probe, const Vec3d& force, std::vector<double>& values) const {
    const int axis = probe.component == ForceComponent::Drag ? 0 : 1;
    values.push_back(glm::dot(force, axes[axis]));
    if (probe.hasCoefficients()) values.push_back(coefficientsOf(force)[axis]);
}

ForceReference forceReferenceOf(const Probe& probe, const Scene& scene) {
    const Stream stream = scene.engine->stream(scene);
    const double streamSpeed = glm::length(stream.velocity);
    const Vec3d drag = glm::normalize(probe.direction.value_or(streamSpeed > 0 ? stream.velocity : Vec3d(1, 0, 0)));
    const Vec3d lift = scene.isFlat() ? Vec3d(leftPerp(drag), 0) : axesAlong(drag)[1];
    ForceReference reference{{drag, lift, glm::cross(drag, lift)},
                             probe.referenceSpeed.value_or(streamSpeed),
                             probe.referenceSize.value_or(0),
                             materialOf(scene).density};
    if (const std::optional<std::size_t> solid = solidOf(probe, scene); solid && !probe.referenceSize)
        reference.size = frontalSizeOf(scene.engine->solids(scene)[*solid], reference.axes, stream);
    return reference;
}

}  // namespace spindrift::inline scene
