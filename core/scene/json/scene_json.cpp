#include <nlohmann/json.hpp>

#include "core/scene/json/scene_json.h"
#include "core/scene/scene_files.h"

namespace spindrift::inline scene {
namespace {

/// Null stands for a value that is left out.
struct ToJson {
    Axes axes;

    Json operator()(const std::string* text) const { return text->empty() ? Json() : Json(*text); }
    Json operator()(const Vec3d* vector) const {
        if (axes == Axes::Z) return vector->z;
        return hasTwoParts(axes) ? Json{vector->x, vector->y} : Json{vector->x, vector->y, vector->z};
    }
    Json operator()(const std::vector<Vec2d>* points) const {
        Json list = Json::array();
        for (const Vec2d& point : *points) list.push_back({point.x, point.y});
        return list;
    }
    Json operator()(const Choice& choice) const { return choice.names.at(choice.get()); }
    Json operator()(const Flags& flags) const {
        Json list;
        for (std::size_t k = 0; k < flags.names.size(); ++k) {
            if ((*flags.bits >> k & 1U) != 0) list.push_back(flags.names[k]);
        }
        return list;
    }
    template <class Value>
    Json operator()(const std::optional<Value>* value) const {
        return *value ? (*this)(&**value) : Json();
    }
    template <class Number>
    Json operator()(const Number* number) const {
        return *number;
    }
};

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
    Json json{{"format", sceneFormat}, {"engine", scene.engine->name()}};
    json.update(parametersToJson(scene.parameters()));
    scene.engine->write(scene, json);
    return json;
}

std::string formatScene(Scene scene, const std::filesystem::path& folder) {
    rebaseFiles(scene, folder);
    return formatJson(sceneToJson(std::move(scene)));
}

}  // namespace spindrift::inline scene
