#include "core/grid/grid_descriptor.h"

#include "core/grid/grid_engine.h"
#include "core/scene/probe_columns.h"
#include "core/scene/scene_files.h"

namespace spindrift::grid {
namespace {

std::string sizeOf(const PlaneEmitter& emitter) {
    return fmt::format("{:.4g} m across", 2 * emitter.radius);
}

template <class Object>
std::string sizeOf(const Object& object) {
    const Vec3d size = extentOf(object.shape, object.placement.pose()).size();
    std::string text = fmt::format("{:.4g} x {:.4g} m", size.x, size.y);
    if constexpr (std::is_same_v<Object, PlaneSolid>) {
        if (const auto density = object.body.density)
            text += fmt::format(", free, {:.4g} kg", *density * outlineMomentsOf(object.shape).area);
    }
    return text;
}

/// All that stands around the fluid is simply replaced. So are the lists of paint, of which only new paint acts.
void takeLivePlane(Scene& scene, const Scene& edited) {
    const PlaneGrid grid = planeGridOf(scene);
    PlaneScene& running = planeOf(scene);
    const PlaneScene& plane = planeOf(edited);
    PlaneScene live = plane;
    std::tie(live.freeSurface, live.cells, live.disturbance) =
        std::tie(running.freeSurface, running.cells, running.disturbance);
    const auto periodicOf = [](const PlaneScene& one) {
        return std::pair(one.sides[0].type == SideKind::Periodic, one.sides[2].type == SideKind::Periodic);
    };
    if (periodicOf(live) != periodicOf(running)) live.sides = running.sides;
    if (edited.can().solidsAreBodies) live.solids = running.solids;
    if (live.freeSurface != plane.freeSurface || !objectErrorsOf(edited).empty()) return;
    std::swap(running, live);
    if (planeGridOf(scene) != grid) std::swap(running, live);  // a tank that stands for the domain has changed
}

/// A probe stays with a solid that has been renamed, or joined to another, while it runs.
void followSolids(Scene& running, const Scene& edited) {
    for (std::size_t i = 0; i < running.probes.size(); ++i) {
        Probe& probe = running.probes[i];
        const bool lostSolid = !probe.solid.empty() && !solidOf(probe, running);
        const bool lostSink = !probe.sink.empty() && !sinkOf(probe, running);
        if (!lostSolid && !lostSink) continue;
        for (std::size_t k = 0; k < edited.probes.size(); ++k) {
            const Probe& other = edited.probes[k];
            const bool isSame = other.name == probe.name && other.type == probe.type && (!probe.name.empty() || k == i);
            if (isSame && lostSolid && solidOf(other, running)) probe.solid = other.solid;
            if (isSame && lostSink && sinkOf(other, running)) probe.sink = other.sink;
        }
    }
}

}  // namespace

Scene GridDescriptor::newScene() const {
    Scene scene{.engine = this, .solver = {.cfl = GridSettings::defaultCfl}, .view = View::ofPlane()};
    scene.parts.add(PlaneScene{});
    return scene;
}

Capabilities GridDescriptor::capabilities(const Scene& /*scene*/) const {
    return {.dimensions = 2, .hasCells = true, .takesShapesLive = true, .energyUnit = "J/m"};
}

Parameters GridDescriptor::parameters(Scene& scene) const {
    const Parameters common = commonParameters(scene, translatable("The side of a cell. Give this or cells."));
    return flattened(joined(joined(common, addedParameters(scene)), planeOf(scene).parameters()));
}

Parameters GridDescriptor::probeParameters(Probe& probe) const {
    Parameters all = flattened(probe.parameters());
    if (!newScene().can().solidsAreBodies) std::erase_if(all, [](const Parameter& one) { return one.key == "link"; });
    auto& type = std::get<Choice>(std::ranges::find(all, "type", &Parameter::key)->target);
    constexpr auto shared = static_cast<std::size_t>(ProbeKind::Concentration);  // the kinds before it
    type.names.resize(shared);
    type.names.emplace_back(translatable("temperature"));
    type.get = [&probe] { return std::min(static_cast<std::size_t>(probe.type), std::size_t{shared}); };
    type.set = [&probe](std::size_t index) {
        probe.type = index < shared ? static_cast<ProbeKind>(index) : ProbeKind::Temperature;
    };
    // clang-format off
    *std::ranges::find(all, "reference_area", &Parameter::key) =
        {.key = "reference_length", .target = &probe.referenceSize, .label = "Reference length", .unit = "m",
         .range = {1e-9, 1e9}, .help = "For the coefficients. By default an airfoil's chord, or the solid's size across the stream."};
    // clang-format on
    for (Parameter& side : all) {
        if (side.key == "radius") side.help = "Half the length of a section.";
        if (side.key == "width" || side.key == "height") side.help = "The length of a section, in place of a radius.";
    }
    return all;
}

void GridDescriptor::read(const ObjectReader& reader, Scene& scene) const {
    readPlaneScene(reader, scene, {});
}

void GridDescriptor::write(Scene& scene, Json& json) const {
    writePlaneScene(scene, json);
    writeProbesAndView(scene, json);
}

std::vector<FileUser> GridDescriptor::fileUsers(Scene& scene) const {
    std::vector<FileUser> users;
    addMotionFiles(users, planeOf(scene).solids);
    return users;
}

std::vector<SolidView> GridDescriptor::solids(const Scene& scene) const {
    std::vector<SolidView> views;
    for (const PlaneSolid& solid : planeOf(scene).solids)
        views.push_back(
            {solid.name, &solid.placement, &solid.motion, solid.body.density.has_value(), nullptr, &solid.shape});
    return views;
}

std::vector<std::string_view> GridDescriptor::sinkNames(const Scene& scene) const {
    std::vector<std::string_view> names;
    for (const PlaneDrain& drain : planeOf(scene).drains) names.emplace_back(drain.name);
    return names;
}

Stream GridDescriptor::stream(const Scene& scene) const {
    const PlaneScene& plane = planeOf(scene);
    const auto* const inflow = std::ranges::find(plane.sides, SideKind::Inflow, &Side::type);
    Vec3d velocity = inflow != plane.sides.end() ? inflow->velocity : Vec3d(0);
    Bounds fluid;
    for (const Patch& liquid : plane.fluids) {
        if (velocity == Vec3d(0)) velocity = liquid.velocity.value_or(Vec3d(0));
        fluid.include(extentOf(liquid.shape, liquid.placement.pose()));
    }
    if (fluid.empty()) fluid = planeGridOf(scene).bounds();
    return {velocity, fluid.min.y, fluid.max.y};
}

CellLayout GridDescriptor::cells(const Scene& scene) const {
    const PlaneGrid grid = planeGridOf(scene);
    return {grid.origin, grid.cells, planeOf(scene).freeSurface};
}

Facts GridDescriptor::overview(const Scene& scene) const {
    const PlaneGrid grid = planeGridOf(scene);
    return {{"cells", fmt::format("{} x {}", grid.cells.x, grid.cells.y)},
            {"spacing", fmt::format("{:.4g} m", grid.spacing)},
            {"fluid", planeOf(scene).freeSurface ? "liquid with a free surface" : "fills the domain"}};
}

Facts GridDescriptor::objectSizes(const Scene& scene) const {
    const PlaneScene& plane = planeOf(scene);
    Facts facts;
    const auto describe = [](const auto& object) { return sizeOf(object); };
    addFacts(facts, plane.fluids, "fluid", "fluids", describe);
    addFacts(facts, plane.solids, "solid", "solids", describe);
    addFacts(facts, plane.emitters, "emitter", "emitters", describe);
    addFacts(facts, plane.drains, "sink", "sinks", describe);
    addFacts(facts, plane.patches, "patch", "patches", describe);
    std::ranges::copy(factsOfSides(planeBasinOf(scene), "cells"), std::back_inserter(facts));
    return facts;
}

void GridDescriptor::takeLook(Scene& running, Scene& edited) const {
    std::vector<PlaneSolid>& own = planeOf(running).solids;
    const std::vector<PlaneSolid>& others = planeOf(edited).solids;
    for (std::size_t i = 0; i < own.size() && own.size() == others.size(); ++i) own[i].color = others[i].color;
}

std::optional<Motion>& GridDescriptor::motionOf(Scene& scene, std::size_t solid) const {
    return planeOf(scene).solids.at(solid).motion;
}

void GridDescriptor::takeLiveObjects(Scene& running, Scene& edited) const {
    takeLivePlane(running, edited);
    followSolids(running, edited);
}

bool GridDescriptor::takesBack(const Scene& running, const Scene& changed) const {
    const PlaneScene& before = planeOf(running);
    const PlaneScene& after = planeOf(changed);
    return !paintedSince(before.fluids, after.fluids) || !paintedSince(before.patches, after.patches);
}

void GridDescriptor::checkForGpu(const Scene& /*scene*/) const {
    throw InputError(
        message("{}; simulate it on the CPU", message("the GPU path lacks the 2D engines, and this scene is 2D")));
}

std::unique_ptr<Engine> GridDescriptor::start(const Scene& scene, const Device& /*device*/) const {
    return makeGridEngine(scene);
}

const GridDescriptor& gridDescriptor() {
    static const GridDescriptor descriptor;
    return descriptor;
}

}  // namespace spindrift::grid
