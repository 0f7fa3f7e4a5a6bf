#include "ui/document/recipe_parts.h"
#include "ui/engines/grid/document/plane_toolkit.h"

namespace spindrift::grid {
namespace {

/// A box, a circle and a triangle at `shares` of the room, each a copy of `model` with that shape.
template <class Object>
std::vector<Recipe> simpleOutlines(const ListOf<Object>& list, const QString& stem, const Vec3d& shares,
                                   const Object& model = {}) {
    const auto shaped = [&](const char* name, const QString& text, const std::function<Outline(double)>& outlineOf) {
        return recipe(
            list, name, text, stem.isEmpty() ? text.toLower() : stem, [=](const Room& room, const Scene& scene) {
                // Each goes a step further to the right, and round again, so that it hides no earlier one.
                const double step = 0.19 * static_cast<double>(list(scene).size());
                Object object = model;
                object.shape = outlineOf(room.size(0.25));
                object.placement.position = room.at({0.1 + std::fmod(shares.x - 0.1 + step, 0.8), shares.y, 0});
                return object;
            });
    };
    return {
        shaped("box", ToolkitText::tr("Box"), [](double half) { return BoxShape{{-half, -half, 0}, {half, half, 0}}; }),
        shaped("circle", ToolkitText::tr("Circle"), [](double half) { return SphereShape{Vec3d(0), half}; }),
        shaped("polygon", ToolkitText::tr("Polygon"),
               [](double half) { return PolygonShape{{{-half, -half}, {half, -half}, {0, half}}}; })};
}

std::vector<Recipe> planeSolidRecipes() {
    const auto paddle = [](const Room& room, const Scene&) {
        const Vec3d half(room.size(0.7), room.size(0.08), 0);
        return PlaneSolid{.shape = BoxShape{-half, half},
                          .placement = {room.at({0.5, 0.4, 0})},
                          .motion = Motion{.spin = Vec3d(0, 0, 90)}};
    };
    std::vector<Recipe> all = simpleOutlines<PlaneSolid>(planeLists::solids, {}, {0.6, 0.4, 0});
    const auto wing = [](const Room& room, const Scene&) {
        return PlaneSolid{.shape = AirfoilShape{.chord = room.size(1), .angleOfAttack = 5, .camber = 0.02},
                          .placement = {room.at({0.35, 0.5, 0})}};
    };
    all.push_back(
        recipe<PlaneSolid>(planeLists::solids, "airfoil", ToolkitText::tr("Airfoil"), ToolkitText::tr("wing"), wing));
    all.push_back(recipe<PlaneSolid>(planeLists::solids, "paddle", ToolkitText::tr("Turning Paddle"),
                                     ToolkitText::tr("paddle"), paddle));
    return all;
}

std::vector<Recipe> planeFluidRecipes() {
    const QString water = ToolkitText::tr("water");
    const auto block = [&](const char* name, const QString& text, const Vec3d& corner) {
        return recipe<Patch>(planeLists::fluids, name, text, water, [=](const Room& room, const Scene&) {
            return Patch{.shape = BoxShape{room.at(Vec3d(0)), room.at(corner)}};
        });
    };
    std::vector<Recipe> all = simpleOutlines<Patch>(planeLists::fluids, water, {0.5, 0.7, 0});
    all.insert(all.begin(), {block("pool", ToolkitText::tr("Pool"), {1, 0.3, 0}),
                             block("dam", ToolkitText::tr("Column at One End"), {0.3, 0.7, 0})});
    return all;
}

std::vector<Recipe> planeEmitterRecipes() {
    const auto emitter = [](const char* name, const QString& text,
                            const std::function<void(PlaneEmitter&, const Room&, const Scene&)>& finish) {
        return recipe<PlaneEmitter>(planeLists::emitters, name, text, text.toLower(),
                                    [=](const Room& room, const Scene& scene) {
                                        PlaneEmitter made{.position = room.at({0.5, 0.1, 0}), .radius = room.size(0.1)};
                                        finish(made, room, scene);
                                        return made;
                                    });
    };
    const auto jet = [](PlaneEmitter& made, const Room& room, const Scene& scene) {
        made.position = room.at({0.1, 0.7, 0});
        made.direction = {1, 0, 0};
        made.speed = roundedUp(0.4 * std::sqrt(standardGravity * room.size(1)));
        if (!planeOf(scene).freeSurface) made.color = liquidColor;
    };
    const auto plume = [](PlaneEmitter& made, const Room&, const Scene& scene) {
        made.temperature = planeOf(scene).heat.ambient + 40;
        made.color = Vec3d(0.2);
    };
    return {emitter("jet", ToolkitText::tr("Jet"), jet), emitter("plume", ToolkitText::tr("Plume"), plume),
            emitter("dye", ToolkitText::tr("Dye"),
                    [](PlaneEmitter& made, const Room&, const Scene&) { made.color = Vec3d(0.85, 0.12, 0.2); })};
}

}  // namespace

std::vector<Recipe> planeRecipesFor(std::string_view list) {
    if (list == "solids") return planeSolidRecipes();
    if (list == "fluids") return planeFluidRecipes();
    if (list == "patches")
        return simpleOutlines<Patch>(planeLists::patches, ToolkitText::tr("dye"), {0.3, 0.2, 0},
                                     {.color = Vec3d(0.85, 0.12, 0.2)});
    if (list == "emitters") return planeEmitterRecipes();
    if (list == "sinks")
        return simpleOutlines<PlaneDrain>(planeLists::drains, ToolkitText::tr("sink"), {0.85, 0.05, 0});
    std::vector<Recipe> all = probeRecipes();
    all.push_back(
        pointProbeRecipe("temperature", ToolkitText::tr("Temperature"), ProbeKind::Temperature, {0.5, 0.5, 0}));
    return all;
}

}  // namespace spindrift::grid
