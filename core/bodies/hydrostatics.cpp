#include "core/bodies/hydrostatics.h"

#include <algorithm>
#include <cmath>
#include <glm/mat2x2.hpp>
#include <map>
#include <numeric>

#include "core/geometry/mesh/tessellation.h"

// The hull's frame has z upwards, and its origin at the centre of mass.
namespace spindrift::inline bodies {
namespace {

/// Integrals over the columns that stand on the wetted faces and reach up to the level, by Gauss's theorem.
struct Displacement {
    double volume = 0;
    Vec3d moment{0};  // of the volume
    double area = 0;  // of the waterplane
    Vec2d areaMoment{0};
    glm::dmat2 areaInertia{0};

    /// The middles of the edges integrate a quadratic exactly.
    void add(const TriangleMesh::Corners& corners, double level) {
        const double weight = -areaVectorOf(corners).z / 6;
        for (std::size_t k = 0; k < corners.size(); ++k) {
            const Vec3d point = (corners.at(k) + corners.at((k + 1) % corners.size())) / 2.0;
            const Vec2d place(point);
            const double column = weight * (level - point.z);
            volume += column;
            moment += column * Vec3d(place, (level + point.z) / 2);
            area += weight;
            areaMoment += weight * place;
            areaInertia += weight * glm::outerProduct(place, place);
        }
    }
    void operator+=(const Displacement& other) {
        volume += other.volume;
        moment += other.moment;
        area += other.area;
        areaMoment += other.areaMoment;
        areaInertia += other.areaInertia;
    }
};

void addWettedPart(const TriangleMesh::Corners& corners, double level, Displacement& sum) {
    std::vector<Vec3d> wet;
    for (std::size_t k = 0; k < corners.size(); ++k) {
        const Vec3d& from = corners.at(k);
        const Vec3d& to = corners.at((k + 1) % corners.size());
        if (from.z < level) wet.push_back(from);
        if ((from.z < level) != (to.z < level)) wet.push_back(glm::mix(from, to, (level - from.z) / (to.z - from.z)));
    }
    for (std::size_t k = 2; k < wet.size(); ++k) sum.add({wet[0], wet[k - 1], wet[k]}, level);
}

/// The faces below the level fall into connected parts. One that encloses a negative volume is the inside of a hold.
Displacement displacementOf(const TriangleMesh& hull, double level) {
    std::vector<std::uint32_t> leaders(hull.vertices.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](std::uint32_t vertex) {
        while (leaders[vertex] != vertex) vertex = leaders[vertex] = leaders[leaders[vertex]];
        return vertex;
    };
    const auto isWet = [&](std::uint32_t vertex) { return hull.vertices[vertex].z < level; };
    for (const TriangleMesh::Triangle& triangle : hull.triangles) {
        const auto* const first = std::ranges::find_if(triangle, isWet);
        for (const std::uint32_t vertex : triangle) {
            if (isWet(vertex)) leaders[leaderOf(vertex)] = leaderOf(*first);
        }
    }
    std::map<std::uint32_t, Displacement> parts;
    for (const TriangleMesh::Triangle& triangle : hull.triangles) {
        const auto* const first = std::ranges::find_if(triangle, isWet);
        if (first != triangle.end()) addWettedPart(hull.cornersOf(triangle), level, parts[leaderOf(*first)]);
    }
    Displacement outside;
    for (const auto& [leader, part] : parts) {
        if (part.volume > 0) outside += part;
    }
    return outside;
}

}  // namespace

std::optional<Flotation> flotationOf(const Solid& solid, double liquidDensity, const Vec3d& up) {
    constexpr int trials = 64;  // from the keel up, since the volume drops when a hold floods
    constexpr int halvings = 24;
    TriangleMesh hull = welded(tessellate(solid.shape));
    const glm::dmat3 toUpright = glm::transpose(axesAlong(up)) * solid.placement.pose().rotation;
    const Vec3d center = centerOfMassOf(solid);
    for (Vec3d& vertex : hull.vertices) vertex = toUpright * (vertex - center);
    const Bounds box = boundsOf(hull);
    const auto levelAt = [&](int trial) { return box.min.z + box.size().z * trial / trials; };
    const double needed = massOf(solid) / liquidDensity;

    int trial = 1;
    while (trial <= trials && displacementOf(hull, levelAt(trial)).volume < needed) ++trial;
    if (trial > trials) return std::nullopt;
    double low = levelAt(trial - 1);
    double level = levelAt(trial);
    for (int k = 0; k < halvings; ++k) {
        const double middle = (low + level) / 2;
        (displacementOf(hull, middle).volume < needed ? low : level) = middle;
    }

    // GM = KB - KG + I / V, with I the waterplane's second moment about a principal axis through its centre.
    const Displacement found = displacementOf(hull, level);
    const Vec3d buoyancy = found.moment / found.volume;
    const glm::dmat2 radii =
        (found.areaInertia - glm::outerProduct(found.areaMoment, found.areaMoment) / found.area) / found.volume;
    const double mean = buoyancy.z + (radii[0].x + radii[1].y) / 2;
    const double spread = std::hypot((radii[0].x - radii[1].y) / 2, radii[0].y);
    return Flotation{level - box.min.z, mean - spread, mean + spread, glm::length(Vec2d(buoyancy))};
}

}  // namespace spindrift::inline bodies
