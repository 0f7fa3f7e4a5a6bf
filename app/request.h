#pragma once

#include <filesystem>

#include "app/options.h"
#include "core/runtime/device.h"
#include "core/runtime/run.h"
#include "ui/video/video_settings.h"

namespace spindrift {

struct Exports {
    bool video = false;
    bool frames = false;
    bool particles = false;
    bool surface = false;
    bool fields = false;
};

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

/// Both throw an InputError that names the option, its value and what is allowed.
Request requestOf(const Options& options);
int threadsOf(const Options& options);

}  // namespace spindrift
