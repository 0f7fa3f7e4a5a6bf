#include <fmt/format.h>

#include <iostream>
#include <utility>

#include "app/commands.h"
#include "app/console.h"
#include "app/platform.h"
#include "app/plot/run_plot.h"
#include "app/resume.h"
#include "core/base/errors.h"
#include "core/base/system/parallel.h"
#include "core/base/text.h"
#include "core/scene/checks/validation.h"
#include "core/scene/scene_files.h"

namespace spindrift::app {
namespace {

void printResult(const Request& request, const OutputFolder& folder, const RunOutcome& outcome, double seconds) {
    const Statistics& totals = outcome.statistics;
    std::string size = formatCount(static_cast<double>(totals.particles)) + " particles";
    std::string error = fmt::format(", density error {:.2g}%", 100 * totals.meanDensityError);
    const Capabilities can = request.scene.can();
    if (!can.hasLiquidParticles) error.clear();
    if (can.solidsAreBodies && totals.particles == 0) size = "solids alone";
    if (can.hasCells) {
        const glm::ivec2 cells = request.scene.engine->cells(request.scene).count;
        size = fmt::format("{} x {} cells", cells.x, cells.y);
    }
    std::cout << fmt::format("{} {:.6g} s with {} in {}: {} steps, {:.1f} iterations each{}.\n",
                             outcome.status == RunStatus::Finished ? "Simulated" : "Interrupted after",
                             totals.simulatedSeconds, size, formatDuration(seconds),
                             formatCount(static_cast<double>(totals.steps)), totals.meanIterations, error);
    if (totals.gpu) std::cout << "Device: " << totals.gpu->name << '\n';
    if (request.exports.video && outcome.shots > 0) {
        std::cout << "Share of that time";
        for (char mark = ':'; const StageTimes::Stage& stage : outcome.busy.stages())
            std::cout << fmt::format("{} {} {:.0f}%", std::exchange(mark, ','), stage.name,
                                     100 * stage.seconds / seconds);
        std::cout << "; they overlap.\nVideo: " << (folder.path() / request.exports.videoName()).string() << '\n';
    }
    std::cout << "Results: " << request.output.string() << '\n';
}

void checkNewRun(const Request& request, const RunWriter& writer, bool overwrite) {
    std::vector<std::filesystem::path> inputs = filesOf(request.scene);
    inputs.emplace_back(request.source);
    writer.checkNewRun(overwrite, inputs);
}

}  // namespace

int runCommand(const Options& options) {
    const Stopwatch watch;
    checkPlotIsAskedFor(options);
    Request request = options.resume ? Request{.output = *options.resume} : requestOf(options);
    RunWriter writer(request.output);
    const OutputFolder& folder = writer.folder();
    Checkpoint earlier = options.resume ? latestCheckpointIn(folder) : Checkpoint{};
    if (options.resume) request = resumedRequestOf(options, earlier);
    if (!options.resume) checkNewRun(request, writer, options.overwrite);
    std::optional<RunPlot> plot;
    if (options.plot) plot.emplace(options, *options.plot, request.scene);
    std::vector<std::string> warnings;
    for (const Problem& warning : validate(request.scene).warnings) warnings.push_back(warning.text);

    // Whatever can be refused comes before an earlier run is changed.
    const ThreadBudget budget(request.plan.threads);
    Footing footing =
        options.resume ? lastWholeFooting(request, writer, std::move(earlier)) : footingAt(request, folder);
    Simulation& simulation = footing.simulation;
    request.plan.firstShot = footing.written.shots;
    Checkpoint start = startingCheckpointOf(request);
    start.inputs = inputStampsOf(request);
    const auto checkpointAt = [&](Waypoint reached) {
        return Checkpoint{start.scene, start.options, start.inputs, std::move(reached)};
    };
    request.plan.keep = [&](Waypoint reached) { writer.addCheckpoint(checkpointAt(std::move(reached))); };
    tellAll("note", request.notes);
    tellAll("warning", warnings);

    const std::atomic<bool>& interrupted = catchInterrupts();
    if (options.resume) tellAll("warning", writer.reopen(request.scene, request.exports, request.plan.firstShot));
    if (!options.resume) writer.begin(request.scene, request.exports);
    const bool hasState = footing.written.steps > 0 || footing.written.shots > 0;
    if (hasState) tell("note", fmt::format("Going on from {:.6g} s.", simulation.time()));
    // From here on the run can be resumed, with its new length if it has one.
    writer.replaceCheckpoint(checkpointAt({request.plan.firstShot, hasState ? stateOf(simulation) : std::string()}));
    Sinks sinks = std::move(footing.pictureSinks);
    std::ranges::move(makeDataSinks(folder, request.scene, request.exports, footing.written),
                      std::back_inserter(sinks));

    ProgressBar bar(request.plan.frames);
    RunOutcome outcome = runInto(simulation, request.plan, sinks, interrupted, [&](double done) { bar.show(done); });
    bar.clear();
    std::vector<std::string>& allWarnings = outcome.statistics.warnings;
    tellAll("warning", allWarnings);
    allWarnings.insert(allWarnings.begin(), warnings.begin(), warnings.end());
    const std::string summaryFailure = failureOf([&] { writer.writeSummary(request.scene, outcome); });
    // The curves that led to a failure are worth seeing too.
    const std::string plotFailure = plot ? failureOf([&] { plot->write(folder); }) : std::string();
    if (outcome.status == RunStatus::Failed) throw RunError(outcome.error);
    if (!summaryFailure.empty()) throw RunError(summaryFailure);
    printResult(request, folder, outcome, watch.seconds());
    if (plot && plotFailure.empty()) std::cout << "Plot: " << plot->file().string() << '\n';
    if (!plotFailure.empty() && outcome.status == RunStatus::Finished) throw RunError(plotFailure);
    if (outcome.status == RunStatus::Interrupted)
        tell("note", fmt::format("'spindrift run --resume {}' goes on.", request.output.string()));
    return outcome.status == RunStatus::Finished ? 0 : exitSignalled + caughtSignal();
}

}  // namespace spindrift::app
