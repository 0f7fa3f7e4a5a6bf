#pragma once

#include <QProcess>
#include <filesystem>

#include "core/runtime/folders/output_folder.h"
#include "ui/painting/video_settings.h"

namespace spindrift::inline video {

/// By its extension.
std::optional<VideoFormat> videoFormatOf(const std::filesystem::path& file);

/// Whether Spindrift was the last program to save this file.
bool isOwnVideo(const std::filesystem::path& file);

/// Streams pictures to the ffmpeg program as H.264, ProRes 4444 or VP9, as the file's extension says. Every failure is
/// a RunError with FFmpeg's own words. The file appears under its name only once it is complete.
class VideoEncoder {
public:
    /// Only tries FFmpeg and the codec, and says what is missing. The first picture starts it.
    VideoEncoder(std::filesystem::path file, const VideoSettings& settings);
    /// Without finish(), nothing is left behind.
    ~VideoEncoder();
    VideoEncoder(const VideoEncoder&) = delete;
    VideoEncoder& operator=(const VideoEncoder&) = delete;

    bool keepsAlpha() const { return format_ != VideoFormat::Mp4; }
    /// Waits until FFmpeg has taken the picture, so that pictures never pile up in memory.
    void write(const Picture& picture);
    /// Makes a playable file of the pictures so far, even after a failure. Later pictures are added to it.
    void finish();
    /// Takes the file that is there as the start of the video, and returns how many pictures it has.
    std::int64_t adopt();

private:
    void tryCodec();
    void start(const QStringList& arguments);
    void drainMessages();
    /// Joins the fragments to the file, in `indexed`. Returns why it failed or else nothing.
    std::string join(const std::filesystem::path& fragments, const std::filesystem::path& indexed);
    /// Waits for FFmpeg to end, and returns why it failed or else nothing.
    std::string awaitExit();

    std::filesystem::path file_;
    VideoFormat format_;
    VideoSettings settings_;
    QString program_;
    QProcess process_;
    QByteArray messages_;
    bool streaming_ = false;
    std::int64_t kept_ = 0;      // pictures in the file
    std::int64_t streamed_ = 0;  // and since
};

}  // namespace spindrift::inline video
