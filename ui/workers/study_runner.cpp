#include "ui/workers/study_runner.h"

#include <numeric>

#include "core/runtime/engines.h"
#include "core/runtime/run.h"
#include "ui/painting/video_settings.h"

namespace spindrift::inline workers {
namespace {

constexpr double secondsBetweenNews = 0.1;

/// The work goes with the number of particles or cells, and with that of the steps.
Triple workSharesOf(const ResolutionStudy& study) {
    const int power = study.scenes.front().can().dimensions + 1;
    Triple shares{};
    std::ranges::transform(study.spacings, shares.begin(), [&](double spacing) { return std::pow(spacing, -power); });
    const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
    for (double& share : shares) share /= total;
    return shares;
}

}  // namespace

void StudyRunner::start(const Scene& scene, const StudySettings& settings, bool usesGpu) {
    const auto result = std::make_shared<std::optional<Result>>();
    const auto work = [=, this](const std::atomic<bool>& stop) {
        const FrameClock clock{VideoSettings{}.fps, scene.timeScale};
        const std::int64_t frames = framesIn(scalesOf(scene).duration, clock);
        Scene timed = scene;
        setDuration(timed, clock.timeOf(frames));
        ResolutionStudy study = planStudy(timed, settings);
        const Triple shares = workSharesOf(study);
        std::vector<ProbeTable> tables(shares.size());
        TimeLeft timeLeft;
        Stopwatch sinceNews;
        double doneBefore = 0;
        for (std::size_t run = 0; run < shares.size(); doneBefore += shares.at(run++)) {
            const auto observe = [&](const StepReport& step) {
                tables[run].add(step.time, step.probes);
                if (sinceNews.seconds() < secondsBetweenNews) return !stop;
                sinceNews.restart();
                const double done = doneBefore + shares.at(run) * step.time / clock.timeOf(frames);
                Q_EMIT progressed(static_cast<int>(run), done, timeLeft.update(done).value_or(-1));
                return !stop;
            };
            Scene unadorned = study.scenes[run];
            unadorned.whitewater.reset();
            Simulation simulation = startSimulation(unadorned, {usesGpu});
            for (std::int64_t frame = 1; frame <= frames; ++frame) {
                if (!simulation.advanceTo(clock.timeOf(frame), observe)) return;
            }
            for (const std::string& warning : simulation.statistics().warnings)
                study.warnings.push_back(fmt::format("{}={}: {}", study.key, study.values.at(run), warning));
        }
        *result = {study, compareRuns(study, tables)};
    };
    worker_.start(work, [this, result](const QString& failure) {
        if (!failure.isEmpty()) {
            Q_EMIT failed(failure);
        } else if (!*result) {
            Q_EMIT cancelled();
        } else {
            result_ = std::move(**result);
            Q_EMIT finished();
        }
    });
}

}  // namespace spindrift::inline workers
