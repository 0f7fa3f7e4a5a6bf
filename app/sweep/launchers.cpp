#include <fmt/format.h>

#include <QProcess>
#include <QThread>

#include "app/console.h"
#include "app/platform.h"
#include "app/request.h"
#include "app/sweep/cases.h"
#include "core/base/errors.h"
#include "core/base/input_file.h"
#include "core/base/system/machine.h"
#include "core/io/bytes/output_file.h"

namespace spindrift::app {

namespace fs = std::filesystem;

namespace {

constexpr int glanceMilliseconds = 200;
constexpr int longestPollGlances = 100;
constexpr std::string_view scriptHead =
    "#!/bin/bash\n#SBATCH --job-name=spindrift\n#SBATCH --requeue\n#SBATCH --open-mode=append\n"
    "#SBATCH --output=slurm_%A_%a.log\n";

QString textOf(const fs::path& path) {
    return QString::fromStdString(fs::absolute(path).lexically_normal().string());
}

/// One word for the shell, whatever it holds.
std::string shellWord(QString text) {
    return '\'' + text.replace('\'', R"('\'')").toStdString() + '\'';
}

struct Answer {
    bool worked;
    QString output, errors;
};

Answer askSlurm(const QString& program, const QStringList& arguments, const fs::path& folder) {
    QProcess process;
    process.setWorkingDirectory(textOf(folder));
    process.start(program, arguments);
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended && process.exitCode() == 0, process.readAllStandardOutput().trimmed(),
            process.readAllStandardError().simplified()};
}

/// A job that Slurm stops gets SIGTERM and writes a checkpoint. When it is queued again, the same line goes on from
/// there.
std::string scriptFor(const Sweep& sweep, std::span<SweepCase* const> cases) {
    std::string script(scriptHead);
    script += fmt::format("#SBATCH --array=0-{}\ncases=(\n", cases.size() - 1);
    for (const SweepCase* one : cases) script += fmt::format("    {}\n", one->folder.filename().string());
    return script + fmt::format(
                        ")\ncd {} || exit 1\nexec {} run --resume \"${{cases[$SLURM_ARRAY_TASK_ID]}}\" --threads "
                        "\"${{SLURM_CPUS_PER_TASK:-1}}\"\n",
                        shellWord(textOf(sweep.folder)), shellWord(textOf(ownProgram())));
}

/// A controller that does not answer is no sign that the job has ended.
bool isQueued(const QString& job, const fs::path& folder) {
    const Answer answer = askSlurm("squeue", {"--noheader", "--format=%i", "--jobs=" + job}, folder);
    return answer.worked ? !answer.output.isEmpty() : !answer.errors.contains("Invalid job id");
}

QString submit(const Sweep& sweep, std::span<SweepCase* const> cases, const Options& options) {
    sweep.files->replace(sweep_file::script, scriptFor(sweep, cases));
    QStringList arguments{"--parsable"};
    if (options.threads) arguments << QString("--cpus-per-task=%1").arg(threadsOf(options));
    for (const std::string& option : options.slurmOptions) arguments << QString::fromStdString(option);
    const Answer answer = askSlurm("sbatch", arguments << sweep_file::script, sweep.folder);
    if (!answer.worked) throw RunError("Slurm refused the job: " + answer.errors.toStdString());
    return answer.output.section(';', 0, 0);
}

}  // namespace

void checkSlurmFiles(OwnedFolder& folder) {
    const bool isOwn = headOf(folder.path() / sweep_file::script, scriptHead.size()) == scriptHead;
    for (const char* name : {sweep_file::script, sweep_file::job}) {
        if (isOwn) folder.adopt(name);
        folder.checkReplaceable(name);
    }
}

void runLocally(std::span<SweepCase* const> cases, const Options& options) {
    const std::atomic<bool>& interrupted = catchInterrupts();
    for (std::size_t i = 0; i < cases.size() && !interrupted; ++i) {
        SweepCase& one = *cases[i];
        tell("note", fmt::format("Case {} of {}: {}", i + 1, cases.size(), one.folder.string()));
        // In a process of its own, a case that crashes or runs out of memory takes no other with it.
        QProcess process;
        process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        process.setChildProcessModifier(dieWithParent);
        process.start(textOf(ownProgram()),
                      {"run", "--resume", textOf(one.folder), "--threads", QString::number(threadsOf(options))});
        for (bool isTold = false; process.state() != QProcess::NotRunning;
             process.waitForFinished(glanceMilliseconds)) {
            if (interrupted && !std::exchange(isTold, true)) process.terminate();
        }
        if (interrupted || (process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0)) continue;
        one.error = process.exitStatus() == QProcess::CrashExit
                        ? "the run was killed"
                        : fmt::format("the run ended with status {}", process.exitCode());
    }
}

void runOnSlurm(const Sweep& sweep, std::span<SweepCase* const> cases, const Options& options) {
    const std::atomic<bool>& interrupted = catchInterrupts();
    const fs::path record = sweep.folder / sweep_file::job;
    QString job;
    failureOf([&] { job = QString::fromStdString(readFile(record, 100)).trimmed(); });
    if (job.isEmpty() || !isQueued(job, sweep.folder)) {
        job = submit(sweep, cases, options);
        sweep.files->replace(sweep_file::job, job.toStdString() + '\n');
    }
    tell("note", fmt::format("Waiting for Slurm's job {}. After Ctrl-C it goes on, and the same command waits again.",
                             job.toStdString()));
    for (int glances = 5; !interrupted && isQueued(job, sweep.folder);
         glances = std::min(glances + 1, longestPollGlances)) {
        for (int k = 0; k < glances && !interrupted; ++k) QThread::msleep(glanceMilliseconds);
    }
    if (interrupted) return;
    fs::remove(record);
    for (std::size_t i = 0; i < cases.size(); ++i) {
        if (cases[i]->status() != "finished")
            cases[i]->error = fmt::format("see slurm_{}_{}.log", job.toStdString(), i);
    }
}

}  // namespace spindrift::app
