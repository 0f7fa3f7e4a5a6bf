#pragma once

#include <filesystem>
#include <optional>

#include "core/runtime/folders/output_folder.h"
#include "core/runtime/run.h"
#include "ui/painting/painter.h"

namespace spindrift::inline video {

struct PictureOutputs {
    VideoSettings settings;
    std::optional<std::filesystem::path> video;
    std::optional<OutputFolder> frames, pngs;
    bool keepsInterrupted = true;  // or else an unfinished video is thrown away
    std::int64_t firstShot = 0;    // the video that is there must have the pictures before it
};

/// Draws each shot with no display, as the scene's view says, into a video, single pictures, or both.
/// It writes nothing until the first shot, and throws a RunError at once if FFmpeg, its codec or OpenGL is missing.
/// A video that lacks pictures is an InputError.
std::unique_ptr<Sink> makePictureSink(const Scene& scene, PictureOutputs outputs);

}  // namespace spindrift::inline video
