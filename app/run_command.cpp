#include <fmt/core.h>

#include <iostream>
#include <utility>

#include "app/commands.h"
#include "app/console.h"
#include "app/platform.h"
#include "app/request.h"
#include "core/base/errors.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/runtime/engines.h"
#include "core/runtime/file_sinks.h"
#include "core/scene/plane_grid.h"
#include "core/scene/scene_files.h"
#include "core/scene/validation.h"
#include "ui/video/picture_sink.h"

namespace spindrift {
namespace {

/// Null if no pictures are wanted, and then neither FFmpeg nor OpenGL is touched.
std::unique_ptr<Sink> pictureSinkFor(const Request& request, const OutputFolder& folder) {
    PictureOutputs outputs{.settings = request.video};
    if (request.exports.video) outputs.video = folder.video();
    if (request.exports.frames) outputs.frames = folder;
    return outputs.video || outputs.frames ? makePictureSink(request.scene, std::move(outputs)) : nullptr;
}

void printResult(const Request& request, const OutputFolder& folder, const RunOutcome& outcome, double seconds) {
    const Statistics& totals = outcome.statistics;
    std::string size = formatCount(static_cast<double>(totals.particles)) + " particles";
    std::string error = fmt::format(", density error {:.2g}%", 100 * totals.meanDensityError);
    if (request.scene.isPlane()) error.clear();
    if (request.scene.isMechanical() && totals.particles == 0) size = "solids alone";
    if (request.scene.hasGrid()) {
        const glm::ivec2 cells = planeGridOf(request.scene).cells;
        size = fmt::format("{} x {} cells", cells.x, cells.y);
    }
    std::cout << fmt::format("{} {:.6g} s with {} in {}: {} steps, {:.1f} iterations each{}.\n",
                             outcome.status == RunStatus::Finished ? "Simulated" : "Interrupted after",
                             totals.simulatedSeconds, size, formatDuration(seconds),
                             formatCount(static_cast<double>(totals.steps)), totals.meanIterations, error);
    if (request.exports.video && outcome.shots > 0) {
        std::cout << "Share of that time";
        for (char mark = ':'; const StageTimes::Stage& stage : outcome.busy.stages())
            std::cout << fmt::format("{} {} {:.0f}%", std::exchange(mark, ','), stage.name,
                                     100 * stage.seconds / seconds);
        std::cout << "; they overlap.\nVideo: " << folder.video().string() << '\n';
    }
    std::cout << "Results: " << request.output.string() << '\n';
}

}  // namespace

int runCommand(const Options& options) {
    const Stopwatch watch;
    const Request request = requestOf(options);
    std::vector<std::filesystem::path> inputs = filesOf(request.scene);
    inputs.emplace_back(request.source);
    const OutputFolder folder(request.output, options.overwrite, inputs);
    std::vector<std::string> warnings;
    for (const Problem& warning : validate(request.scene).warnings) warnings.push_back(warning.text);

    // Whatever can be refused comes before an earlier run is removed.
    Sinks sinks;
    if (auto pictures = pictureSinkFor(request, folder)) sinks.push_back(std::move(pictures));
    const ThreadBudget budget(request.plan.threads);
    Simulation simulation = blaming(request.source, [&] { return startSimulation(request.scene); });
    tellAll("note", request.notes);
    tellAll("warning", warnings);
    const std::atomic<bool>& interrupted = catchInterrupts();
    folder.begin(request.scene);
    sinks.push_back(makeStepsSink(folder));
    if (!request.scene.probes.empty()) sinks.push_back(makeProbesSink(folder, request.scene));
    if (request.exports.particles) sinks.push_back(makeParticlesSink(folder));
    if (request.exports.fields) sinks.push_back(makeFieldsSink(folder));
    if (request.exports.surface) sinks.push_back(makeSurfaceSink(folder));

    ProgressBar bar(request.plan.frames);
    RunOutcome outcome = runInto(simulation, request.plan, sinks, interrupted, [&](double done) { bar.show(done); });
    bar.clear();
    std::vector<std::string>& allWarnings = outcome.statistics.warnings;
    tellAll("warning", allWarnings);
    allWarnings.insert(allWarnings.begin(), warnings.begin(), warnings.end());
    const std::string summaryFailure = failureOf([&] { folder.writeSummary(request.scene, outcome); });
    if (outcome.status == RunStatus::Failed) throw RunError(outcome.error);
    if (!summaryFailure.empty()) throw RunError(summaryFailure);
    printResult(request, folder, outcome, watch.seconds());
    return outcome.status == RunStatus::Finished ? 0 : exitSignalled + caughtSignal();
}

}  // namespace spindrift
