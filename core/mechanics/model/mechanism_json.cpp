#include "core/mechanics/mechanics_descriptor.h"

#include <nlohmann/json.hpp>

#include "core/grid/grid_descriptor.h"
#include "core/mechanics/model/rod_lengths.h"
#include "core/scene/json/part_json.h"
#include "core/scene/json/scene_json.h"

namespace spindrift::mechanics {
namespace {

Medium impliedMediumOf(const ObjectReader& reader) {
    for (const char* key : {"material", "fluids", "patches", "emitters"}) {
        if (reader.find(key) != nullptr && !reader.find(key)->empty()) return Medium::Fluid;
    }
    return Medium::Vacuum;
}

}  // namespace

void readMechanicsScene(const ObjectReader& reader, Scene& scene) {
    Mechanism& mechanism = mechanismOf(scene);
    mechanism.medium = impliedMediumOf(reader);
    std::vector<std::string_view> lists;
    forEachList(mechanism, [&](const char* key, const auto& /*objects*/) { lists.emplace_back(key); });
    readPlaneScene(reader, scene, lists);
    forEachList(mechanism, [&](const char* key, auto& objects) {
        reader.forEach(key, [&](const ObjectReader& part) {
            auto& object = objects.emplace_back();
            namingObject(part, [&] {
                part.readOne(object.parameters().front());  // a constraint's type decides its keys
                part.read(object.parameters());
            });
        });
    });
    fitRodLengths(scene);
}

void writeMechanicsScene(Scene& scene, Json& json) {
    PlaneScene& plane = planeOf(scene);
    writePlaneScene(scene, json);
    for (std::size_t i = 0; i < plane.solids.size(); ++i)
        json["solids"][i].update(parametersToJson(plane.solids[i].body.parameters()));
    if (!scene.can().hasCells) {
        if (plane.sides == PlaneScene{}.sides) json.erase("sides");
        if (plane.heat == HeatSettings::of(plane.material)) json.erase("heat");
        if (plane.dye == DyeSettings{}) json.erase("dye");
        if (!plane.freeSurface && plane.material.preset == "air") json.erase("material");
    }
    forEachList(mechanismOf(scene), [&](const char* key, auto& objects) {
        for (auto& object : objects) json[key].push_back(parametersToJson(object.parameters()));
    });
    writeProbesAndView(scene, json);
}

}  // namespace spindrift::mechanics
