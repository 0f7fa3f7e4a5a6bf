#include "ui/engines/grid/document/plane_toolkit.h"

#include "core/base/overloaded.h"
#include "core/runtime/scene_source.h"
#include "ui/document/probe_parts.h"
#include "ui/document/reshaping.h"
#include "ui/document/side_parts.h"

namespace spindrift::grid {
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

/// Its ends change the chord, and its top and bottom the thickness.
void stretch(AirfoilShape& airfoil, const Grip& grip, const Reshaping& change) {
    if (change.face < 2) {
        airfoil.chord = tidy(airfoil.chord * grown(grip.box.size().x, change.growth) / grip.box.size().x);
        return;
    }
    const Range allowed = only(airfoil.parameters(), {"thickness"}).front().range;
    airfoil.thickness =
        tidy(std::clamp(airfoil.thickness + 2 * change.growth / airfoil.chord, allowed.low, allowed.high));
}

template <class Object>
class PlaneKind final : public ListKind<Object> {
public:
    PlaneKind(const ListOf<Object>& objects, std::string_view list, const char* title, const PlaneKindParts& parts)
        : ListKind<Object>(objects, list, title), parts_(parts) {}

    std::vector<Recipe> recipes() const override { return parts_.recipes(this->list()); }
    Sections sections(const Scene& scene, std::size_t index) const override {
        return parts_.sections(scene, this->list(), index);
    }

    Grip grip(const Scene& scene, const Scales& /*scales*/, std::size_t index) const override {
        const Object& object = this->objects()(scene).at(index);
        if constexpr (std::is_same_v<Object, PlaneEmitter>) {
            return gripOf(Outline(SphereShape{object.position, object.radius}), {});
        } else if constexpr (std::is_same_v<Object, Probe>) {
            return probeGripOf(object, parts_.probePlace(object, scene), true);
        } else {
            return gripOf(object.shape, object.placement.pose());
        }
    }

    void reshape(Scene& scene, std::size_t index, const Grip& grip, const Reshaping& change) const override {
        Object& object = this->objects()(scene).at(index);
        if constexpr (std::is_same_v<Object, PlaneEmitter>) {
            object.position = tidied(object.position + change.translation);
            object.direction = tidied(change.rotation * object.direction);
            object.radius = grown(object.radius, change.growth);
        } else if constexpr (std::is_same_v<Object, Probe>) {
            reshapeProbe(object, grip, change);
        } else {
            reshapeObject(object.shape, object.placement, grip, change);
        }
    }

private:
    PlaneKindParts parts_;
};

void reconcilePlaneSides(const Scene& before, Scene& after) {
    std::array<Side, 4>& sides = planeOf(after).sides;
    if (sides == planeOf(before).sides) return;
    reconcileSides({planeBasinOf(before), roundedUp(planeScalesOf(before).speed), SideKind::Slip}, sides);
    for (std::size_t index = 0; index < sides.size() && !planeOf(after).freeSurface; ++index) {
        const bool isNewInflow =
            sides.at(index).type == SideKind::Inflow && planeOf(before).sides.at(index).type != SideKind::Inflow;
        if (isNewInflow && std::ranges::count(sides, SideKind::Outflow, &Side::type) == 0)
            sides.at(index ^ 1U) = {SideKind::Outflow};
    }
}

}  // namespace

Grip gripOf(const Outline& outline, const Pose& pose) {
    Grip grip{pose, extentOf(outline), true, planeFaces, true};
    if (const auto* polygon = std::get_if<PolygonShape>(&outline)) grip.corners = polygon->points;
    return grip;
}

void reshapeObject(Outline& outline, Placement& placement, const Grip& grip, const Reshaping& change) {
    if (auto* polygon = std::get_if<PolygonShape>(&outline); polygon != nullptr && change.corner) {
        Vec2d& corner = polygon->points.at(*change.corner);
        corner = tidied(Vec3d(corner, 0) + change.translation * grip.pose.rotation);
        return;
    }
    if (change.growth != 0) {
        std::visit(Overloaded{[&](SphereShape& circle) { circle.radius = grown(circle.radius, change.growth); },
                              [&](PolygonShape& polygon) { stretch(polygon.points, grip, change); },
                              [&](AirfoilShape& airfoil) { stretch(airfoil, grip, change); },
                              [&](StrokeShape& stroke) {
                                  stretch(stroke.points, grip, change);
                                  for (StrokeBranch& branch : stroke.branches) stretch(branch.points, grip, change);
                              },
                              [&](auto& box) { pullFace(box.min, box.max, change); }},
                   outline);
    }
    movePlacement(placement, grip, change);
}

