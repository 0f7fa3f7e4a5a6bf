#include <fmt/format.h>

#include <iostream>
#include <nlohmann/json.hpp>

#include "app/commands.h"
#include "app/console.h"
#include "app/platform.h"
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/runtime/brief_scene.h"
#include "core/runtime/scene_source.h"
#include "core/scene/scene_files.h"

namespace spindrift::app {

int scenesCommand(const Options& options) {
    if (options.name) {
        const auto scene = findBuiltInScene(*options.name);
        if (std::error_code absent; !scene && std::filesystem::exists(*options.name, absent)) {
            Scene draft = loadDraft(*options.name);
            tellAll("warning", draft.importNotes);
            // Where the text will be kept is known only if it goes straight to a file. Else the names stay absolute.
            if (const auto file = standardOutputFile()) loosenFiles(draft, file->parent_path());
            std::cout << formatJson(briefJsonOf(draft));
            return 0;
        }
        if (!scene) {
            throw InputError(fmt::format("there is no built-in scene \"{}\"; there are {}", excerpt(*options.name),
                                         listOf(builtInSceneNames(), "and")));
        }
        std::cout << (options.json ? formatJson(parseJson(scene->text)) : std::string(scene->text));
        return 0;
    }
    Json list = Json::array();
    for (const BuiltInScene& entry : builtInScenes()) {
        const std::string description = entry.description();
        list.push_back({{"name", entry.name}, {"engine", entry.engine()}, {"description", description}});
        if (!options.json) std::cout << fmt::format("{:<16} {}\n", entry.name, description);
    }
    if (options.json) std::cout << formatJson(list);
    return 0;
}

}  // namespace spindrift::app
