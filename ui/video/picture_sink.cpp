#include "ui/video/picture_sink.h"

#include <QBuffer>
#include <QImage>

#include "core/base/system/machine.h"
#include "core/io/bytes/output_file.h"
#include "ui/video/captions.h"
#include "ui/video/font_supply.h"
#include "ui/video/video_encoder.h"

namespace spindrift::inline video {
namespace {

std::string formatImage(QImage image, const char* format) {
    constexpr int dotsPerMetre = 3780;  // 96 to the inch, whatever the screen has
    constexpr int quickPng = 70;        // Qt's quality stands for zlib's level here
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    QBuffer bytes;
    if (!image.save(&bytes, format, quickPng)) throw std::bad_alloc();
    return bytes.data().toStdString();
}

/// For the formats that have no alpha.
Picture overWhite(Picture picture) {
    for (std::size_t first = 0; first < picture.pixels.size(); first += 4) {
        const int cover = std::exchange(picture.pixels[first + 3], 255);
        for (std::uint8_t& part : std::span(picture.pixels).subspan(first, 3))
            part = static_cast<std::uint8_t>(255 - (255 - part) * cover / 255);
    }
    return picture;
}

class PictureSink final : public Sink {
public:
    PictureSink(const Scene& scene, PictureOutputs outputs)
        : outputs_(std::move(outputs)),
          view_(scene.view),
          stage_(stageOf(scene)),
          painter_(makePainter(stage_, view_, outputs_.settings, scene.timeScale)) {
        if (view_.captions && QCoreApplication::instance() == nullptr) fonts_.emplace();
        if (outputs_.video) encoder_.emplace(*outputs_.video, outputs_.settings);
        if (outputs_.video && encoder_ && outputs_.firstShot > 0) encoded_ = encoder_->adopt();
        if (outputs_.video && encoded_ < outputs_.firstShot) {
            throw InputError(message("{} has {} of the {} pictures that the run had written", outputs_.video->string(),
                                     encoded_, outputs_.firstShot));
        }
    }

    bool isSlow() const override { return painter_->isSlow(); }
    bool wantsSurface() const override { return view_.showsSurface() && view_.clip == ClipSide::None; }

    void takeShot(const Shot& shot) override {
        if (shot.isLast) return;
        const Stopwatch watch;
        Picture picture = painter_->paint(shot);
        if (view_.captions) addCaptions(picture, shot.frame->time, view_, stage_);
        drawingSeconds_ += watch.seconds();
        if (outputs_.pngs)
            replaceFile(outputs_.pngs->fileOf(pngSeries, shot.index), formatImage(imageOf(picture), "PNG"));
        std::optional<Picture> flattened;
        if (view_.background.isTransparent()) flattened = overWhite(picture);
        const Picture& opaque = flattened ? *flattened : picture;
        if (outputs_.frames)
            replaceFile(outputs_.frames->fileOf(pictureSeries, shot.index), formatImage(imageOf(opaque), "BMP"));
        if (encoder_ && shot.index >= encoded_) encoder_->write(encoder_->keepsAlpha() ? picture : opaque);
    }

    void secure() override {
        if (encoder_) encoder_->finish();
    }

    void finish(RunStatus status) override {
        if (encoder_ && (status != RunStatus::Interrupted || outputs_.keepsInterrupted)) encoder_->finish();
    }

    void addTimes(StageTimes& busy) const override {
        busy.add("drawing", drawingSeconds_);
        if (encoder_) busy.add("encoding", childProcessorSeconds() - earlierChildSeconds_);
    }

private:
    PictureOutputs outputs_;
    View view_;
    Stage stage_;
    std::optional<FontSupply> fonts_;
    std::unique_ptr<Painter> painter_;
    std::optional<VideoEncoder> encoder_;
    std::int64_t encoded_ = 0;  // by the run that this one takes on; it may have got further than its checkpoint
    double drawingSeconds_ = 0;
    double earlierChildSeconds_ = childProcessorSeconds();
};

}  // namespace

std::unique_ptr<Sink> makePictureSink(const Scene& scene, PictureOutputs outputs) {
    const Scene shown = sceneForVideo(scene, outputs.settings.quality);
    return std::make_unique<PictureSink>(shown, std::move(outputs));
}

}  // namespace spindrift::inline video
