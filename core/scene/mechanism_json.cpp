#include "core/scene/mechanism_json.h"

#include <nlohmann/json.hpp>

#include "core/scene/key_error.h"
#include "core/scene/scene_json.h"

namespace spindrift {

std::vector<std::string_view> withMechanismKeys(const Scene& scene, std::vector<std::string_view> keys) {
    if (scene.isMechanical())
        forEachList(scene.mechanism, [&](const char* key, const auto& /*objects*/) { keys.emplace_back(key); });
    return keys;
}

Medium impliedMediumOf(const ObjectReader& reader) {
    for (const char* key : {"material", "fluids", "patches", "emitters"}) {
        if (reader.find(key) != nullptr && !reader.find(key)->empty()) return Medium::Fluid;
    }
    return Medium::Vacuum;
}

void namingObject(const ObjectReader& object, const std::function<void()>& work) {
    try {
        work();
    } catch (const KeyError& error) {
        const Json* name = object.find("name");
        if (name == nullptr || !name->is_string()) throw;
        throw error.naming(excerpt(name->get<std::string>()));
    }
}

void readMechanism(const ObjectReader& reader, Mechanism& mechanism) {
    forEachList(mechanism, [&](const char* key, auto& objects) {
        reader.forEach(key, [&](const ObjectReader& part) {
            auto& object = objects.emplace_back();
            namingObject(part, [&] {
                part.readOne(object.parameters().front());  // a constraint's type decides its keys
                part.read(object.parameters());
            });
        });
    });
}

void writeMechanism(Scene& scene, Json& json) {
    if (!scene.hasGrid()) {
        const PlaneScene& plane = scene.plane;
        if (plane.sides == PlaneScene{}.sides) json.erase("sides");
        if (plane.heat == HeatSettings::of(plane.material)) json.erase("heat");
        if (plane.dye == DyeSettings{}) json.erase("dye");
        if (!plane.freeSurface && plane.material.preset == "air") json.erase("material");
    }
    forEachList(scene.mechanism, [&](const char* key, auto& objects) {
        for (auto& object : objects) json[key].push_back(parametersToJson(object.parameters()));
    });
}

}  // namespace spindrift
