#include <fmt/ranges.h>

#include <iostream>
#include <nlohmann/json.hpp>

#include "app/commands.h"
#include "app/console.h"
#include "app/platform.h"
#include "app/request.h"
#include "app/sweep/cases.h"
#include "core/base/text.h"
#include "core/runtime/folders/stored_run.h"
#include "core/runtime/measuring/resolution_study.h"

namespace spindrift::app {
namespace {

StudySettings studySettingsOf(const Options& options) {
    StudySettings settings;
    if (options.ratio) settings.ratio = numberOf("--ratio", *options.ratio, StudySettings::ratios);
    if (options.finer) settings.finer = static_cast<int>(numberOf("--finer", *options.finer, {0, 2}, true));
    return settings;
}

std::string findingOf(const StudyRow& row) {
    const auto& [verdict, order, extrapolated, error] = row.convergence;
    if (!error) return fmt::format("not settled: {}", nameOf(verdict));
    std::string text = fmt::format("+- {:.2g}", *error);
    if (row.values.back() != 0) text += fmt::format(" ({:.3g}%)", 100 * *error / std::abs(row.values.back()));
    return order && extrapolated ? fmt::format("{}, order {:.2f}, extrapolated {:.5g}", text, *order, *extrapolated)
                                 : fmt::format("{}, {}", text, nameOf(verdict));
}

void printStudy(const ResolutionStudy& study, std::span<const StudyRow> rows) {
    const auto labelOfRow = [](const StudyRow& row) {
        return withUnitInBrackets(fmt::format("{} {}", excerpt(row.column, 40), row.statistic.key), row.unit);
    };
    const std::string heading = "spacing (m)";
    std::size_t width = heading.size();
    for (const StudyRow& row : rows) width = std::max(width, labelOfRow(row).size());
    std::cout << fmt::format("{:<{}} {:>11.4g}  error of the finest\n", heading, width, fmt::join(study.spacings, " "));
    for (const StudyRow& row : rows)
        std::cout << fmt::format("{:<{}} {:>11.5g}  {}\n", labelOfRow(row), width, fmt::join(row.values, " "),
                                 findingOf(row));
    const auto settled =
        std::ranges::count_if(rows, [](const StudyRow& row) { return row.convergence.error.has_value(); });
    std::cout << fmt::format("{} of {} statistics have settled.\n", settled, rows.size());
}

Json studyToJson(const ResolutionStudy& study, std::span<const StudyRow> rows) {
    const auto orNull = [](std::optional<double> value) { return value ? Json(*value) : Json(); };
    Json probes = Json::object();
    for (const StudyRow& row : rows) {
        const auto& [verdict, order, extrapolated, error] = row.convergence;
        probes[row.column][std::string(row.statistic.key)] = {{"unit", row.unit},
                                                              {"values", row.values},
                                                              {"verdict", nameOf(verdict)},
                                                              {"order", orNull(order)},
                                                              {"extrapolated", orNull(extrapolated)},
                                                              {"error", orNull(error)}};
    }
    return {{"spacings", study.spacings}, {"probes", probes}};
}

}  // namespace

int convergeCommand(const Options& options) {
    Options all = options;
    all.exports = options.exports.value_or("none");
    const StudySettings settings = studySettingsOf(options);
    const Request request = requestOf(all);
    const ResolutionStudy study = blaming(request.source, [&] { return planStudy(request.scene, settings); });
    all.variations = {fmt::format("{}={}", study.key, fmt::join(study.values, ","))};
    if (request.scene.solver.timeStep) tell("warning", study.warnings.back());  // each run tells its own

    const Sweep sweep = runSweep(all);
    if (caughtSignal() != 0) {
        tell("note", "The same command goes on.");
        return exitSignalled + caughtSignal();
    }
    std::vector<ProbeTable> tables;
    for (const SweepCase& one : sweep.cases) {
        if (one.status() != "finished")
            throw RunError(fmt::format("{} has not finished, so there is nothing to compare", one.folder.string()));
        tables.push_back(readProbes(OutputFolder(one.folder), request.scene));
    }
    const std::vector<StudyRow> rows = compareRuns(study, tables);
    sweep.files->replace(sweep_file::convergence, formatStudyCsv(study, rows));
    if (options.json) {
        std::cout << formatJson(studyToJson(study, rows));
        return 0;
    }
    printStudy(study, rows);
    std::cout << fmt::format("Table: {}\nPlot: {}\n", (sweep.folder / sweep_file::convergence).string(),
                             (sweep.folder / sweep_file::plot).string());
    return 0;
}

}  // namespace spindrift::app
