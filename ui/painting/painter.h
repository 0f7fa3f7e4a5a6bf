#pragma once

#include "core/base/interface.h"
#include "core/runtime/folders/output_folder.h"
#include "core/runtime/sink.h"
#include "ui/painting/video_settings.h"
#include "ui/render/stage.h"

namespace spindrift::inline painting {

/// Makes the pictures of a run, one shot after another, with the renderer that its view names.
class Painter : public Interface {
public:
    virtual bool isSlow() const = 0;
    virtual Picture paint(const Shot& shot) = 0;
};

/// The stage must outlive it. Throws a RunError if the raster renderer has no OpenGL.
std::unique_ptr<Painter> makePainter(const Stage& stage, const View& view, const VideoSettings& settings,
                                     double timeScale);

/// With the view that its pictures are to be drawn in.
Scene sceneForVideo(Scene scene, VideoQuality quality);

/// A raster draft does without the refined surface, unless that is exported too.
SurfaceSettings surfaceFor(const View& view, VideoQuality quality, const Exports& exports);

/// For the tracer.
float effortOf(VideoQuality quality);

}  // namespace spindrift::inline painting
