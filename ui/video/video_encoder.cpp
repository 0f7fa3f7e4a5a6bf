#include "ui/video/video_encoder.h"

#include <fmt/format.h>

#include <QStandardPaths>
#include <utility>

#include "core/base/errors.h"
#include "core/base/language.h"
#include "core/base/system/machine.h"
#include "core/base/text.h"
#include "core/io/bytes/output_file.h"

namespace spindrift::inline video {

namespace fs = std::filesystem;

namespace {

constexpr qsizetype longestMessage = 600;                   // bytes kept of what FFmpeg says
constexpr const char* toolTag = "encoding_tool=Spindrift";  // a program that saves the video again puts its own there

/// The prefix stops FFmpeg from reading a name with a dash or a colon as an option or a protocol.
QString argumentFor(const fs::path& path) {
    return "file:" + QString::fromStdString(fs::absolute(path).string());
}

const char* encoderOf(VideoFormat format) {
    constexpr std::array names{"libx264", "prores_ks", "libvpx-vp9"};
    return names.at(static_cast<std::size_t>(format));
}

// clang-format off
QStringList codecArguments(VideoFormat format, VideoQuality quality) {
    const auto level = [&](const std::array<const char*, 3>& values) { return values.at(static_cast<std::size_t>(quality)); };
    if (format == VideoFormat::Mov)
        return {"-pix_fmt", "yuva444p10le", "-profile:v", "4444", "-alpha_bits", "8", "-qscale:v", level({"11", "5", "2"})};
    if (format == VideoFormat::Webm) {
        return {"-pix_fmt", "yuva420p", "-b:v", "0", "-crf", level({"34", "24", "15"}), "-row-mt", "1",
                "-deadline", level({"realtime", "realtime", "good"}), "-cpu-used", level({"8", "5", "3"})};
    }
    // With frames out of order, a part of one or two pictures could not be joined to a longer one.
    return {"-pix_fmt", "yuv420p", "-preset", level({"ultrafast", "veryfast", "medium"}), "-crf", level({"26", "19", "14"}),
            "-bf", "0"};
}

/// Up to the container.
QStringList encodingArguments(const VideoSettings& settings, VideoFormat format) {
    return QStringList{"-f", "rawvideo", "-pixel_format", "rgba",
                       "-video_size", QString("%1x%2").arg(settings.size.width).arg(settings.size.height),
                       "-framerate", QString::number(settings.fps, 'f', 6), "-i", "pipe:0",
                       "-vf", "vflip,scale=out_color_matrix=bt709",
                       "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "bt709",
                       "-c:v", encoderOf(format)} + codecArguments(format, settings.quality);
}

/// In fragments, a file plays up to wherever a crash or a full disk cuts it off.
QStringList containerArguments(VideoFormat format, bool isFragmented, const fs::path& file) {
    QStringList arguments{"-flush_packets", "1"};
    if (format == VideoFormat::Webm) {
        arguments << "-cluster_time_limit" << "1000";
    } else if (isFragmented) {
        arguments << "-movflags" << "frag_keyframe+delay_moov" << "-frag_duration" << "1000000";
    } else {
        arguments = QStringList{"-movflags", "faststart"};
    }
    // QuickTime has no place for the tool, but each stream names its encoder.
    if (format == VideoFormat::Mov) arguments << "-metadata:s:v" << "encoder=Spindrift";
    return arguments << "-metadata" << toolTag << "-f" << QString::fromStdString(std::string(extensionOf(format)))
                     << argumentFor(file);
}
// clang-format on

}  // namespace

std::optional<VideoFormat> videoFormatOf(const fs::path& file) {
    const std::string extension = lowerCase(file.extension().string());
    for (const VideoFormat format : {VideoFormat::Mp4, VideoFormat::Mov, VideoFormat::Webm}) {
        if (extension == fmt::format(".{}", extensionOf(format))) return format;
    }
    return std::nullopt;
}

bool isOwnVideo(const fs::path& file) {
    // The tag follows the index, which grows with the video: this is enough for days of it.
    const std::string head = headOf(file, 1U << 26U);
    const VideoFormat format = videoFormatOf(file).value_or(VideoFormat::Mp4);
    if (format == VideoFormat::Webm) return head.find("\x57\x41\x89Spindrift") < 1024;       // WritingApp, of 9 bytes
    if (format == VideoFormat::Mov) return head.find("\x09Spindrift") != std::string::npos;  // the compressor's name
    constexpr std::size_t valueOffset = 20;  // the tag's name, and the header of the box with its value
    const std::size_t tag = head.find("\xA9too");
    return tag != std::string::npos && head.find("Spindrift", tag) == tag + valueOffset;
}

VideoEncoder::VideoEncoder(fs::path file, const VideoSettings& settings)
    : file_(std::move(file)),
      format_(videoFormatOf(file_).value()),
      settings_(settings),
      program_(QStandardPaths::findExecutable("ffmpeg")) {
    if (program_.isEmpty()) {
        throw RunError(
            message("video needs the ffmpeg program, which was not found; on Debian or Ubuntu install it with "
                    "'sudo apt install ffmpeg'"));
    }
    // Ctrl-C and a service manager's SIGTERM go to every process, but FFmpeg must live to finish the file.
    process_.setChildProcessModifier(shieldFromInterrupts);
    tryCodec();
}

void VideoEncoder::tryCodec() {
    constexpr int side = shortestPictureSide;
    start(encodingArguments({.size = {side, side}, .quality = VideoQuality::Draft}, format_) << "-f" << "null" << "-");
    process_.write(QByteArray(qsizetype{4} * side * side, 0));
    if (awaitExit().empty()) return;
    throw RunError(
        message("FFmpeg cannot make {} files here, which need its encoder {}; install a full FFmpeg, or "
                "choose another format. It says: {}",
                extensionOf(format_), encoderOf(format_), messages_.simplified().toStdString()));
}

VideoEncoder::~VideoEncoder() {
    if (!streaming_) return;
    process_.kill();
    process_.waitForFinished(-1);
    std::error_code ignored;
    fs::remove(partialPathOf(file_), ignored);
}

void VideoEncoder::start(const QStringList& arguments) {
    messages_.clear();
    process_.start(program_, QStringList{"-hide_banner", "-loglevel", "error", "-xerror", "-y"} + arguments);
    if (!process_.waitForStarted(-1))
        throw RunError(message("FFmpeg cannot be started: {}", process_.errorString().toStdString()));
}

void VideoEncoder::drainMessages() {
    messages_ = (messages_ + process_.readAllStandardError()).left(longestMessage);
}

std::string VideoEncoder::awaitExit() {
    process_.closeWriteChannel();
    while (process_.state() != QProcess::NotRunning && !process_.waitForFinished(200)) drainMessages();
    drainMessages();
    const bool killed = process_.exitStatus() == QProcess::CrashExit;
    // FFmpeg 5 ends with status 0 when it cannot write the end of a file, and only says so.
    if (!killed && process_.exitCode() == 0 && !messages_.contains("Error")) return {};
    const std::string failure =
        killed ? message("FFmpeg was killed while writing {}", file_.string())
               : message("FFmpeg stopped with status {} while writing {}", process_.exitCode(), file_.string());
    return messages_.isEmpty() ? failure : failure + ": " + messages_.simplified().toStdString();
}

void VideoEncoder::write(const Picture& picture) {
    if (!streaming_) {
        // The FFmpeg of a run that was killed may still be writing to these.
        std::error_code absent;
        for (const fs::path& stale : {partialPathOf(file_), partialPathOf(partialPathOf(file_))})
            fs::remove(stale, absent);
        start(encodingArguments(settings_, format_) + containerArguments(format_, true, partialPathOf(file_)));
    }
    streaming_ = true;
    ++streamed_;
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): QProcess takes bytes as char
    process_.write(reinterpret_cast<const char*>(picture.pixels.data()), std::ssize(picture.pixels));
    while (process_.bytesToWrite() > 0 && process_.waitForBytesWritten(-1)) drainMessages();
    if (process_.bytesToWrite() == 0 && process_.state() == QProcess::Running) return;
    const std::string failure = awaitExit();
    throw RunError(failure.empty() ? message("FFmpeg ended before the last picture") : failure);
}

