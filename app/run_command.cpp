#include <fmt/core.h>

#include <iostream>
#include <utility>

#include "app/commands.h"
#include "app/console.h"
#include "app/platform.h"
#include "app/resume.h"
#include "core/base/errors.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/io/output_file.h"
#include "core/scene/plane_grid.h"
#include "core/scene/scene_files.h"
#include "core/scene/validation.h"

namespace spindrift {
namespace {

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
    if (totals.gpu) std::cout << "Device: " << totals.gpu->name << '\n';
    if (request.exports.video && outcome.shots > 0) {
        std::cout << "Share of that time";
        for (char mark = ':'; const StageTimes::Stage& stage : outcome.busy.stages())
            std::cout << fmt::format("{} {} {:.0f}%", std::exchange(mark, ','), stage.name,
                                     100 * stage.seconds / seconds);
        std::cout << "; they overlap.\nVideo: " << folder.video().string() << '\n';
    }
    std::cout << "Results: " << request.output.string() << '\n';
}

OutputFolder newFolderFor(const Request& request, bool overwrite) {
    std::vector<std::filesystem::path> inputs = filesOf(request.scene);
    inputs.emplace_back(request.source);
    return {request.output, overwrite, inputs};
}

Checkpoint checkpointIn(const std::filesystem::path& folder) {
    const std::filesystem::path file = OutputFolder(folder).checkpoint();
    return blaming(file.string(), [&] { return readCheckpoint(file); });
}

}  // namespace

int runCommand(const Options& options) {
    const Stopwatch watch;
    Checkpoint earlier = options.resume ? checkpointIn(*options.resume) : Checkpoint{};
    Request request = options.resume ? resumedRequestOf(options, earlier) : requestOf(options);
    const OutputFolder folder =
        options.resume ? OutputFolder(request.output) : newFolderFor(request, options.overwrite);
    std::vector<std::string> warnings;
    for (const Problem& warning : validate(request.scene).warnings) warnings.push_back(warning.text);

    // Whatever can be refused comes before an earlier run is changed.
    Sinks sinks = pictureSinksOf(request, folder);
    const ThreadBudget budget(request.plan.threads);
    Simulation simulation = blaming(request.source, [&] { return startSimulation(request.scene, request.device); });
    const bool hasState = !earlier.reached.state.empty();
    if (hasState) blaming(request.source, [&] { restore(simulation, std::exchange(earlier.reached.state, {})); });
    const Written written{simulation.statistics().steps, request.plan.firstShot, request.plan.clock};
    checkTables(folder, request.scene, request.exports, written);
    Checkpoint start = startingCheckpointOf(request);
    start.inputs = inputStampsOf(request);
    tellAll("note", request.notes);
    tellAll("warning", warnings);
    if (hasState) tell("note", fmt::format("Going on from {:.6g} s.", simulation.time()));

    const std::atomic<bool>& interrupted = catchInterrupts();
    request.plan.keep = [&](Waypoint reached) {
        replaceFileDurably(folder.checkpoint(),
                           formatCheckpoint({start.scene, start.options, start.inputs, std::move(reached)}));
    };
    options.resume ? folder.reopen(request.scene) : folder.begin(request.scene);
    // From here on the run can be resumed, with its new length if it has one.
    request.plan.keep({request.plan.firstShot, hasState ? stateOf(simulation) : std::string()});
    std::ranges::move(makeDataSinks(folder, request.scene, request.exports, written), std::back_inserter(sinks));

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
    if (outcome.status == RunStatus::Interrupted)
        tell("note", fmt::format("'spindrift run --resume {}' goes on.", request.output.string()));
    return outcome.status == RunStatus::Finished ? 0 : exitSignalled + caughtSignal();
}

}  // namespace spindrift
