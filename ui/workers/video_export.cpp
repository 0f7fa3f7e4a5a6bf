#include "ui/workers/video_export.h"

#include "core/base/errors.h"
#include "core/runtime/device.h"
#include "core/scene/validation.h"
#include "ui/video/picture_sink.h"

namespace spindrift {
namespace {

Sinks sinksFor(const Scene& scene, const VideoJob& job) {
    Sinks sinks;
    sinks.push_back(
        makePictureSink(scene, {.settings = job.settings, .video = job.file.toStdString(), .keepsInterrupted = false}));
    if (!job.data.hasData()) return sinks;
    const OutputFolder folder(job.dataFolder.toStdString(), false, {});
    folder.begin(scene);
    std::ranges::move(makeDataSinks(folder, scene, job.data), std::back_inserter(sinks));
    return sinks;
}

RunOutcome simulate(const VideoJob& job, int threads, const std::atomic<bool>& stop, const ProgressHandler& progress) {
    Scene scene = job.scene;
    const FrameClock clock{job.settings.fps, scene.timeScale};
    const RunPlan plan{clock, framesIn(job.seconds * scene.timeScale, clock), scene.view.surface, threads};
    setDuration(scene, clock.timeOf(plan.frames));
    validate(scene);
    const Sinks sinks = sinksFor(scene, job);
    Simulation simulation = startSimulation(scene, {job.usesGpu});
    return runInto(simulation, plan, sinks, stop, progress);
}

RunOutcome replay(const VideoJob& job, const std::atomic<bool>& stop, const ProgressHandler& progress) {
    return replayInto({job.frames.size(), [&](std::size_t index) { return job.frames[index]; }, false},
                      job.scene.view.surface, sinksFor(job.scene, job), stop, progress);
}

}  // namespace

void VideoExport::start(const VideoJob& job) {
    const auto outcome = std::make_shared<RunOutcome>();
    const auto work = [this, job, outcome](const std::atomic<bool>& stop) {
        TimeLeft timeLeft;
        const auto progress = [&](double done) { Q_EMIT progressed(done, timeLeft.update(done).value_or(-1)); };
        *outcome = job.frames.empty() ? simulate(job, threads_, stop, progress) : replay(job, stop, progress);
        if (outcome->status == RunStatus::Interrupted && job.data.hasData())
            std::filesystem::remove_all(job.dataFolder.toStdString());
        if (outcome->status == RunStatus::Failed) throw RunError(outcome->error);
    };
    worker_.start(work, [this, outcome](const QString& failure) {
        if (!failure.isEmpty()) {
            Q_EMIT failed(failure);
        } else if (outcome->status == RunStatus::Interrupted) {
            Q_EMIT cancelled();
        } else {
            QStringList warnings;
            for (const std::string& warning : outcome->statistics.warnings) warnings << QString::fromStdString(warning);
            Q_EMIT finished(warnings);
        }
    });
}

}  // namespace spindrift
