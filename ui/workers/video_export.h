#pragma once

#include "core/runtime/file_sinks.h"
#include "ui/painting/video_settings.h"
#include "ui/workers/worker.h"

namespace spindrift::inline workers {

struct VideoJob {
    Scene scene;
    VideoSettings settings;
    double seconds;  // of video
    QString file;
    std::vector<FramePointer> frames;  // if there are any, they are drawn and nothing is simulated
    bool usesGpu = false;
    bool replaces = false;  // an earlier video of that name, which the user has agreed to
    Exports data;           // what is written besides the video
    QString dataFolder;     // for that; it is not there yet

    /// Or else the file ends in .png, and its stem is the folder for the pictures.
    bool makesVideo() const { return !file.endsWith(".png", Qt::CaseInsensitive); }
    QString stem() const { return file.left(file.lastIndexOf('.')); }
};

/// Throws an InputError if a file is there that is no video by Spindrift, or that a run is still writing.
void checkVideoReplaceable(const QString& file);

/// Makes a video of a scene from its start, by the same path as the command line, or of frames that are at hand.
class VideoExport : public QObject {
    Q_OBJECT

public:
    explicit VideoExport(int threads) : threads_(threads), worker_(threads) {}

    bool running() const { return worker_.busy(); }
    void start(const VideoJob& job);
    /// Leaves no file, and an older one of the same name untouched.
    void cancel() { worker_.requestStop(); }

Q_SIGNALS:
    /// `secondsLeft` is negative until it is known.
    void progressed(double done, double secondsLeft);
    void finished(const QStringList& warnings);
    void cancelled();
    void failed(const QString& cause);

private:
    int threads_;
    Worker worker_;
};

}  // namespace spindrift::inline workers
