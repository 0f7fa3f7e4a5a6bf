#include "core/runtime/scene_source.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/base/embedded_file.h"
#include "core/base/input_file.h"
#include "core/base/language.h"
#include "core/base/text.h"
#include "core/runtime/engines.h"
#include "core/scene/checks/key_error.h"
#include "core/scene/checks/validation.h"
#include "core/scene/json/object_reader.h"
#include "core/scene/scene_files.h"

namespace spindrift::inline runtime {
namespace {

constexpr std::size_t largestSceneFile = 16'000'000;  // bytes

/// Whether one key is the other or lies within it.
bool related(std::string_view first, std::string_view second) {
    if (first.size() > second.size()) std::swap(first, second);
    return second.starts_with(first) &&
           (first.size() == second.size() || second[first.size()] == '.' || second[first.size()] == '[');
}

std::string readSceneFile(const std::string& path) {
    std::error_code unknown;
    if (!std::filesystem::exists(path, unknown) && !unknown) {
        throw InputError(message("{}: there is no such file or built-in scene; the built-in scenes are {}", path,
                                 listOf(builtInSceneNames(), "and")));
    }
    return blaming(path, [&] { return readTextFile(path, largestSceneFile); });
}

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

/// The tree in our own format.
Json treeOf(std::string_view text, const std::filesystem::path& folder, std::vector<std::string>& notes) {
    Json foreign = parseJson(text, RepeatedKeys::LastCounts);  // as other programs read theirs
    for (const EngineDescriptor* engine : engines()) {
        if (engine->convertForeign(foreign, folder, notes)) return foreign;
    }
    return parseJson(text);
}

}  // namespace

Scene sceneFromJson(const Json& json) {
    const ObjectReader reader(json, "");
    readFormat(reader);
    std::vector<std::string_view> names;
    for (const EngineDescriptor* engine : engines()) names.push_back(engine->name());
    std::size_t chosen = 0;
    reader.readOne({.key = "engine", .target = choiceOf(chosen, names)});
    Scene scene = engines()[chosen]->newScene();
    scene.engine->read(reader, scene);
    return scene;
}

std::string BuiltInScene::title() const {
    return parseJson(text).at("name");
}

std::string BuiltInScene::description() const {
    return parseJson(text).at("description");
}

std::string BuiltInScene::engine() const {
    return parseJson(text).value("engine", std::string(engines().front()->name()));
}

std::vector<BuiltInScene> builtInScenes() {
    std::vector<BuiltInScene> scenes;
    for (const EmbeddedFile& file : embeddedScenes())
        scenes.push_back({file.name.substr(0, file.name.rfind('.')), file.text});
    return scenes;
}

std::vector<std::string_view> builtInSceneNames() {
    std::vector<std::string_view> names;
    for (const BuiltInScene& scene : builtInScenes()) names.push_back(scene.name);
    return names;
}

std::optional<BuiltInScene> findBuiltInScene(std::string_view name) {
    for (const BuiltInScene& scene : builtInScenes()) {
        if (scene.name == lowerCase(name)) return scene;
    }
    return std::nullopt;
}

Scene parseScene(std::string_view text, std::string_view origin, std::span<const Override> overrides,
                 const std::filesystem::path& folder) {
    std::vector<std::string> notes;
    Json json = blaming(origin, [&] { return treeOf(text, folder, notes); });
    std::vector<std::string> changed;
    for (const Override& change : overrides) {
        if (json.is_object()) changed.push_back(blaming(change.origin, [&] { return applyOverride(json, change); }));
    }
    try {
        Scene scene = sceneFromJson(json);
        scene.importNotes = notes;
        loadFiles(scene, folder);
        prepare(scene);
        return scene;
    } catch (const KeyError& error) {
        for (std::size_t i = 0; i < changed.size(); ++i) {
            if (related(changed[i], error.key())) origin = overrides[i].origin;
        }
        throw InputError(fmt::format("{}: {}", origin, error.what()));
    }
}

Scene loadScene(const std::string& nameOrPath, std::span<const Override> overrides) {
    if (const auto builtIn = findBuiltInScene(nameOrPath)) return parseScene(builtIn->text, builtIn->name, overrides);
    return parseScene(readSceneFile(nameOrPath), nameOrPath, overrides,
                      std::filesystem::path(nameOrPath).parent_path());
}

Scene parseDraft(std::string_view text, std::string_view origin, const std::filesystem::path& folder) {
    std::vector<std::string> notes;
    Scene scene = blaming(origin, [&] { return sceneFromJson(treeOf(text, folder, notes)); });
    scene.importNotes = notes;
    anchorFiles(scene, folder);
    return scene;
}

Scene loadDraft(const std::string& nameOrPath) {
    if (const auto builtIn = findBuiltInScene(nameOrPath)) return parseDraft(builtIn->text, builtIn->name);
    return parseDraft(readSceneFile(nameOrPath), nameOrPath, std::filesystem::path(nameOrPath).parent_path());
}

}  // namespace spindrift::inline runtime
