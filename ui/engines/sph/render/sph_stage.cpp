#include "ui/engines/sph/render/sph_stage.h"

#include <numbers>

#include "core/io/mesh_file.h"
#include "core/scene/probe_columns.h"
#include "core/sph/model/emitter_flow.h"
#include "core/sph/model/liquids.h"
#include "core/sph/sph_descriptor.h"
#include "ui/engines/sph/render/link_figures.h"
#include "ui/engines/sph/render/side_figures.h"

namespace spindrift::sph {
namespace {

// Linear colours and opacities.
constexpr Vec4 crimson(0.72F, 0.04F, 0.10F, 1);
constexpr Vec4 violet(0.30F, 0.10F, 0.55F, 0.8F);
constexpr Vec3 clay(0.80F, 0.46F, 0.20F);
constexpr Vec3 pewter(0.42F, 0.50F, 0.56F);
constexpr Vec3 polished(0.72F, 0.73F, 0.75F);
constexpr Vec3 windowGlass(0.945F, 0.985F, 0.98F);
constexpr double seeThrough = 0.14;
constexpr Vec4 azure(0.02F, 0.25F, 0.70F, 0.8F);

FigurePointer sharedFigureOf(const Shape& shape, const Stage* earlier, double thickness = 0) {
    if (const auto mesh = meshOf(shape); mesh && earlier != nullptr) {
        for (const Prop& prop : earlier->props) {
            if (prop.figure->mesh == mesh && prop.figure->thickness == thickness) return prop.figure;
        }
    }
    return std::make_shared<PropFigure>(figureOf(shape, thickness));
}

/// Whether an opaque solid would hide the water: it is a shell, or water starts or lands within its bounds.
bool mayHoldWater(const Solid& solid, const Scene& scene) {
    if (solid.isFree()) return false;
    if (std::holds_alternative<PipeShape>(solid.shape) || std::holds_alternative<VesselShape>(solid.shape)) return true;
    const auto* file = std::get_if<MeshShape>(&solid.shape);
    if (!meshOf(solid.shape) || (file != nullptr && isTerrainFile(file->file))) return false;
    const Bounds box = placed(solid).bounds;
    const auto startsWithin = [&](const Fluid& fluid) {
        return box.grown(0.01 * largest(box.size())).contains(placed(fluid).bounds);
    };
    const auto emitsWithin = [&](const Emitter& emitter) { return box.contains(emitter.position); };
    return !isMassive(solid.shape) || std::ranges::any_of(sphOf(scene).fluids, startsWithin) ||
           std::ranges::any_of(sphOf(scene).emitters, emitsWithin);
}

Finish finishOf(const Solid& solid, const Scene& scene) {
    const bool isTank = std::holds_alternative<TankShape>(solid.shape);
    if (scene.view.seeThrough && (!isTank || solid.finish != Finish::Auto)) return Finish::Glass;
    if (solid.finish != Finish::Auto) return solid.finish;
    return !isTank && !solid.opacity && mayHoldWater(solid, scene) ? Finish::Glass : Finish::Matte;
}

double wallThicknessOf(const Solid& solid, Finish finish, double spacing) {
    const double size = largest(boundsOf(solid.shape).size());
    if (std::holds_alternative<TankShape>(solid.shape)) return solid.finish != Finish::Auto ? 0.008 * size : 0;
    return finish == Finish::Glass && !isMassive(solid.shape) ? std::min(0.025 * size, 0.8 * spacing) : 0;
}

Prop propOf(const Solid& solid, const Scene& scene, double spacing, const Stage* earlier) {
    const auto* tank = std::get_if<TankShape>(&solid.shape);
    const bool hasPanes = tank != nullptr && solid.finish != Finish::Auto;
    const Finish finish = finishOf(solid, scene);
    const bool isGlass = finish == Finish::Glass;
    const double opacity = std::min(solid.opacity.value_or(tank != nullptr && !hasPanes ? 0 : 1),
                                    isGlass || scene.view.seeThrough ? seeThrough : 1);
    Vec3 color = tank != nullptr || mayHoldWater(solid, scene) ? pewter : clay;
    if (isGlass || finish == Finish::Metal) color = isGlass ? windowGlass : polished;
    if (solid.color) color = *solid.color * *solid.color;
    Vec4 ink = isGlass ? Vec4(0.3F * glm::pow(color, Vec3(12)), 0.35F) : outlineInk;
    if (opacity == 1 || solid.opacity == 0.0) ink = Vec4(0);
    return {.figure = sharedFigureOf(solid.shape, earlier, wallThicknessOf(solid, finish, spacing)),
            .paint = Vec4(color, opacity),
            .ink = ink,
            .pose = solid.poseAt(0),
            .finish = finish};
}

void addLiquids(const Liquids& liquids, Stage& stage) {
    stage.liquids.clear();
    for (const Liquids::Source& source : liquids.sources) {
        if (source.material < stage.liquids.size()) continue;
        stage.liquids.push_back(
            {liquids.materials[source.material].looksLike, source.color, liquids.phases[source.material]});
    }
    stage.densities = {liquids.lightest(), liquids.heaviest()};
    stage.highestConcentration = liquids.concentrationRange().second;
}

Prop propOf(const Fluid& fluid, const Vec3d& color, const Stage* earlier) {
    const Vec4 ink = color == naturalColorOf(Likeness::Water) ? azure : Vec4(0.8 * color * color, azure.a);
    const Bounds box = boundsOf(fluid.shape);
    const bool isFill = std::holds_alternative<FillShape>(fluid.shape);
    return {.figure = sharedFigureOf(isFill ? BoxShape{box.min, box.max} : fluid.shape, earlier),
            .paint = Vec4(Vec3(ink), 2 * seeThrough),
            .ink = ink,
            .pose = fluid.placement.pose(),
            .role = PropRole::StandIn};
}

/// The end of a pipe.
Prop propOf(const Emitter& emitter, double spacing) {
    const Vec3d half(sidesOf(emitter) / 2.0 + 0.15 * spacing, 0);
    const Vec3d front(0, 0, (nozzleReach + 0.6) * spacing);
    const Vec3d back = front - Vec3d(0, 0, 2 * spacing);
    const Shape pipe = emitter.radius ? Shape(CylinderShape{back, front, half.x}) : BoxShape{back - half, front + half};
    return {.figure = sharedFigureOf(pipe, nullptr),
            .paint = Vec4(0.6F * polished, 1),
            .ink = Vec4(0),
            .pose = {axesAlong(emitter.direction), emitter.position},
            .finish = Finish::Metal};
}

Prop propOf(const Drain& drain, const Stage* earlier) {
    return {.figure = sharedFigureOf(drain.shape, earlier),
            .paint = Vec4(Vec3(violet), seeThrough),
            .ink = violet,
            .pose = drain.placement.pose()};
}

void addFigure(PropFigure& whole, const PropFigure& part) {
    const Vec3 shift = part.origin - whole.origin;
    for (const Vec3& corner : part.corners) whole.corners.push_back(corner + shift);
    whole.normals.insert(whole.normals.end(), part.normals.begin(), part.normals.end());
    for (const auto& [from, to] : part.outline) whole.outline.push_back({from + shift, to + shift});
}

/// Its rim, and an arrow the way that counts as positive.
void outlineSection(const Probe& probe, const Pose& mounting, double size, PropFigure& figure) {
    const auto addLine = [&](const Vec3d& from, const Vec3d& to) {
        figure.outline.push_back({mounting.toWorld(from) - figure.origin, mounting.toWorld(to) - figure.origin});
    };
    const int corners = probe.radius ? 48 : 4;
    const Vec2d reach = sectionSidesOf(probe) / (probe.radius ? 2 : std::numbers::sqrt2);
    const auto cornerAt = [&](int k) {
        const double angle = 2 * std::numbers::pi * (k + 0.5) / corners;
        return Vec3d(reach * Vec2d(std::cos(angle), std::sin(angle)), 0);
    };
    for (int k = 0; k < corners; ++k) addLine(cornerAt(k), cornerAt(k + 1));
    const Vec3d tip(0, 0, 10 * size);
    addLine(Vec3d(0), tip);
    for (const double side : {-1.5, 1.5}) addLine(tip, tip + size * Vec3d(0, side, -3));
}

/// A dot where it measures, or at the middle of a section or a region; a gauge's line for a height, and a solid's axes
/// for a force or a pose.
Prop propOf(const Probe& probe, const Scene& scene, const Stage& stage) {
    const double size = 0.007 * largest(stage.framed.size());
    const Pose mounting = mountingOf(probe, scene);
    std::vector<Vec3d> anchors = anchorsOf(probe, scene);
    if (probe.region) anchors = {boundsOf(*probe.region, mounting).center()};
    const auto figure = std::make_shared<PropFigure>(PropFigure{.origin = anchors.front()});
    Prop prop{
        .figure = figure, .paint = crimson, .ink = crimson, .solid = solidOf(probe, scene), .role = PropRole::Marker};
    if (prop.solid) prop.pose = sphOf(scene).solids[*prop.solid].poseAt(0);
    const Vec3d up = Vec3d(0, 1, 0) * prop.pose.rotation;
    PropFigure ball = figureOf(SphereShape{Vec3d(0), size});
    if (probe.type == ProbeKind::Height) ball.outline.push_back({Vec3(0), 1.2 * stage.scales.depth * up});
    for (const Vec3d& anchor : anchors) {
        ball.origin = anchor;
        addFigure(*figure, ball);
    }
    if (probe.hasSection()) outlineSection(probe, mounting, size, *figure);
    if (probe.region) {
        const PropFigure region = figureOf(*probe.region);
        const Bounds box = boundsOf(*probe.region);
        const auto placedAt = [&](const Vec3& end) {
            return mounting.toWorld(region.origin + Vec3d(end)) - figure->origin;
        };
        // A smooth shape has no edges to show, so the box around it stands in.
        for (const auto& [from, to] :
             region.outline.empty() ? edgesOf({box.min - region.origin, box.max - region.origin}) : region.outline)
            figure->outline.push_back({placedAt(from), placedAt(to)});
    }
    if (prop.solid && (probe.type == ProbeKind::Force || probe.type == ProbeKind::Pose)) {
        const Vec3d reach =
            glm::min(boundsOf(sphOf(scene).solids[*prop.solid].shape).size() / 2.0 + 3 * size, 20 * size);
        for (int axis = 0; axis < 3; ++axis) figure->outline.push_back({Vec3(0), reach * glm::dmat3(1)[axis]});
    }
    return prop;
}

}  // namespace

Stage sphStageOf(const Scene& draft, const Scales& scales, const Stage* earlier) {
    const Scene scene = draft.engine->patchedForDrawing(draft);
    Stage stage{.scales = scales, .material = materialOf(scene)};
    stage.sky = skyOf(scene.view, earlier != nullptr ? earlier->sky : nullptr);
    stage.framed = stage.scales.content;
    for (const Event& event : scene.events) stage.framed.include(boundsOf(dropOf(event, scene, stage.scales)));
    for (const Emitter& emitter : sphOf(scene).emitters)
        stage.framed.include(boundsOf(emitter).grown(2 * stage.scales.spacing));
    // The floor is no wall, so with nothing to stand on it, it goes where falling water is removed.
    const Bounds& standing = sphOf(scene).solids.empty() ? stage.scales.domain : stage.scales.content;
    stage.floorHeight = standing.min.y - 2e-3 * largest(stage.framed.size());
    const auto addEach = [&](const auto& objects, std::string_view list, const auto&... context) {
        for (std::size_t i = 0; i < objects.size(); ++i)
            stage.props.emplace_back(propOf(objects[i], context...)).owner = labelOf({}, list, i);
    };
    addEach(sphOf(scene).solids, "solids", scene, scales.spacing, earlier);
    for (std::size_t i = 0; Prop & prop : stage.props) {
        prop.solid = i++;
        if (!scene.view.shows(Shown::Solids)) prop.paint.a = prop.ink.a = 0;
    }
    const Liquids liquids = liquidsOf(scene);
    addLiquids(liquids, stage);
    for (std::size_t i = 0; i < sphOf(scene).fluids.size(); ++i) {
        const Prop prop = propOf(sphOf(scene).fluids[i], liquids.sources[i].color, earlier);
        stage.props.emplace_back(prop).owner = labelOf({}, "fluids", i);
    }
    if (scene.view.shows(Shown::Emitters)) addEach(sphOf(scene).emitters, "emitters", scales.spacing);
    if (scene.view.shows(Shown::Links)) addLinkFigures(scene, stage);
    if (scene.view.shows(Shown::Sides)) addSideFigures(scene, outlineInk, azure, stage);
    stage.lightenInkOnDark(scene.view);
    if (!scene.view.showProbes) return stage;
    addEach(sphOf(scene).drains, "sinks", earlier);
    for (std::size_t i = 0; i < scene.probes.size(); ++i) {
        const Probe& probe = scene.probes[i];
        const bool isEverywhere = probe.type == ProbeKind::Mixing && !probe.region;
        if ((probe.link.empty() || probe.position) && probe.sink.empty() && !isEverywhere)
            stage.props.emplace_back(propOf(probe, scene, stage)).owner = labelOf({}, "probes", i);
    }
    return stage;
}

}  // namespace spindrift::sph
