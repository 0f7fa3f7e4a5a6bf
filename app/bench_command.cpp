#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <nlohmann/json.hpp>

#include "app/commands.h"
#include "app/console.h"
#include "app/plot/plot_file.h"
#include "app/request.h"
#include "core/base/errors.h"
#include "core/base/system/parallel.h"
#include "core/base/text.h"
#include "core/io/bytes/output_file.h"
#include "core/scene/json/json_text.h"
#include "core/validation/experiment.h"

namespace spindrift::app {

using namespace validation;
namespace {

void listExperiments(bool asJson) {
    Json list = Json::array();
    for (const Experiment& experiment : experiments()) {
        list.push_back({{"name", experiment.name}, {"description", experiment.description}});
        if (!asJson) std::cout << fmt::format("{:<17} {}\n", experiment.name, experiment.description);
    }
    if (asJson) std::cout << formatJson(list);
}

Experiment findExperiment(const std::string& name) {
    std::vector<std::string_view> names;
    for (const Experiment& experiment : experiments()) names.push_back(experiment.name);
    if (const auto index = findWord(name, names)) return experiments().at(*index);
    throw InputError(fmt::format("there is no experiment \"{}\"; there are {}", excerpt(name), listOf(names, "and")));
}

void printTable(std::string_view name, const Figures& figures, bool passed) {
    std::cout << formatTable(figures) << name << (passed ? ": passed\n" : ": failed\n");
}

void printJson(std::string_view name, const Figures& figures, bool passed) {
    const auto boundOf = [](std::optional<double> bound) { return bound ? Json(*bound) : Json(); };
    Json list = Json::array();
    for (const Figure& figure : figures) {
        list.push_back({{"name", figure.name},
                        {"value", figure.value},
                        {"low", boundOf(figure.low)},
                        {"high", boundOf(figure.high)}});
    }
    std::cout << formatJson({{"name", name}, {"passed", passed}, {"figures", list}});
}

}  // namespace

int benchCommand(const Options& options) {
    if (!options.name) {
        listExperiments(options.json);
        return 0;
    }
    const Experiment experiment = findExperiment(*options.name);
    const ExperimentOptions settings{threadsOf(options), options.data};
    if (options.plot) checkPlotFile(*options.plot);
    const ThreadBudget budget(settings.threads);
    const Findings findings = experiment.run(settings);
    if (!findings.omission.empty())
        tell("note", fmt::format("Without --data DIR this leaves out {}.", findings.omission));
    const Figures& figures = findings.figures;
    const bool passed = std::ranges::all_of(figures, &Figure::holds);
    (options.json ? printJson : printTable)(experiment.name, figures, passed);
    if (options.plot && findings.charts.empty()) tell("note", "This experiment has no curves to plot.");
    if (options.plot && !findings.charts.empty()) {
        checkPlotFile(*options.plot);  // again, as an experiment can take an hour
        replaceFile(*options.plot, formatSvg(findings.charts, findings.reference));
    }
    return passed ? 0 : exitFailed;
}

}  // namespace spindrift::app
