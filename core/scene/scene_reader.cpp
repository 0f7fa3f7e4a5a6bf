
#include <nlohmann/json.hpp>

#include "core/base/language.h"
#include "core/scene/key_error.h"
#include "core/scene/part_json.h"
#include "core/scene/plane_json.h"
#include "core/scene/scene_json.h"

namespace spindrift {
namespace {

void readFormat(const ObjectReader& reader) {
    const Json* format = reader.find("format");
    if (format != nullptr && *format == sceneFormat) return;
    const std::string found = format == nullptr ? "missing" : quoteJson(*format);
    if (format != nullptr && format->is_number() && *format > sceneFormat) {
        throw KeyError("format",
                       message("is {}, which needs a newer Spindrift; this one reads format {}", found, sceneFormat));
    }
    throw KeyError("format", message("is {}; a scene starts with \"format\": {}", found, sceneFormat));
}

Shape readShape(const ObjectReader& owner) {
    const auto [reader, type] = openShape(owner, shapeNames());
    Shape shape = defaultShape(type);
    reader.read(parametersOf(shape), {"type"});
    return shape;
}

template <class Item>
void readList(const ObjectReader& owner, std::string_view key, std::vector<Item>& items) {
    owner.forEach(key, [&](const ObjectReader& part) { part.read(items.emplace_back().parameters()); });
}

void readView(const ObjectReader& reader, View& view) {
    reader.read(view.parameters(), {"surface", "camera"});
    reader.ifObject("surface", [&](const ObjectReader& part) { part.read(view.surface.parameters()); });
    reader.ifObject("camera", [&](const ObjectReader& part) { part.read(view.camera.parameters()); });
}

}  // namespace

Scene sceneFromJson(const Json& json) {
    const ObjectReader reader(json, "");
    readFormat(reader);
    Scene scene;
    reader.readOne(scene.parameters().front());  // the engine decides which keys there are
    if (scene.isPlane()) {
        readPlaneScene(reader, scene);
        return scene;
    }
    reader.read(scene.parameters(),
                {"format", "solver", "fluids", "solids", "emitters", "sinks", "probes", "events", "domain", "view"});
    reader.ifObject("solver", [&](const ObjectReader& part) { part.read(scene.solver.parameters()); });
    reader.forEach("fluids", [&](const ObjectReader& part) {
        Fluid& fluid = scene.fluids.emplace_back();
        part.read(fluid.parameters(), {"shape", "material"});
        fluid.shape = readShape(part);
        fluid.material = readMaterial(part, materialOf(scene));
    });
    reader.forEach("solids", [&](const ObjectReader& part) {
        Solid& solid = scene.solids.emplace_back();
        part.read(solid.parameters(), {"shape", "motion"});
        solid.shape = readShape(part);
        part.ifObject("motion",
                      [&](const ObjectReader& motion) { readMotion(motion, solid.motion.emplace(), unchanged); });
    });
    reader.forEach("emitters", [&](const ObjectReader& part) {
        Emitter& emitter = scene.emitters.emplace_back();
        part.read(emitter.parameters(), {"material", "schedule"});
        readList(part, "schedule", emitter.schedule);
        emitter.material = readMaterial(part, materialOf(scene));
    });
    reader.forEach("sinks", [&](const ObjectReader& part) {
        Drain& drain = scene.drains.emplace_back();
        part.read(drain.parameters(), {"shape"});
        drain.shape = readShape(part);
    });
    readList(reader, "probes", scene.probes);
    readList(reader, "events", scene.events);
    reader.ifObject("domain", [&](const ObjectReader& part) { part.read(scene.domain.emplace().parameters()); });
    reader.ifObject("view", [&](const ObjectReader& part) { readView(part, scene.view); });
    return scene;
}

}  // namespace spindrift
