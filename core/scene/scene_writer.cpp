#include <nlohmann/json.hpp>

#include "core/scene/part_json.h"
#include "core/scene/plane_json.h"
#include "core/scene/scene_files.h"
#include "core/scene/scene_json.h"

namespace spindrift {
namespace {

/// Null stands for a value that is left out.
struct ToJson {
    Axes axes;

    Json operator()(const std::string* text) const { return text->empty() ? Json() : Json(*text); }
    Json operator()(const Vec3d* vector) const {
        if (axes == Axes::Z) return vector->z;
        return axes == Axes::Xy ? Json{vector->x, vector->y} : Json{vector->x, vector->y, vector->z};
    }
    Json operator()(const std::vector<Vec2d>* points) const {
        Json list = Json::array();
        for (const Vec2d& point : *points) list.push_back({point.x, point.y});
        return list;
    }
    Json operator()(const Choice& choice) const { return choice.names.at(choice.get()); }
    template <class Value>
    Json operator()(const std::optional<Value>* value) const {
        return *value ? (*this)(&**value) : Json();
    }
    template <class Number>
    Json operator()(const Number* number) const {
        return *number;
    }
};

Json shapeToJson(Shape& shape) {
    Json json{{"type", shapeNames().at(shape.index())}};
    json.update(parametersToJson(parametersOf(shape)));
    return json;
}

template <class Object>
void writeList(Json& json, const char* key, std::vector<Object>& objects);

template <class Object>
Json objectToJson(Object& object) {
    Json json = Json::object();
    if constexpr (requires { object.shape; }) {
        if (!object.name.empty()) json["name"] = object.name;
        json["shape"] = shapeToJson(object.shape);
    }
    json.update(parametersToJson(object.parameters()));
    if constexpr (requires { object.motion; }) {
        if (object.motion) json["motion"] = motionToJson(*object.motion, unchanged);
    }
    if constexpr (requires { object.schedule; }) writeList(json, "schedule", object.schedule);
    if constexpr (requires { object.material; }) json["material"] = materialToJson(object.material);
    return json;
}

template <class Object>
void writeList(Json& json, const char* key, std::vector<Object>& objects) {
    for (Object& object : objects) json[key].push_back(objectToJson(object));
}

}  // namespace

Json parametersToJson(const Parameters& parameters) {
    Json json = Json::object();
    for (const Parameter& parameter : parameters) {
        Json value = std::visit(ToJson{parameter.axes}, parameter.target);
        if (!value.is_null()) json[std::string(parameter.key)] = std::move(value);
    }
    return json;
}

Json sceneToJson(Scene scene) {
    Json json{{"format", sceneFormat}};
    json.update(objectToJson(scene));
    if (scene.isPlane()) {
        writePlaneScene(scene, json);
        return json;
    }
    json["solver"] = objectToJson(scene.solver);
    writeList(json, "fluids", scene.fluids);
    writeList(json, "solids", scene.solids);
    writeList(json, "emitters", scene.emitters);
    writeList(json, "sinks", scene.drains);
    writeList(json, "probes", scene.probes);
    writeList(json, "events", scene.events);
    if (scene.domain) json["domain"] = objectToJson(*scene.domain);
    json["view"] = objectToJson(scene.view);
    json["view"]["surface"] = objectToJson(scene.view.surface);
    json["view"]["camera"] = objectToJson(scene.view.camera);
    return json;
}

std::string formatScene(Scene scene, const std::filesystem::path& folder) {
    rebaseFiles(scene, folder);
    return formatJson(sceneToJson(std::move(scene)));
}

}  // namespace spindrift
