#include <fmt/format.h>

#include <iostream>

#include "app/commands.h"
#include "app/console.h"
#include "app/platform.h"
#include "app/request.h"
#include "core/base/errors.h"
#include "core/base/system/parallel.h"
#include "core/runtime/folders/run_writer.h"
#include "core/runtime/folders/stored_run.h"
#include "core/scene/scene_files.h"

namespace spindrift::app {

int replayCommand(const Options& options) {
    for (const std::string& assignment : options.assignments) {
        if (!assignment.starts_with("view.") && !assignment.starts_with("view="))
            throw InputError(
                fmt::format("--set {} would change the run; a replay takes only the keys under view", assignment));
    }
    const StoredRun run(options.scene.value_or(""), overridesOf(options));
    Options own = options;
    own.fps = fmt::format("{}", run.fps());
    own.frames = std::to_string(std::max<std::size_t>(run.times().size() - 1, 1));
    own.output = options.output.value_or((run.folder().path() / "replay").string());
    const Request request = requestOf(own, [&](std::span<const Override>) { return run.scene(); });
    std::vector<std::filesystem::path> inputs = filesOf(run.scene());
    inputs.push_back(run.folder().scene());
    RunWriter writer(request.output);
    writer.checkNewRun(options.overwrite, inputs);
    const OutputFolder& folder = writer.folder();

    Sinks sinks = pictureSinksOf(request, folder);
    tellAll("note", request.notes);
    const std::atomic<bool>& interrupted = catchInterrupts();
    writer.begin(request.scene, request.exports);
    if (request.exports.hasData())
        std::ranges::move(makeDataSinks(folder, request.scene, request.exports), std::back_inserter(sinks));
    for (const auto& sink : sinks)
        sink->takeSteps(request.exports.hasData() ? readSteps(run.folder()) : std::vector<StepReport>());
    const ThreadBudget budget(request.plan.threads);
    ProgressBar bar(request.plan.frames);
    const RunOutcome outcome =
        replayInto({run.times().size(), [&](std::size_t index) { return run.frame(index); }, run.times().size() > 1},
                   request.plan.surface, sinks, interrupted, [&](double done) { bar.show(done); });
    bar.clear();
    if (outcome.status == RunStatus::Failed) throw RunError(outcome.error);
    std::cout << fmt::format("Replayed {} frames.\nResults: {}\n", outcome.shots, request.output.string());
    return outcome.status == RunStatus::Finished ? 0 : exitSignalled + caughtSignal();
}

}  // namespace spindrift::app
