#include <fmt/ranges.h>

#include <map>
#include <nlohmann/json.hpp>

#include "app/console.h"
#include "app/sweep/cases.h"
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/bytes/output_file.h"
#include "core/io/csv/number_table.h"
#include "core/io/svg/svg_chart.h"
#include "core/runtime/folders/stored_run.h"
#include "core/scene/probe_columns.h"

namespace spindrift::app {
namespace {

constexpr std::size_t mostPlottedPoints = 1000;
constexpr std::array summaryColumns{"particles",     "steps",           "simulated_seconds",
                                    "solve_seconds", "mean_iterations", "mean_density_error"};
// Those of the second group follow all of the first, whose places scripts may count on.
constexpr std::array<std::array<std::string_view, 4>, 2> statisticGroups{
    {{"mean", "min", "max", "last"}, {"deviation", "wave_height", "significant_height", "wave_period"}}};

struct Quantity {
    std::string name;
    std::string_view unit;
    Curve curve;
};

/// A probe whose columns would have the name of another column is marked as a probe.
std::string headingOf(const ProbeColumn& column, const std::vector<std::string>& keys) {
    const auto isKey = [&](std::string_view part) {
        return std::ranges::count(keys, fmt::format("{}.{}", column.name, part)) > 0;
    };
    const bool isTaken = column.name == "max_speed" || column.name == "kinetic_energy" ||
                         column.name.starts_with("probe ") || std::ranges::any_of(statisticGroups.front(), isKey);
    return isTaken ? "probe " + column.name : column.name;
}

std::vector<Quantity> quantitiesOf(const SweepCase& one, const std::vector<std::string>& keys) {
    if (!one.scene) return {};
    std::vector<Quantity> all{{"max_speed", "m/s"}, {"kinetic_energy", one.scene->can().energyUnit}};
    for (const ProbeColumn& column : probeColumnsOf(*one.scene)) all.push_back({headingOf(column, keys), column.unit});
    std::vector<StepReport> steps;
    failureOf([&] { steps = readSteps(OutputFolder(one.folder)); });
    for (StepReport& step : steps) {
        step.probes.insert(step.probes.begin(), {step.maxSpeed, step.kineticEnergy});
        for (std::size_t k = 0; k < std::min(all.size(), step.probes.size()); ++k) {
            all[k].curve.x.push_back(step.time);
            all[k].curve.y.push_back(step.probes[k]);
        }
    }
    std::erase_if(all, [](const Quantity& quantity) { return quantity.curve.x.empty(); });
    return all;
}

/// Adds the quantity's cells, by their headings.
void addStatistics(const Quantity& quantity, double from, std::map<std::string, double>& cells) {
    const CurveStatistics statistics = statisticsOf(quantity.curve.x, quantity.curve.y, from);
    for (const StatisticKind& kind : statisticKinds) {
        if (const std::optional<double> value = statistics.*kind.member)
            cells[fmt::format("{}.{}", quantity.name, kind.key)] = *value;
    }
    cells[quantity.name + ".last"] = quantity.curve.y.back();
}

std::vector<std::string> statisticHeadingsOf(const std::vector<std::string>& names) {
    std::vector<std::string> headings;
    for (const auto& group : statisticGroups) {
        for (const std::string& name : names) {
            for (const std::string_view part : group) headings.push_back(fmt::format("{}.{}", name, part));
        }
    }
    return headings;
}

std::string rowOf(const SweepCase& one) {
    Json summary = Json::object();
    if (one.scene) failureOf([&] { summary = OutputFolder(one.folder).readSummary(); });
    std::string row = csvText(one.folder.filename().string());
    for (const std::string& value : one.values) row += ',' + (parseNumber(value) ? value : csvText(value));
    row += ',' + one.status();
    for (const char* column : summaryColumns) row += ',' + (summary.contains(column) ? summary[column].dump() : "");
    return row + ',' + csvText(summary.value("error", one.error));
}

std::string fixedHeadings() {
    return fmt::format(",status,{},error", fmt::join(summaryColumns, ","));
}

}  // namespace

void checkReportFiles(OwnedFolder& folder) {
    const std::string head = headOf(folder.path() / sweep_file::table, 4096);
    if (head.starts_with("case,") && head.find(fixedHeadings()) < head.find('\n')) folder.adopt(sweep_file::table);
    if (startsLikeOwnSvg(folder.path() / sweep_file::plot)) folder.adopt(sweep_file::plot);
    for (const std::string& name : folder.find({sweep_file::table, sweep_file::plot})) folder.checkReplaceable(name);
}

void writeSweepReport(const Sweep& sweep) {
    std::vector<std::string> names;  // of the quantities that any case has
    std::vector<Comparison> charts;
    std::vector<std::map<std::string, double>> statistics(sweep.cases.size());
    std::vector<std::string> labels;
    for (std::size_t index = 0; const SweepCase& one : sweep.cases) {
        labels.push_back(fmt::format("{}", fmt::join(one.values, ", ")));
        for (const Quantity& quantity : quantitiesOf(one, sweep.keys)) {
            const auto place = static_cast<std::size_t>(std::ranges::find(names, quantity.name) - names.begin());
            if (place == names.size()) {
                names.push_back(quantity.name);
                charts.push_back({withUnitInBrackets(quantity.name, quantity.unit) + " against time (s)",
                                  std::vector<Curve>(sweep.cases.size())});
            }
            charts[place].curves[index] = thinned(quantity.curve, mostPlottedPoints);
            addStatistics(quantity, one.scene->averageFrom.value_or(0), statistics[index]);
        }
        ++index;
    }
    std::string table = "case";
    for (const std::string& key : sweep.keys)
        table += ',' + csvText(std::ranges::count(summaryColumns, key) > 0 ? "set " + key : key);
    table += fixedHeadings();
    const std::vector<std::string> headings = statisticHeadingsOf(names);
    for (const std::string& heading : headings) table += ',' + csvText(heading);
    for (std::size_t index = 0; index < sweep.cases.size(); ++index) {
        table += '\n' + rowOf(sweep.cases[index]);
        for (const std::string& heading : headings)
            table += statistics[index].contains(heading) ? fmt::format(",{:.7g}", statistics[index][heading]) : ",";
    }
    sweep.files->replace(sweep_file::table, table + '\n');
    sweep.files->replace(sweep_file::plot, formatSvg(charts, fmt::format("{}", fmt::join(sweep.keys, ", ")), labels));
}

}  // namespace spindrift::app
