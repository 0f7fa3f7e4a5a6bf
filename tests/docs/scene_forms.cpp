#include "tests/docs/scene_forms.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "core/mechanics/mechanics_descriptor.h"
#include "core/runtime/engines.h"
#include "core/scene/json/part_json.h"
#include "core/scene/json/scene_json.h"
#include "core/sph/sph_descriptor.h"

namespace spindrift::test {
namespace {

using namespace sph;
using namespace mechanics;

Json numberSchema(const Range& range, const char* type = "number") {
    return {{"type", type}, {range.excludesLow ? "exclusiveMinimum" : "minimum", range.low}, {"maximum", range.high}};
}

Json vectorSchema(const Range& range, Axes axes) {
    const Json list{{"type", "array"},
                    {"items", numberSchema(range)},
                    {"minItems", hasTwoParts(axes) ? 2 : 3},
                    {"maxItems", axes == Axes::Interval ? 2 : 3}};
    return axes == Axes::Z ? Json{{"anyOf", {numberSchema(range), list}}} : list;
}

Json schemaOf(const Parameter& parameter) {
    const Range& range = parameter.range;
    return std::visit(
        Overloaded{
            [](bool*) { return Json{{"type", "boolean"}}; },
            [](std::string*) { return Json{{"type", "string"}}; },
            [](const Choice& choice) { return Json{{"enum", choice.names}}; },
            [](const Flags& flags) { return Json{{"type", "array"}, {"items", {{"enum", flags.names}}}}; },
            [&](int*) { return numberSchema(range, "integer"); },
            [&](double*) { return numberSchema(range); },
            [&](std::optional<double>*) { return numberSchema(range); },
            [&](std::vector<Vec2d>*) { return Json{{"type", "array"}, {"items", vectorSchema(range, Axes::Xy)}}; },
            [&](auto*) { return vectorSchema(range, parameter.axes); },
        },
        parameter.target);
}

std::string codeListOf(const Json& names) {
    std::string list;
    for (const Json& name : names) list += fmt::format("{}`{}`", list.empty() ? "" : ", ", name.get<std::string>());
    return list;
}

std::string plainly(const Json& value) {
    if (value.is_number()) return fmt::format("{:g}", value.get<double>());
    if (value.is_string()) return value;
    if (!value.is_array()) return value.dump();
    std::string parts;
    for (const Json& part : value) parts += (parts.empty() ? "" : ", ") + fmt::format("{:g}", part.get<double>());
    return '[' + parts + ']';
}

FormKey keyOf(const Parameter& parameter) {
    const std::string name(parameter.key);
    const Json value = parametersToJson({parameter}).value(name, Json());
    FormKey key{name,
                schemaOf(parameter),
                parameter.allowed(),
                std::string(parameter.whenEmpty),
                std::string(trimmed(fmt::format("{}. {}", parameter.label, parameter.help))),
                parameter.required};
    if (key.schema.contains("enum")) key.value = codeListOf(key.schema["enum"]);
    if (std::holds_alternative<std::string*>(parameter.target)) key.value = "text";
    // Such a default follows from the rest of the scene, and the help says how.
    const bool isImplied = parameter.help.find("By default") != std::string_view::npos;
    if (parameter.required) {
        key.example = value.is_null() ? Json("name") : value;
    } else if (!value.is_null() && !isImplied) {
        key.schema["default"] = value;
        key.unstated = '`' + plainly(value) + '`';
    }
    return key;
}

FormKey fixedKey(const char* name, const Json& value) {
    return {name, {{"const", value}}, '`' + plainly(value) + '`', {}, {}, true, value};
}

FormKey objectKey(std::string name, std::vector<std::string> titles, std::string meaning = {}) {
    FormKey key{.name = std::move(name), .meaning = std::move(meaning), .forms = std::move(titles)};
    for (const std::string& title : key.forms) {
        key.schema["anyOf"].push_back({{"$ref", "#/definitions/" + anchorOf(title)}});
        key.value += fmt::format("{}[{}](#{})", key.value.empty() ? "" : ", ", title, anchorOf(title));
    }
    if (key.forms.size() == 1) key.schema = {{"allOf", key.schema["anyOf"]}};
    return key;
}

FormKey listKey(std::string name, std::vector<std::string> titles, std::string meaning = {}) {
    FormKey key = objectKey(std::move(name), std::move(titles), std::move(meaning));
    key.schema = {{"type", "array"}, {"items", key.schema}};
    key.value = "a list of: " + key.value;
    key.isList = true;
    return key;
}

/// The object may be replaced by one of these names.
FormKey orName(FormKey key, const Json& names) {
    key.schema = {{"anyOf", {Json{{"enum", names}}, key.schema}}};
    key.value = codeListOf(names) + ", or " + key.value;
    return key;
}

FormKey materialKey(std::string meaning) {
    Json names;
    for (const Material& preset : materialPresets()) names.push_back(preset.preset);
    return orName(objectKey("material", {"Material"}, std::move(meaning)), names);
}

FormKey regionKey(FormKey shape) {
    shape.isRequired = false;
    shape.example = {};
    shape.meaning = "For a volume, or a mixing index in a part of the liquid: where it measures.";
    return shape;
}

class Catalogue {
public:
    /// A key in `nested` replaces a parameter of its name. Returns the title.
    std::string add(std::string title, const Parameters& parameters, const std::vector<FormKey>& nested = {},
                    std::string base = {}) {
        Form form{title, {}, std::move(base)};
        for (const Parameter& parameter : parameters) {
            if (std::ranges::count(nested, parameter.key, &FormKey::name) == 0) form.keys.push_back(keyOf(parameter));
        }
        for (const FormKey& key : nested) {
            const bool leads = key.isRequired || key.schema.contains("const");
            form.keys.insert(leads ? form.keys.begin() : form.keys.end(), key);
        }
        forms.push_back(std::move(form));
        return title;
    }

