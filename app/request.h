#pragma once

#include <filesystem>

#include "app/options.h"
#include "core/runtime/engines.h"
#include "core/runtime/file_sinks.h"
#include "core/scene/json/overrides.h"
#include "ui/painting/video_settings.h"

namespace spindrift::app {

/// What the options ask for, checked, with the scene loaded and every override applied.
struct Request {
    std::string source;  // the scene's name or path
    Scene scene;
    RunPlan plan;
    VideoSettings video;
    Exports exports;
    std::filesystem::path output;
    std::vector<std::string> notes;  // on what was adjusted
    Device device;
};

using SceneLoader = std::function<Scene(std::span<const Override>)>;

// These throw an InputError that names the option, its value and what is allowed.
Request requestOf(const Options& options);
/// For a scene that comes from somewhere else than SCENE.
Request requestOf(const Options& options, const SceneLoader& load);
int threadsOf(const Options& options);
std::vector<Override> overridesOf(const Options& options);
double numberOf(std::string_view option, std::string_view text, Range range, bool whole = false);
std::size_t wordOf(std::string_view option, std::string_view text, const std::vector<std::string_view>& words);

/// As --export takes it.
std::string formatExports(const Exports& exports);

/// None if no pictures are wanted, and then neither FFmpeg nor OpenGL is touched.
Sinks pictureSinksOf(const Request& request, const OutputFolder& folder);

}  // namespace spindrift::app
