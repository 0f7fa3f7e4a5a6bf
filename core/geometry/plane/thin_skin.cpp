#include "core/geometry/plane/thin_skin.h"

#include <algorithm>
#include <cmath>

namespace spindrift::inline geometry {
namespace {

constexpr double beadPitch = 0.5;    // cells
constexpr double areaPitch = 0.125;  // cells between the points that measure the excess
constexpr double parallel = 0.95;    // the cosine between two faces of a wall

struct RimSample {
    Vec2d point, normal;
    std::optional<Vec2d> middle;  // of the wall, if it is thin here
};

/// Anticlockwise; none for the other outlines.
std::vector<Vec2d> ringOf(const Outline& outline) {
    if (const auto* box = std::get_if<BoxShape>(&outline)) return cornersOf({box->min, box->max}).points;
    if (const auto* airfoil = std::get_if<AirfoilShape>(&outline)) return airfoil->polygon().points;
    const auto* polygon = std::get_if<PolygonShape>(&outline);
    if (polygon == nullptr) return {};
    std::vector<Vec2d> ring = polygon->points;
    if (signedAreaOf(*polygon) < 0) std::ranges::reverse(ring);
    return ring;
}

/// How far behind a point of the rim the opposite face is; infinite if there is none.
double wallThicknessAt(const std::vector<Vec2d>& ring, const Vec2d& point, const Vec2d& normal) {
    double thickness = infinity;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2d edge = ring[(i + 1) % ring.size()] - ring[i];
        const double facing = cross(edge, normal);
        if (facing <= parallel * glm::length(edge)) continue;
        const double depth = cross(edge, point - ring[i]) / facing;
        const double share = cross(point - ring[i], normal) / facing;
        if (depth > 0 && share >= 0 && share <= 1) thickness = std::min(thickness, depth);
    }
    return thickness;
}

std::vector<RimSample> samplesOf(const std::vector<Vec2d>& ring, double spacing) {
    std::vector<RimSample> samples;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2d edge = ring[(i + 1) % ring.size()] - ring[i];
        const double count = std::ceil(glm::length(edge) / (beadPitch * spacing));
        for (int k = 0; k < count; ++k) {
            RimSample sample{ring[i] + (k + 0.5) / count * edge, -leftPerp(glm::normalize(edge))};
            const double thickness = wallThicknessAt(ring, sample.point, sample.normal);
            if (thickness < 2 * thinnestRadius * spacing) sample.middle = sample.point - thickness / 2 * sample.normal;
            samples.push_back(sample);
        }
    }
    return samples;
}

/// Each point of a fine lattice counts for the sample that is nearest to it.
ThinSkin::Excess excessAt(const RimSample& own, const std::vector<RimSample>& all, const Outline& outline,
                          double spacing) {
    const double radius = thinnestRadius * spacing;
    const double pitch = areaPitch * spacing;
    std::vector<const RimSample*> near;
    for (const RimSample& sample : all) {
        if (glm::distance(sample.point, own.point) < 4 * radius) near.push_back(&sample);
    }
    ThinSkin::Excess excess{Vec2d(0), 0, own.middle.value_or(own.point) + 2 * radius * own.normal};
    if (std::ranges::none_of(near, [](const RimSample* sample) { return sample->middle.has_value(); })) return excess;
    const int reach = static_cast<int>(thinnestRadius / areaPitch) + 2;
    for (int row = -reach; row <= reach; ++row) {
        for (int column = -reach; column <= reach; ++column) {
            const Vec2d point = pitch * (glm::floor(own.point / pitch) + Vec2d(column, row) + 0.5);
            const auto distanceTo = [&](const RimSample* sample) { return glm::distance(sample->point, point); };
            const auto covers = [&](const RimSample* sample) {
                return sample->middle && glm::distance(*sample->middle, point) < radius;
            };
            if (std::ranges::min(near, {}, distanceTo) != &own || std::ranges::none_of(near, covers)) continue;
            const double area = pitch * pitch * std::clamp(0.5 + signedDistance(outline, point) / pitch, 0.0, 1.0);
            excess.area += area;
            excess.center += area * point;
        }
    }
    if (excess.area > 0) excess.center /= excess.area;
    return excess;
}

}  // namespace

ThinSkin thinSkinOf(const Outline& outline, double spacing) {
    const std::vector<RimSample> samples = samplesOf(ringOf(outline), spacing);
    ThinSkin skin;
    for (const RimSample& sample : samples) {
        if (sample.middle) skin.beads.push_back({{*sample.middle, 0}, thinnestRadius * spacing});
    }
    if (skin.beads.empty()) return skin;
    for (const RimSample& sample : samples) {
        if (const ThinSkin::Excess excess = excessAt(sample, samples, outline, spacing); excess.area > 0)
            skin.excess.push_back(excess);
    }
    return skin;
}

}  // namespace spindrift::inline geometry