void reconcilePlane(const Scene& before, Scene& after) {
    keepNewer(before.spacing.has_value(), after.spacing, planeOf(after).cells);
    Material& material = planeOf(after).material;
    if (material != planeOf(before).material && material.preset == planeOf(before).material.preset)
        material.preset.clear();
    if (planeOf(after).fluids.size() > planeOf(before).fluids.size() && !planeOf(after).freeSurface) {
        planeOf(after).freeSurface = true;
        if (material.preset == "air") material = {};
    }
    HeatSettings& heat = planeOf(after).heat;
    if (material != planeOf(before).material && heat.expansion == HeatSettings::of(planeOf(before).material).expansion)
        heat.expansion = HeatSettings::of(material).expansion;
    reconcilePlaneSides(before, after);
    reconcileProbes(before, after);
    reconcileSolids(planeOf(before).solids, planeOf(after).solids, after.probes);
}

Scene emptyPlaneScene(const std::string& keys) {
    return parseDraft(R"({"format": 1, "duration": 60, "domain": {"min": [0, 0], "max": [1.6, 0.9]}, )" + keys + '}',
                      "");
}

QString planeSummaryOf(const Review& review) {
    const glm::ivec2 cells = planeGridOf(review.scene).cells;
    return ToolkitText::tr("%1 × %2 cells of %3 mm, in %4 of memory")
        .arg(cells.x)
        .arg(cells.y)
        .arg(QLocale().toString(1000 * review.scales.spacing, 'g', 4), formatBytes(QLocale(), review.assessment.bytes));
}

Toolkit makeGridToolkit() {
    const auto starters = [] {
        return std::vector<Starter>{
            {"newSmoke", ToolkitText::tr("&Smoke"), ToolkitText::tr("Start a 2D box of air to paint in"),
             emptyPlaneScene(R"("engine": "grid", "cells": 192)")},
            {"newLiquid", ToolkitText::tr("&Liquid"), ToolkitText::tr("Start an empty 2D tank to pour liquid in"),
             emptyPlaneScene(R"("engine": "grid", "cells": 128, "free_surface": true)")}};
    };
    Toolkit toolkit{.engine = &gridDescriptor(),
                    .shelf = QT_TRANSLATE_NOOP("ToolkitText", "2D Fluids"),
                    .starters = starters,
                    .summary = planeSummaryOf,
                    .paintsHeat = true,
                    .settings = planeSettingsOf,
                    .reconcile = reconcilePlane};
    addPlaneKinds(toolkit, {});
    return toolkit;
}

void addPlaneKinds(Toolkit& toolkit, const PlaneKindParts& parts) {
    const auto add = [&]<class Object>(const ListOf<Object>& objects, std::string_view list, const char* title) {
        toolkit.kinds.push_back(std::make_unique<PlaneKind<Object>>(objects, list, title, parts));
    };
    add(ListOf<PlaneSolid>(planeLists::solids), "solids", QT_TRANSLATE_NOOP("ToolkitText", "Solids"));
    add(ListOf<Patch>(planeLists::fluids), "fluids", QT_TRANSLATE_NOOP("ToolkitText", "Liquids"));
    add(ListOf<Patch>(planeLists::patches), "patches", QT_TRANSLATE_NOOP("ToolkitText", "Patches"));
    add(ListOf<PlaneEmitter>(planeLists::emitters), "emitters", QT_TRANSLATE_NOOP("ToolkitText", "Emitters"));
    add(ListOf<PlaneDrain>(planeLists::drains), "sinks", QT_TRANSLATE_NOOP("ToolkitText", "Sinks"));
    add(ListOf<Probe>(&Scene::probes), "probes", QT_TRANSLATE_NOOP("ToolkitText", "Probes"));
}

}  // namespace spindrift::grid
