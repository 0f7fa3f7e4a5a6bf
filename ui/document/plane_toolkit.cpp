#include "ui/document/plane_toolkit.h"

#include "core/base/overloaded.h"
#include "core/scene/assembly.h"
#include "core/scene/plane_grid.h"
#include "core/scene/probe_columns.h"
#include "ui/document/reshaping.h"

namespace spindrift {
namespace {

constexpr unsigned planeFaces = 0b001111;

/// The opposite side stays where it is.
void stretch(std::vector<Vec2d>& points, const Grip& grip, const Reshaping& change) {
    const int axis = change.face / 2;
    const double size = grip.box.size()[axis];
    const double fixed = (change.face % 2 == 0 ? grip.box.max : grip.box.min)[axis];
    for (Vec2d& point : points) {
        if (size > 0) point[axis] = tidy(fixed + (point[axis] - fixed) * grown(size, change.growth) / size);
    }
}

template <class Object>
class PlaneKind final : public ListKind<Object> {
public:
    PlaneKind(const ListOf<Object>& objects, std::string_view list, const char* title, RecipeBook book)
        : ListKind<Object>(objects, list, title), book_(book) {}

    std::vector<Recipe> recipes() const override { return book_(this->list()); }
    Sections sections(const Scene& scene, std::size_t index) const override {
        return planeSectionsOf(scene, this->list(), index);
    }

    Grip grip(const Scene& scene, const Scales& /*scales*/, std::size_t index) const override {
        const Object& object = this->objects()(scene).at(index);
        if constexpr (std::is_same_v<Object, PlaneEmitter>) {
            return gripOf(Outline(SphereShape{object.position, object.radius}), {});
        } else if constexpr (std::is_same_v<Object, Probe>) {
            const std::optional<std::size_t> solid = solidOf(object, scene);
            if (const auto particle =
                    object.particle.empty() ? std::nullopt : Assembly(scene).find({object.particle})) {
                const Vec3d start(Assembly(scene).startOf(*particle), 0);
                return {.box = {start, start}, .isFlat = true};
            }
            const Vec3d point =
                (solid ? scene.plane.solids[*solid].placement.pose() : Pose{}).toWorld(anchorOf(object, scene));
            return {.box = {point, point}, .isFlat = true};
        } else {
            return gripOf(object.shape, object.placement.pose());
        }
    }

    void reshape(Scene& scene, std::size_t index, const Grip& grip, const Reshaping& change) const override {
        Object& object = this->objects()(scene).at(index);
        if constexpr (std::is_same_v<Object, PlaneEmitter>) {
            object.position = tidied(object.position + change.shift);
            object.direction = tidied(change.turn * object.direction);
            object.radius = grown(object.radius, change.growth);
        } else if constexpr (std::is_same_v<Object, Probe>) {
            object.position = tidied(grip.center() + change.shift);
        } else {
            reshapeObject(object.shape, object.placement, grip, change);
        }
    }

private:
    RecipeBook book_;
};

/// A side that has changed its type gets what that type needs, and so does the side opposite.
void reconcileSides(const Scene& before, Scene& after) {
    std::array<Side, 4>& sides = after.plane.sides;
    const std::array<Side, 4> edited = sides;
    for (std::size_t index = 0; index < sides.size(); ++index) {
        Side& side = sides.at(index);
        Side& opposite = sides.at(index ^ 1U);
        const SideKind was = before.plane.sides.at(index).type;
        if (edited.at(index).type == was) continue;
        side.velocity = Vec3d(0);
        const auto axis = static_cast<int>(index / 2);
        const double speed = roundedUp(planeScalesOf(before).speed);
        if (side.type == SideKind::Moving) side.velocity[1 - axis] = speed;
        if (side.type == SideKind::Inflow) side.velocity[axis] = index % 2 == 0 ? speed : -speed;
        if (side.type == SideKind::Periodic || was == SideKind::Periodic)
            opposite = {side.type == SideKind::Periodic ? SideKind::Periodic : SideKind::Slip};
        if (side.type == SideKind::Inflow && !after.plane.freeSurface &&
            std::ranges::count(sides, SideKind::Outflow, &Side::type) == 0)
            opposite = {SideKind::Outflow};
    }
}

}  // namespace

Grip gripOf(const Outline& outline, const Pose& pose) {
    return {pose, extentOf(outline), true, planeFaces, true};
}

void reshapeObject(Outline& outline, Placement& placement, const Grip& grip, const Reshaping& change) {
    if (change.growth != 0) {
        std::visit(Overloaded{[&](SphereShape& circle) { circle.radius = grown(circle.radius, change.growth); },
                              [&](PolygonShape& polygon) { stretch(polygon.points, grip, change); },
                              [&](StrokeShape& stroke) { stretch(stroke.points, grip, change); },
                              [&](auto& box) { pullFace(box.min, box.max, change); }},
                   outline);
    }
    movePlacement(placement, grip, change);
}

void reconcilePlane(const Scene& before, Scene& after) {
    keepNewer(before.spacing.has_value(), after.spacing, after.plane.cells);
    Material& material = after.plane.material;
    if (material != before.plane.material && material.preset == before.plane.material.preset) material.preset.clear();
    if (after.plane.fluids.size() > before.plane.fluids.size() && !after.plane.freeSurface) {
        after.plane.freeSurface = true;
        if (material.preset == "air") material = {};
    }
    reconcileSides(before, after);
    reconcileSolids(before.plane.solids, after.plane.solids, after.probes);
}

Toolkit makeGridToolkit() {
    Toolkit toolkit{.settings = planeSettingsOf, .reconcile = reconcilePlane};
    addPlaneKinds(toolkit, planeRecipesFor);
    return toolkit;
}

void addPlaneKinds(Toolkit& toolkit, RecipeBook book) {
    const auto add = [&]<class Object>(const ListOf<Object>& objects, std::string_view list, const char* title) {
        toolkit.kinds.push_back(std::make_unique<PlaneKind<Object>>(objects, list, title, book));
    };
    add(ListOf<PlaneSolid>(planeLists::solids), "solids", QT_TRANSLATE_NOOP("ToolkitText", "Solids"));
    add(ListOf<Patch>(planeLists::fluids), "fluids", QT_TRANSLATE_NOOP("ToolkitText", "Liquids"));
    add(ListOf<Patch>(planeLists::patches), "patches", QT_TRANSLATE_NOOP("ToolkitText", "Patches"));
    add(ListOf<PlaneEmitter>(planeLists::emitters), "emitters", QT_TRANSLATE_NOOP("ToolkitText", "Emitters"));
    add(ListOf<PlaneDrain>(planeLists::drains), "sinks", QT_TRANSLATE_NOOP("ToolkitText", "Sinks"));
    add(ListOf<Probe>(&Scene::probes), "probes", QT_TRANSLATE_NOOP("ToolkitText", "Probes"));
}

}  // namespace spindrift