    template <class Object>
    std::string add(std::string title, const std::vector<FormKey>& nested = {}, std::string base = {}) {
        Object object;
        return add(std::move(title), object.parameters(), nested, std::move(base));
    }

    template <class AnyShape>
    FormKey addShapes(const char* prefix, const std::vector<std::string_view>& names, AnyShape (*shapeAt)(std::size_t),
                      Parameters (*describe)(AnyShape&)) {
        std::vector<std::string> titles;
        titles.reserve(names.size());
        for (const std::string_view name : names) titles.push_back(prefix + std::string(name));
        FormKey key = objectKey("shape", titles);
        key.isRequired = true;
        key.example = {{"type", "box"}, {"min", {0, 0, 0}}, {"max", {1, 1, 0}}};
        for (std::size_t i = 0; i < names.size(); ++i) {
            AnyShape shape = shapeAt(i);
            std::vector nested{fixedKey("type", names[i])};
            if (names[i] == "stroke")
                nested.push_back(
                    listKey("branches", {add<StrokeBranch>("Branch")}, "Further paths of the same object."));
            if (names[i] == "cut") {
                nested.insert(nested.begin(), key);
                nested.push_back(listKey("holes", {add<CutPart>("Hole", {key})}, "What is taken out of the shape."));
            }
            add(titles[i], describe(shape), nested);
        }
        return key;
    }

    FormKey addMotion(const std::string& prefix, Dialect dialect) {
        MotionKey key;
        SineMotion sine;
        Motion motion;
        const std::vector nested{
            listKey("keys", {add(prefix + " motion key", dialect(key.parameters()))}, "Interpolated linearly."),
            objectKey("sine", {add(prefix + " sine motion", dialect(sine.parameters()))})};
        return objectKey("motion", {add(prefix + " motion", dialect(motion.parameters()), nested)},
                         "An offset from the placed pose.");
    }

    /// One form for each type, which is the first parameter.
    template <class Object>
    std::vector<std::string> addTypes(const char* prefix) {
        std::vector<std::string> titles;
        Object object;
        const Choice types = std::get<Choice>(object.parameters().front().target);
        for (std::size_t i = 0; i < types.names.size(); ++i) {
            types.set(i);
            titles.push_back(
                add(prefix + std::string(types.names[i]), object.parameters(), {fixedKey("type", types.names[i])}));
        }
        return titles;
    }

