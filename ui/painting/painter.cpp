#include "ui/painting/painter.h"

#include <utility>

#include "core/gl/headless_context.h"
#include "ui/render/renderer.h"
#include "ui/trace/tracer.h"

namespace spindrift::inline painting {
namespace {

class StagePainter : public Painter {
public:
    StagePainter(const Stage& stage, View view, const VideoSettings& settings)
        : stage_(&stage), view_(std::move(view)), settings_(settings) {}

protected:
    Camera cameraAt(double time) const {
        return stage_->cameraFor(view_.camera, static_cast<double>(settings_.size.width) / settings_.size.height, time);
    }
    WaterPointer waterOf(const Shot& shot) const { return prepareWater(shot.frame, view_, *stage_, shot.surface); }

    const Stage* stage_;
    View view_;
    VideoSettings settings_;
};

class RasterPainter final : public StagePainter {
public:
    RasterPainter(const Stage& stage, const View& view, const VideoSettings& settings)
        : StagePainter(stage, view, settings) {
        if (settings.quality == VideoQuality::Draft) renderer_.leaveOutShadows();
        renderer_.setStage(stage);
        renderer_.setView(view);
    }

    bool isSlow() const override { return false; }

    Picture paint(const Shot& shot) override {
        renderer_.setWater(waterOf(shot));
        return renderer_.drawPicture(cameraAt(shot.frame->time), settings_.size);
    }

private:
    gl::HeadlessContext context_;
    Renderer renderer_;
};

class TracingPainter final : public StagePainter {
public:
    TracingPainter(const Stage& stage, const View& view, const VideoSettings& settings, double timeScale)
        : StagePainter(stage, view, settings), shutter_(view.camera.shutter * timeScale / settings.fps) {}

    bool isSlow() const override { return true; }

    Picture paint(const Shot& shot) override {
        const WaterPointer water = waterOf(shot);
        const FramePointer earlier = std::exchange(last_, shot.frame);
        const double time = shot.frame->time;
        return tracePicture(
            {*stage_, view_, *water, cameraAt(time), shutter_, earlier.get(), cameraAt(time + shutter_ / 2)},
            {settings_.size, effortOf(settings_.quality)});
    }

private:
    double shutter_;
    FramePointer last_;
};

}  // namespace

Scene sceneForVideo(Scene scene, VideoQuality quality) {
    scene.view.surface = surfaceFor(scene.view, quality, {});
    scene.view.showProbes = scene.view.probesInVideo;
    return scene;
}

SurfaceSettings surfaceFor(const View& view, VideoQuality quality, const Exports& exports) {
    SurfaceSettings surface = view.surface;
    const bool isQuick = quality == VideoQuality::Draft && view.renderer == RendererKind::Raster;
    if (isQuick && !exports.surface && !exports.obj) surface.refines = false;
    return surface;
}

float effortOf(VideoQuality quality) {
    constexpr std::array efforts{0.2F, 1.0F, 4.0F};
    return efforts.at(static_cast<std::size_t>(quality));
}

std::unique_ptr<Painter> makePainter(const Stage& stage, const View& view, const VideoSettings& settings,
                                     double timeScale) {
    if (view.renderer == RendererKind::Traced)
        return std::make_unique<TracingPainter>(stage, view, settings, timeScale);
    return std::make_unique<RasterPainter>(stage, view, settings);
}

}  // namespace spindrift::inline painting