std::int64_t VideoEncoder::adopt() {
    start({"-i", argumentFor(file_), "-map", "0:v", "-c", "copy", "-f", "framecrc", "pipe:1"});
    const bool plays = awaitExit().empty();
    const qsizetype packets = process_.readAllStandardOutput().count("\n0,");
    return kept_ = plays ? packets : 0;
}

std::string VideoEncoder::join(const fs::path& fragments, const fs::path& indexed) {
    const QStringList output = QStringList{"-c", "copy"} + containerArguments(format_, false, indexed);
    if (kept_ == 0) {
        start(QStringList{"-i", argumentFor(fragments)} + output);
        return awaitExit();
    }
    // The list has no way to spell every path, so it has only the names.
    process_.setWorkingDirectory(QString::fromStdString(fs::absolute(file_).parent_path().string()));
    start(QStringList{"-f", "concat", "-safe", "0", "-auto_convert", "0", "-protocol_whitelist", "file,pipe", "-i",
                      "pipe:0"} +
          output);
    process_.write(QByteArray::fromStdString(
        fmt::format("file 'file:{}'\nduration {:.6f}\nfile 'file:{}'\n", file_.filename().string(),
                    static_cast<double>(kept_) / settings_.fps, fragments.filename().string())));
    return awaitExit();
}

void VideoEncoder::finish() {
    if (!streaming_) return;
    streaming_ = false;
    const std::string failure = awaitExit();
    const fs::path fragments = partialPathOf(file_);
    const fs::path indexed = partialPathOf(fragments);
    std::error_code cause;

    // Editors and browsers prefer one index at the front. If there is no room to make it, the fragments play too.
    const std::string joining = kept_ > 0 && !failure.empty() ? failure : join(fragments, indexed);
    const bool isIndexed = joining.empty();
    if (kept_ > 0 && !isIndexed) {  // the earlier pictures stay as they are, and the fragments beside them
        fs::remove(indexed, cause);
        throw RunError(joining);
    }
    kept_ += std::exchange(streamed_, 0);
    const bool hasPictures = isIndexed || (fs::file_size(fragments, cause) > 4096 && !cause);
    if (hasPictures || failure.empty()) fs::rename(isIndexed ? indexed : fragments, file_, cause);
    std::error_code absent;
    fs::remove(indexed, absent);
    if (!cause || !failure.empty()) fs::remove(fragments, absent);
    if (!failure.empty()) throw RunError(failure);
    if (cause) throw RunError(message("cannot write {}: {}", file_.string(), causeOf(cause)));
}

}  // namespace spindrift::inline video
