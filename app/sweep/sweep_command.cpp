#include <fmt/format.h>

#include <QStandardPaths>
#include <iostream>

#include "app/commands.h"
#include "app/console.h"
#include "app/platform.h"
#include "app/request.h"
#include "app/sweep/cases.h"
#include "core/base/errors.h"

namespace spindrift::app {

Sweep runSweep(const Options& options) {
    const bool usesSlurm = wordOf("--launcher", options.launcher.value_or("local"), {"local", "slurm"}) == 1;
    if (!usesSlurm && !options.slurmOptions.empty()) throw InputError("--slurm-option needs --launcher slurm");
    for (const char* program : {"sbatch", "squeue"}) {
        if (usesSlurm && QStandardPaths::findExecutable(program).isEmpty())
            throw RunError(fmt::format("--launcher slurm needs Slurm's {}, which was not found", program));
    }
    Sweep sweep = prepareSweep(options, usesSlurm);
    std::vector<SweepCase*> waiting;
    for (SweepCase& one : sweep.cases) {
        if (!one.scene) tell("warning", fmt::format("{} is left out: {}", one.folder.filename().string(), one.error));
        if (one.scene && !one.isDone) waiting.push_back(&one);
    }
    if (!waiting.empty()) usesSlurm ? runOnSlurm(sweep, waiting, options) : runLocally(waiting, options);
    writeSweepReport(sweep);
    return sweep;
}

int sweepCommand(const Options& options) {
    const Sweep sweep = runSweep(options);
    std::size_t finished = 0;
    for (const SweepCase& one : sweep.cases) {
        const std::string status = one.status();
        finished += status == "finished" ? 1 : 0;
        std::cout << fmt::format("{:<12} {}\n", status, one.folder.string());
    }
    std::cout << fmt::format("{} of {} cases have finished.\nTable: {}\nPlot: {}\n", finished, sweep.cases.size(),
                             (sweep.folder / sweep_file::table).string(), (sweep.folder / sweep_file::plot).string());
    if (caughtSignal() != 0) return exitSignalled + caughtSignal();
    return finished == sweep.cases.size() ? 0 : exitFailed;
}

}  // namespace spindrift::app
