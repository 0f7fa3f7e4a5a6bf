#include "core/scene/plane_json.h"

#include <nlohmann/json.hpp>

#include "core/base/language.h"
#include "core/scene/key_error.h"
#include "core/scene/mechanism_json.h"
#include "core/scene/part_json.h"
#include "core/scene/scene_json.h"

namespace spindrift {
namespace {

Outline readOutline(const ObjectReader& owner) {
    const auto [reader, type] = openShape(owner, outlineNames());
    Outline outline = defaultOutline(type);
    reader.read(outlineParameters(outline), {"type"});
    return outline;
}

/// A side is an object, or just the name of its type.
void readSides(const ObjectReader& reader, std::array<Side, 4>& sides) {
    reader.read({}, {sideNames.begin(), sideNames.end()});
    for (std::size_t i = 0; i < sides.size(); ++i) {
        const Json* value = reader.find(sideNames.at(i));
        if (value != nullptr && !value->is_object()) {
            Parameter type = sides.at(i).parameters().front();
            type.key = sideNames.at(i);
            reader.readOne(type);
        } else {
            reader.ifObject(sideNames.at(i), [&](const ObjectReader& part) { part.read(sides.at(i).parameters()); });
        }
    }
}

/// The scene has one material, which fluids and emitters may name as they do in 3D.
class MaterialReader {
public:
    void read(const ObjectReader& owner) {
        if (owner.find("material") == nullptr) return;
        const Material material = readMaterial(owner, {});
        if (found_ && material != *found_)
            throw KeyError(owner.pathOf("material"), message("differs from {}; a scene has one material", key_));
        found_ = material;
        key_ = owner.pathOf("material");
    }

    Material chosen(bool freeSurface) const {
        return found_.value_or(freeSurface ? Material{} : *findMaterialPreset("air"));
    }

private:
    std::optional<Material> found_;
    std::string key_;
};

template <class Object>
Object& readShaped(const ObjectReader& reader, std::vector<Object>& objects,
                   std::vector<std::string_view> nested = {}) {
    Object& object = objects.emplace_back();
    nested.emplace_back("shape");
    reader.read(object.parameters(), std::move(nested));
    object.shape = readOutline(reader);
    return object;
}

template <class Object>
void writeObjects(Json& json, const char* key, std::vector<Object>& objects) {
    for (Object& object : objects) {
        Json& item = json[key].emplace_back(Json::object());
        if constexpr (requires { object.shape; }) {
            if (!object.name.empty()) item["name"] = object.name;
            item["shape"] = {{"type", outlineNames().at(object.shape.index())}};
            item["shape"].update(parametersToJson(outlineParameters(object.shape)));
        }
        item.update(parametersToJson(object.parameters()));
        if constexpr (requires { object.motion; }) {
            if (object.motion) item["motion"] = motionToJson(*object.motion, flattened);
        }
    }
}

}  // namespace

void readPlaneScene(const ObjectReader& reader, Scene& scene) {
    PlaneScene& plane = scene.plane;
    scene.solver.cfl = GridSettings::defaultCfl;
    const Json* fluids = reader.find("fluids");
    plane.freeSurface = fluids != nullptr && !fluids->empty();
    if (scene.isMechanical()) scene.mechanism.medium = impliedMediumOf(reader);
    reader.read(scene.parameters(),
                withMechanismKeys(scene, {"format", "domain", "sides", "material", "solver", "heat", "dye", "fluids",
                                          "patches", "solids", "emitters", "sinks", "probes", "view"}));
    readMechanism(reader, scene.mechanism);
    reader.ifObject("domain",
                    [&](const ObjectReader& part) { part.read(flattened(scene.domain.emplace().parameters())); });
    reader.ifObject("sides", [&](const ObjectReader& part) { readSides(part, plane.sides); });
    reader.ifObject("solver", [&](const ObjectReader& part) { part.read(scene.solverParameters()); });
    reader.ifObject("dye", [&](const ObjectReader& part) { part.read(plane.dye.parameters()); });
    MaterialReader material;
    material.read(reader);
    reader.forEach("fluids", [&](const ObjectReader& part) {
        readShaped(part, plane.fluids, {"material"});
        material.read(part);
    });
    reader.forEach("patches", [&](const ObjectReader& part) { readShaped(part, plane.patches); });
    reader.forEach("solids", [&](const ObjectReader& part) {
        PlaneSolid& solid = plane.solids.emplace_back();
        namingObject(part, [&] { part.read(scene.parametersOf(solid), {"motion", "shape"}); });
        solid.shape = readOutline(part);
        part.ifObject("motion",
                      [&](const ObjectReader& motion) { readMotion(motion, solid.motion.emplace(), flattened); });
    });
    reader.forEach("emitters", [&](const ObjectReader& part) {
        part.read(plane.emitters.emplace_back().parameters(), {"material"});
        material.read(part);
    });
    reader.forEach("sinks", [&](const ObjectReader& part) { readShaped(part, plane.drains); });
    reader.forEach("probes",
                   [&](const ObjectReader& part) { part.read(scene.parametersOf(scene.probes.emplace_back())); });
    plane.material = material.chosen(plane.freeSurface);
    plane.heat = HeatSettings::of(plane.material);
    reader.ifObject("heat", [&](const ObjectReader& part) { part.read(plane.heat.parameters()); });
    scene.view = View::ofPlane();
    reader.ifObject("view", [&](const ObjectReader& view) {
        view.read(scene.planeViewParameters(), {"camera"});
        view.ifObject("camera", [&](const ObjectReader& part) { part.read(scene.view.camera.planeParameters()); });
    });
}

void writePlaneScene(Scene& scene, Json& json) {
    PlaneScene& plane = scene.plane;
    if (scene.domain) json["domain"] = parametersToJson(flattened(scene.domain->parameters()));
    for (std::size_t i = 0; i < plane.sides.size(); ++i) {
        Side& side = plane.sides.at(i);
        const Json whole = parametersToJson(side.parameters());
        json["sides"][std::string(sideNames.at(i))] = side == Side{side.type} ? whole["type"] : whole;
    }
    json["material"] = materialToJson(plane.material);
    json["solver"] = parametersToJson(scene.solverParameters());
    json["heat"] = parametersToJson(plane.heat.parameters());
    json["dye"] = parametersToJson(plane.dye.parameters());
    writeObjects(json, "fluids", plane.fluids);
    writeObjects(json, "patches", plane.patches);
    writeObjects(json, "solids", plane.solids);
    for (std::size_t i = 0; i < plane.solids.size() && scene.isMechanical(); ++i)
        json["solids"][i].update(parametersToJson(plane.solids[i].body.parameters()));
    writeObjects(json, "emitters", plane.emitters);
    writeObjects(json, "sinks", plane.drains);
    if (scene.isMechanical()) writeMechanism(scene, json);
    for (Probe& probe : scene.probes) json["probes"].push_back(parametersToJson(scene.parametersOf(probe)));
    json["view"] = parametersToJson(scene.planeViewParameters());
    json["view"]["camera"] = parametersToJson(scene.view.camera.planeParameters());
}

}  // namespace spindrift