    std::vector<Form> forms;
};

FormKey sidesKey(Catalogue& all, const std::string& prefix, const Parameters& side, std::size_t count,
                 const char* meaning) {
    const std::string title = all.add(prefix + " side", side);
    std::vector<FormKey> sides;
    for (const std::string_view name : std::span(sideNames).first(count))
        sides.push_back(orName(objectKey(std::string(name), {title}, meaning), schemaOf(side.front())["enum"]));
    return objectKey("sides", {all.add(prefix + " sides", {}, sides)});
}

FormKey backgroundKey(Catalogue& all) {
    FormKey key =
        orName(objectKey("background", {all.add<SkyFile>("Sky file")}, "It also lights the scene. By default studio."),
               backdropNames());
    key.schema["anyOf"].push_back(vectorSchema({0, 1}, Axes::Xyz));
    key.value = "a colour, " + key.value;
    return key;
}

std::vector<FormKey> sphKeys(Catalogue& all) {
    const FormKey shape = all.addShapes("3D ", shapeNames(), defaultShape, parametersOf);
    const FormKey material = materialKey("By default the scene's first, or water.");
    const FormKey schedule = listKey("schedule", {all.add<SchedulePoint>("Schedule point")},
                                     "Linear between the points, and constant beyond them.");
    const FormKey keys = listKey("keys", {all.add<CameraKey>("Camera key")},
                                 "The camera passes smoothly through them, in place of its position and target.");
    const std::vector view{backgroundKey(all), objectKey("sun", {all.add<SunSettings>("Sun")}),
                           objectKey("surface", {all.add<SurfaceSettings>("Surface")}),
                           objectKey("camera", {all.add<CameraSettings>("3D camera", {keys})})};
    FormKey whitewater =
        objectKey("whitewater", {all.add<WhitewaterSettings>("Whitewater")}, "Spray, foam and bubbles.");
    whitewater.schema = {{"anyOf", {Json{{"type", "boolean"}}, whitewater.schema}}};
    whitewater.value = "true or false, or " + whitewater.value;
    Scene scene = sphScene();
    Link spring = Link::spring();
    Side side{SideKind::Open};
    return {objectKey("solver", {all.add("SPH solver", scene.solverParameters())}),
            objectKey("dye", {all.add<LiquidDye>("3D dye")}),
            listKey("fluids", {all.add<Fluid>("3D fluid", {shape, material})}, "Liquid at the start."),
            listKey("solids", {all.add<Solid>("3D solid", {shape, all.addMotion("3D", unchanged)})},
                    "Fixed, unless they have a density, a mass or a motion."),
            listKey("springs", {all.add("3D spring", spring.parameters())}),
            listKey("constraints", all.addTypes<Link>("3D "), "Each keeps what holds at the start."),
            listKey("emitters", {all.add<Emitter>("3D emitter", {schedule, material})}),
            listKey("sinks", {all.add<Drain>("3D sink", {shape})}, "They remove and count the liquid that enters."),
            listKey("probes", {all.add<Probe>("3D probe", {regionKey(shape)})}),
            listKey("events", {all.add<Event>("Event")}),
            objectKey("domain", {all.add<BoxShape>("3D domain")}, "Liquid that leaves it is removed and counted."),
            sidesKey(all, "3D", side.parameters(), sideNames.size(), "By default open."),
            whitewater,
            objectKey("view", {all.add<View>("3D view", view)})};
}

/// Those in which mechanics differs from the grid.
std::vector<FormKey> planeEngineKeys(Catalogue& all, Scene scene, const std::vector<FormKey>& solidParts) {
    const auto add = [&](const std::string& noun, const Parameters& parameters, const std::vector<FormKey>& nested) {
        return scene.engine == &mechanicsDescriptor() ? all.add("Mechanics " + noun, parameters, nested, "Grid " + noun)
                                                      : all.add("Grid " + noun, parameters, nested);
    };
    PlaneSolid solid;
    Probe probe;
    return {objectKey("solver", {add("solver", scene.solverParameters(), {})}),
            listKey("solids", {add("solid", gridDescriptorOf(scene).solidParameters(solid), solidParts)}),
            listKey("probes", {add("probe", scene.engine->probeParameters(probe), {regionKey(solidParts.front())})}),
            objectKey("view", {add("view", scene.viewParameters(), {objectKey("camera", {"2D camera"})})})};
}

std::vector<FormKey> planeKeys(Catalogue& all, const FormKey& shape) {
    const FormKey material = materialKey("By default water with a free surface, and else air. A scene has only one.");
    Side side;
    CameraSettings camera;
    all.add("2D camera", camera.planeParameters());
    BoxShape domain;
    return {objectKey("domain", {all.add("2D domain", flattened(domain.parameters()))}, "By default around the tanks."),
            sidesKey(all, "2D", side.planeParameters(), 4, "By default a slip wall."),
            material,
            objectKey("heat", {all.add<HeatSettings>("Heat")}),
            objectKey("dye", {all.add<DyeSettings>("Dye")}),
            listKey("patches", {all.add<Patch>("Patch", {shape})},
                    "They change the fluid at the start; later ones paint over earlier ones."),
            listKey("fluids", {all.add<Patch>("2D fluid", {shape, material}, "Patch")}, "Liquid at the start."),
            listKey("emitters", {all.add<PlaneEmitter>("2D emitter", {material})},
                    "Discs that colour, warm or blow the fluid in them."),
            listKey("sinks", {all.add<PlaneDrain>("2D sink", {shape})},
                    "They remove liquid, or without a free surface dye and heat.")};
}

std::vector<FormKey> mechanismKeys(Catalogue& all) {
    const std::vector<std::string> constraints = all.addTypes<Constraint>("Constraint ");
    return {listKey("particles", {all.add<PointMass>("Particle")}),
            listKey("chains", {all.add<Chain>("Chain")}),
            listKey("cloths", {all.add<Cloth>("Cloth")}),
            listKey("springs", {all.add<Spring>("Spring")}),
            listKey("angular_springs", {all.add<AngularSpring>("Angular spring")}),
            listKey("constraints", constraints, "Each keeps what holds at the start.")};
}

}  // namespace

std::vector<Form> sceneForms() {
    Catalogue parts;
    Catalogue scenes;
    const auto addScene = [&](const char* title, Scene scene, const std::vector<std::vector<FormKey>>& groups,
                              const char* base = "") {
        FormKey engine = fixedKey("engine", scene.engine->name());
        engine.isRequired = scene.engine != engines().front();
        std::vector keys{engine, fixedKey("format", sceneFormat)};
        for (const std::vector<FormKey>& group : groups) keys.insert(keys.end(), group.begin(), group.end());
        scenes.add(title, scene.parameters(), keys, base);
    };
    Material material = Material::unnamed();
    parts.add("Material", material.parameters());
    addScene("SPH scene", sphScene(), {sphKeys(parts)});

    const FormKey outline = parts.addShapes("2D ", outlineNames(), defaultOutline, outlineParameters);
    const std::vector solidParts{outline, parts.addMotion("2D", flattened)};
    const std::vector<FormKey> plane = planeKeys(parts, outline);
    const Scene grid = gridDescriptor().newScene();
    addScene("Grid scene", grid, {plane, planeEngineKeys(parts, grid, solidParts)});
    const Scene mechanics = mechanicsDescriptor().newScene();
    addScene("Mechanics scene", mechanics, {plane, planeEngineKeys(parts, mechanics, solidParts), mechanismKeys(parts)},
             "Grid scene");
    scenes.forms.insert(scenes.forms.end(), parts.forms.begin(), parts.forms.end());
    return scenes.forms;
}

const Form& formTitled(const std::vector<Form>& forms, const std::string& title) {
    return forms.at(std::ranges::find(forms, title, &Form::title) - forms.begin());
}

std::string anchorOf(const std::string& title) {
    std::string anchor = lowerCase(title);
    std::ranges::replace(anchor, ' ', '-');
    return anchor;
}

}  // namespace spindrift::test
