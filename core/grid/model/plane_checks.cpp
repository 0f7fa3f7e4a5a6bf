#include <fmt/format.h>

#include <algorithm>

#include "core/base/language.h"
#include "core/base/overloaded.h"
#include "core/base/system/machine.h"
#include "core/base/text.h"
#include "core/grid/grid_descriptor.h"
#include "core/scene/checks/list_checks.h"

// Each check gets the object's own key, such as `solids[2]`.
namespace spindrift::grid {
namespace {

/// The grid gives a stroke and a free body a thickness that it can see.
template <class Object>
bool isThickened(const Object& object) {
    if constexpr (requires { object.body; }) {
        if (object.body.density) return true;
    }
    return std::holds_alternative<StrokeShape>(object.shape);
}

constexpr double bytesPerCell = 600;  // solver and frames in flight
constexpr double bytesPerMarker = 150;
constexpr double planeBaseBytes = 50e6;
constexpr int fewestCells = 4;
constexpr int mostCells = 16384;

template <class Box>
void checkCorners(const Box& box, const std::string& key) {
    if (box.max.x > box.min.x && box.max.y > box.min.y) return;
    throw KeyError(key + ".max", message("is [{}, {}]; it must be above min, [{}, {}], on both axes", box.max.x,
                                         box.max.y, box.min.x, box.min.y));
}

void checkPolygon(const PolygonShape& polygon, const std::string& key, const std::string& name) {
    const auto fault = [&](const std::string& problem) { return KeyError(key, problem).naming(excerpt(name)); };
    const std::size_t count = polygon.points.size();
    if (count < 3 || count > mostPolygonPoints)
        throw fault(message("has {} corners; a polygon needs from 3 to {}", count, mostPolygonPoints));
    if (const auto edges = crossingOf(polygon)) {
        throw fault(
            message("crosses itself, at the edges that leave its corners {} and {}; list each corner once, "
                    "in order around the shape",
                    edges->first, edges->second));
    }
    if (signedAreaOf(polygon) == 0) throw fault(message("lies on one line; a polygon needs an area"));
}

void checkStroke(const StrokeShape& stroke, const std::string& key, bool mayErase) {
    const std::vector<StrokeBranch> paths = stroke.paths();
    for (std::size_t i = 0; i < paths.size(); ++i) {
        const std::string path = i == 0 ? key : fmt::format("{}.branches[{}]", key, i - 1);
        if (paths[i].points.empty()) throw KeyError(path + ".points", message("is empty; a stroke needs a point"));
        if (paths[i].erase && !mayErase)
            throw KeyError(path + ".erase", message("is true, which is only for a fixed solid of a grid scene"));
    }
}

template <class Object>
void checkOutline(const Object& object, const std::string& key, bool mayErase) {
    if (std::holds_alternative<TankShape>(object.shape) && !std::is_same_v<Object, PlaneSolid>)
        throw KeyError(key + ".shape.type", message("is \"tank\", which only a solid can be; use a box"));
    std::visit(
        Overloaded{[](const SphereShape&) {}, [](const AirfoilShape&) {},
                   [&](const PolygonShape& polygon) { checkPolygon(polygon, key + ".shape.points", object.name); },
                   [&](const StrokeShape& stroke) { checkStroke(stroke, key + ".shape", mayErase); },
                   [&](const auto& box) { checkCorners(box, key + ".shape"); }},
        object.shape);
}

void checkSolid(const PlaneSolid& solid, const std::string& key, const Scene& scene) {
    checkOutline(solid, key, !scene.can().solidsAreBodies && !solid.moves());
    if (!solid.motion) return;
    if (solid.erase) throw KeyError(key + ".motion", message("is given for an eraser, which cannot move"));
    if (solid.edges == SolidEdges::Cells)
        throw KeyError(key + ".edges", message("is \"cells\"; a solid that moves needs \"cut\""));
    checkMotion(*solid.motion, key + ".motion");
    for (const MotionKey& point : solid.motion->keys) {
        if (point.position.z != 0 || Vec2d(point.rotation) != Vec2d(0))
            throw KeyError(key + ".motion.file",
                           message("leaves the plane; a 2D motion has only the columns time, x, y and rz"));
    }
}

void checkEmitter(const PlaneEmitter& emitter, const std::string& key) {
    checkJet(emitter.direction, emitter.start, emitter.stop, key);
    if (!emitter.speed && !emitter.color && !emitter.temperature)
        throw KeyError(key, message("emits nothing; it needs a speed, a color or a temperature"));
}

void checkPlaneProbe(const Probe& probe, const Scene& scene, const std::string& key) {
    if (probe.outline) checkOutline(PlaneDrain{probe.name, *probe.outline}, key, false);
    if (!probe.sink.empty() && !planeOf(scene).freeSurface) {
        throw KeyError(key + ".sink", message("needs a free surface, without which a sink takes only dye and heat; "
                                              "measure the flow through a section"));
    }
}

void checkSideOfFilledDomain(const PlaneScene& plane, std::size_t index) {
    const Side& side = plane.sides.at(index);
    if (side.hasZone() || side.level)
        throw KeyError(keyOfSide(index, side.level ? "level" : "type"), message("needs a free surface"));
    if (side.type == SideKind::Inflow && std::ranges::count(plane.sides, SideKind::Outflow, &Side::type) == 0) {
        throw KeyError(
            keyOfSide(index, "type"),
            message("is inflow, but the fluid has no way out and cannot be compressed; make another side an outflow"));
    }
}

void checkDomain(const Scene& scene) {
    if (scene.domain) checkCorners(*scene.domain, "domain");
    if (planeDomainOf(scene).empty() && scene.can().hasCells)
        throw KeyError("domain", message("is missing; it looks like {}, or a tank can stand for it",
                                         R"({"min": [0, 0], "max": [2, 1]})"));
    if (scene.spacing && planeOf(scene).cells)
        throw KeyError("cells", message("is given as well as spacing; keep one of them"));
}

std::vector<Problem> planeWarningsOf(const Scene& scene, const PlaneGrid& grid) {
    std::vector<Problem> warnings = assessSides(planeBasinOf(scene));
    const auto warn = [&](std::string_view list, std::size_t i, const std::string& name, std::string_view what) {
        warnings.push_back(
            {fmt::format("{}[{}]", list, i),
             message("{} {}.", name.empty() ? labelOf({}, list, i) : fmt::format("\"{}\"", excerpt(name)), what)});
    };
    const auto isOutside = [&](const Bounds& box) { return grid.corners(1).imagesOf(box).empty(); };
    const auto inspect = [&](const auto& objects, std::string_view list) {
        for (std::size_t i = 0; i < objects.size(); ++i) {
            const Bounds box = extentOf(objects[i].shape, objects[i].placement.pose());
            if (isOutside(box)) {
                warn(list, i, objects[i].name, message("starts outside the domain"));
            } else if (std::min(box.size().x, box.size().y) < grid.spacing && !isThickened(objects[i])) {
                warn(list, i, objects[i].name, message("is thinner than a cell, so the grid may miss it"));
            }
        }
    };
    const PlaneScene& plane = planeOf(scene);
    inspect(plane.fluids, "fluids");
    inspect(plane.patches, "patches");
    inspect(plane.solids, "solids");
    inspect(plane.drains, "sinks");
    for (std::size_t i = 0; i < plane.emitters.size(); ++i) {
        if (isOutside({plane.emitters[i].position, plane.emitters[i].position}))
            warn("emitters", i, plane.emitters[i].name, message("lies outside the domain"));
    }
    for (std::size_t i = 0; i < scene.probes.size(); ++i) {
        const Probe& probe = scene.probes[i];
        const auto isAstray = [&](const std::optional<Vec3d>& point) {
            return point && isOutside(Bounds{*point, *point}.grown(grid.spacing));
        };
        const Pose placement{.translation = probe.position.value_or(Vec3d(0))};
        const bool misses = probe.outline ? isOutside(extentOf(*probe.outline, placement))
                                          : isAstray(probe.position) || isAstray(probe.to);
        if (misses && probe.solid.empty()) warn("probes", i, probe.name, message("lies outside the domain"));
    }
    if (plane.heat.diffusivity == 0 && plane.hasWarmWalls()) {
        warnings.push_back({"heat.diffusivity", message("With heat.diffusivity at 0, walls pass no heat to the fluid. "
                                                        "Leave it out for the material's own, {:.2g} m^2/s.",
                                                        HeatSettings{}.diffusivityIn(plane.material))});
    }
    return warnings;
}

}  // namespace

std::vector<KeyError> GridDescriptor::objectErrors(const Scene& scene) const {
    const PlaneScene& plane = planeOf(scene);
    std::vector<KeyError> errors;
    collectError(errors, [&] { checkDomain(scene); });
    if (!plane.material.isNewtonian())
        errors.emplace_back("material", message("has a yield stress or a flow index, which only 3D scenes have"));
    if (!plane.freeSurface && !plane.fluids.empty())
        errors.emplace_back(
            "free_surface",
            message("is false, but there are fluids, which are liquid; in a filled domain use patches"));
    checkSides(plane.sides, errors);
    for (std::size_t side = 0; side < plane.sides.size() && !plane.freeSurface; ++side)
        collectError(errors, [&] { checkSideOfFilledDomain(plane, side); });
    const auto checkShape = [](const auto& object, const std::string& key) { checkOutline(object, key, false); };
    checkList(plane.fluids, "fluids", errors, checkShape);
    checkList(plane.patches, "patches", errors, checkShape);
    checkList(plane.solids, "solids", errors,
              [&](const PlaneSolid& solid, const std::string& key) { checkSolid(solid, key, scene); });
    checkList(plane.emitters, "emitters", errors, checkEmitter);
    checkList(plane.drains, "sinks", errors, checkShape);
    for (std::size_t i = 0; i < scene.probes.size(); ++i)
        collectError(errors, [&] { checkPlaneProbe(scene.probes[i], scene, labelOf({}, "probes", i)); });
    if (errors.empty()) collectError(errors, [&] { assessSides(planeBasinOf(scene)); });
    return errors;
}

Assessment GridDescriptor::assess(const Scene& scene, const Scales& /*scales*/) const {
    if (!scene.can().hasCells) return {0, planeBaseBytes};
    const PlaneGrid grid = planeGridOf(scene);
    const double cells = static_cast<double>(grid.cells.x) * grid.cells.y;
    const double markers = planeOf(scene).freeSurface ? 4 * cells : 0;
    const double bytes = planeBaseBytes + bytesPerCell * cells + bytesPerMarker * markers;
    const std::string key = scene.spacing ? "spacing" : "cells";
    const std::string value =
        message("gives {} x {} cells of {:.3g} m", formatCount(grid.cells.x), formatCount(grid.cells.y), grid.spacing);
    if (!(bytes <= memoryLimit())) {
        throw KeyError(key, message("{}, which need about {} of memory, and this machine has {}; use a coarser grid",
                                    value, formatBytes(bytes), formatBytes(memoryLimit())));
    }
    if (std::min(grid.cells.x, grid.cells.y) < fewestCells || std::max(grid.cells.x, grid.cells.y) > mostCells ||
        grid.spacing < 1e-7 || grid.spacing > 1e4) {
        throw KeyError(key, message("{}; each side needs from {} to {} cells, of 1e-07 to 10000 m", value, fewestCells,
                                    formatCount(mostCells)));
    }
    return {markers, bytes, planeWarningsOf(scene, grid)};
}

}  // namespace spindrift::grid
