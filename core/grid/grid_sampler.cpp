#include "core/grid/grid_sampler.h"

#include <utility>

#include "core/grid/flow/grid_forces.h"
#include "core/scene/force_coefficients.h"
#include "core/scene/probe_columns.h"

namespace spindrift::grid {

bool GridSampler::isWet(const Vec2& position) const {
    const Vec2 inside = glm::clamp(setup_.wrapped(position), Vec2(0), Vec2(setup_.cells.size));
    return glm::distance(inside, setup_.wrapped(position)) <= 1 &&
           (liquid_ == nullptr || liquid_->sample(position - cellMiddle) >= surfaceLevel);
}

std::optional<double> GridSampler::fit(const Grid& values, const Vec2& position) const {
    constexpr double reach = 2;  // cells
    if (!isWet(position)) return std::nullopt;
    const Vec2 inside = setup_.wrapped(position);
    glm::dmat3 normal(0);
    Vec3d moments(0);
    const Node first(glm::floor(inside - 1.5F));
    walkNodes(first, first + 4, [&](const Node& node) {
        const Node cell = setup_.cells.wrapped(node);
        if (!setup_.cells.contains(cell) || !flow_.system().isUnknown(cell) || flow_.solids().distanceOfCell(cell) <= 0)
            return;
        const Vec2d arm = Vec2(node) + cellMiddle - inside;
        const double weight = std::pow(std::max(1 - glm::length(arm) / reach, 0.0), 3);
        normal += weight * glm::outerProduct(Vec3d(1, arm), Vec3d(1, arm));
        moments += weight * values[cell] * Vec3d(1, arm);
    });
    if (normal[0][0] == 0) return std::nullopt;
    // Where the cells lie on one line, this chooses the plane that is level across it.
    for (int axis = 1; axis < 3; ++axis) normal[axis][axis] += 1e-5 * normal[0][0];
    return (glm::inverse(normal) * moments).x;
}

double GridSampler::surfaceAbove(const Vec2d& point) const {
    const Vec2 foot = setup_.grid.toCells(point);
    const double top = setup_.grid.bounds().max.y;
    if (!isWet(foot)) return point.y;
    if (liquid_ == nullptr) return top;
    const auto shareAt = [&](float y) { return liquid_->sample(Vec2(foot.x, y) - cellMiddle); };
    for (int row = std::max(0, static_cast<int>(std::ceil(foot.y - 0.5F))); row < setup_.cells.size.y; ++row) {
        const float y = static_cast<float>(row) + 0.5F;
        if (shareAt(y) >= surfaceLevel) continue;
        return setup_.grid.toMetres({0, y - surfaceBetween(shareAt(y), shareAt(y - 1))}).y;
    }
    return top;
}

float GridSampler::fluidShareAt(const Vec2& position) const {
    return liquid_ == nullptr ? 1 : liquid_->sample(position - cellMiddle);
}

/// The faces' own fluxes are interpolated, which the pressure has made free of divergence. So a whole channel has the
/// same flow at every section, also where solids cut the cells.
double GridSampler::flowAcross(const Vec2d& from, const Vec2d& to, const SolidState& carrier) const {
    constexpr double samplesPerCell = 8;
    const Vec2d start = setup_.grid.toCells(from);
    const Vec2d span = (to - from) / setup_.grid.spacing;
    // Only the part within the domain counts. One that runs along a side may be a rounding outside it.
    double first = 0;
    double last = 1;
    for (int axis = 0; axis < 2; ++axis) {
        const double size = setup_.cells.size[axis];
        if (std::abs(span[axis]) < 1e-6) {
            if (std::abs(start[axis] - size / 2) > size / 2 + 1) return 0;
            continue;
        }
        const double low = -start[axis] / span[axis];
        const double high = (size - start[axis]) / span[axis];
        first = std::max(first, std::min(low, high));
        last = std::min(last, std::max(low, high));
    }
    if (first >= last) return 0;
    const int count = static_cast<int>(samplesPerCell * (last - first) * glm::length(span)) + 1;
    const Vec2d opening = -leftPerp(to - from) * (last - first) / static_cast<double>(count);
    double flow = 0;
    for (int k = 0; k < count; ++k) {
        const Vec2 position = start + std::lerp(first, last, (k + 0.5) / count) * span;
        const Vec2d carried = carrier.velocityAt(setup_.grid.toMetres(position));
        for (int axis = 0; axis < 2; ++axis) {
            const Grid& speeds = flow_.velocity()[axis];
            const Extent& faces = speeds.extent();
            forEachCorner(speeds.locate(position - faceMiddle(axis)), [&](const Node& node, float weight, const Vec2&) {
                const Node face = glm::clamp(faces.wrapped(node), Node(0), faces.size - 1);
                const float wetted =
                    flow_.solids().apertures()[axis][face] * fluidShareAt(Vec2(face) + faceMiddle(axis));
                flow += weight * wetted * (speeds[face] - carried[axis]) * opening[axis];
            });
        }
    }
    return flow;
}

double GridSampler::areaIn(const Outline& outline, const Pose& pose) const {
    constexpr int parts = 2;
    const Raster raster = setup_.grid.middles(parts);
    // The pieces of a stroke overlap.
    std::vector<float> covered(raster.size());
    double area = 0;
    for (const Outline& piece : piecesOf(outline, 0)) {
        raster.forEachNear(piece, pose, raster.pitch, [&](const Node& point, double distance) {
            const auto share = static_cast<float>(std::clamp(0.5 - distance / raster.pitch, 0.0, 1.0));
            float& before = covered[raster.indexOf(point)];
            if (share <= before) return;
            const Vec2 position = (Vec2(point) + 0.5F) / float{parts};
            const float open = std::clamp(0.5F + parts * flow_.solids().distanceAt(position), 0.0F, 1.0F);
            area += (share - std::exchange(before, share)) * open * fluidShareAt(position);
        });
    }
    return area * raster.pitch * raster.pitch;
}

void GridSampler::readPoint(ProbeKind type, const Vec2d& point, std::vector<double>& values) const {
    const Vec2 position = setup_.grid.toCells(point);
    if (type == ProbeKind::Pressure) {
        values.push_back(setup_.plane.material.density * fit(flow_.pressure(), position).value_or(0));
    } else if (type == ProbeKind::Height) {
        values.push_back(surfaceAbove(point));
    } else if (type == ProbeKind::Temperature) {
        values.push_back(setup_.plane.heat.ambient + fit(scalars_[heatIndex], position).value_or(0));
    } else {
        const Vec2 velocity = isWet(position) ? sample(flow_.velocity(), position) : Vec2(0);
        values.insert(values.end(), {velocity.x, velocity.y});
    }
}

std::vector<double> GridSampler::readProbes(const Scene& scene, std::span<const double> intakes) const {
    const bool needsLoads = std::ranges::count(scene.probes, ProbeKind::Force, &Probe::type) > 0;
    const std::vector<PlaneLoad> loads = needsLoads ? flow_.loads() : std::vector<PlaneLoad>();
    std::vector<double> values;
    for (const Probe& probe : scene.probes) {
        const std::optional<std::size_t> solid = solidOf(probe, scene);
        const SolidState carrier = solid ? flow_.solids().states().at(*solid) : SolidState{};
        const Pose& pose = carrier.pose;
        const Vec2d point = pose.toWorld(anchorOf(probe, scene));
        if (probe.isPoint()) {
            for (const Vec3d& anchor : anchorsOf(probe, scene)) readPoint(probe.type, pose.toWorld(anchor), values);
        } else if (probe.hasOneComponent()) {
            forceReferenceOf(probe, scene).read(probe, {solid ? loads[*solid].force : Vec2d(0), 0}, values);
        } else if (probe.type == ProbeKind::Force) {
            const PlaneLoad load = solid ? loads[*solid] : PlaneLoad{};
            values.insert(values.end(), {load.force.x, load.force.y, load.torque - cross(point, load.force)});
            if (!probe.hasCoefficients()) continue;
            const Vec3d coefficients = forceReferenceOf(probe, scene).coefficientsOf({load.force, 0});
            values.insert(values.end(), {coefficients.x, coefficients.y});
        } else if (probe.type == ProbeKind::Pose) {
            values.insert(values.end(), {point.x, point.y, eulerAnglesOf(pose.rotation).z});
        } else if (probe.outline) {
            values.push_back(areaIn(*probe.outline, pose.after(mountingOf(probe, scene))));
        } else if (probe.hasSection()) {
            const Vec2d normal = pose.after(mountingOf(probe, scene)).rotation[2];
            const Vec2d half = glm::length(halfSectionOf(probe)) * leftPerp(normal);
            values.push_back(flowAcross(point - half, point + half, carrier));
        } else {
            const std::size_t sink = sinkOf(probe, scene).value_or(intakes.size());  // it may have been deleted
            values.push_back(sink < intakes.size() ? intakes[sink] : 0);
        }
    }
    return values;
}

CellFields GridSampler::cellFields() const {
    const glm::ivec2 size = setup_.cells.size;
    const std::size_t count = static_cast<std::size_t>(size.x) * size.y;
    CellFields cells{setup_.grid.origin, size, std::vector<Vec2>(count), std::vector<Vec3>(count)};
    const auto fill = [&](auto& values, const auto& valueAt) {
        forEachNode(size, [&](const Node& cell) {
            values[static_cast<std::size_t>(cell.y) * size.x + cell.x] = valueAt(cell);
        });
    };
    const auto add = [&](std::string_view name, std::string_view unit, const auto& valueAt) {
        fill(cells.fields.emplace_back(Field{name, unit, std::vector<float>(count)}).values, valueAt);
    };
    const Faces& faces = flow_.velocity();
    fill(cells.velocities, [&](const Node& cell) {
        return Vec2(faces[0][cell] + faces[0][cell + stepAlong(0)], faces[1][cell] + faces[1][cell + stepAlong(1)]) /
               2.0F;
    });
    fill(cells.colors, [&](const Node& cell) { return glm::clamp(1.0F - Vec3(scalars_.at(cell)), 0.0F, 1.0F); });
    Grid vorticity;
    findVorticity(setup_, faces, vorticity);
    const auto density = static_cast<float>(setup_.plane.material.density);
    const auto ambient = static_cast<float>(setup_.plane.heat.ambient);
    add("pressure", "Pa", [&](const Node& cell) { return density * flow_.pressure()[cell]; });
    add("vorticity", "1/s", [&](const Node& cell) { return vorticity[cell]; });
    add("temperature", "°C", [&](const Node& cell) { return ambient + scalars_[heatIndex][cell]; });
    add("solid", "",
        [&](const Node& cell) { return std::clamp(0.5F - flow_.solids().distanceOfCell(cell), 0.0F, 1.0F); });
    if (liquid_ != nullptr) add("liquid", "", [&](const Node& cell) { return (*liquid_)[cell]; });
    return cells;
}

}  // namespace spindrift::grid
