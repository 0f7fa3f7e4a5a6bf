#include "core/runtime/measuring/resolution_study.h"

#include <fmt/ranges.h>

#include "core/base/text.h"
#include "core/io/csv/number_table.h"
#include "core/scene/engine_descriptor.h"

namespace spindrift::inline runtime {
namespace {

constexpr double cellCountSlack = 0.05;

/// Near `wanted`, the number of cells along the longer side with which the shorter one is closest to whole too.
/// Otherwise the domain's size would change along with the spacing.
double fittingCellCount(double wanted, const glm::ivec2& own) {
    constexpr double costOfStraying = 0.01;  // beside that of the same share of misfit
    const double aspect = static_cast<double>(std::min(own.x, own.y)) / std::max(own.x, own.y);
    const auto costOf = [&](double count) {
        return std::abs(std::remainder(count * aspect, 1)) / (count * aspect) +
               costOfStraying * std::abs(count / wanted - 1);
    };
    double best = std::max(std::round(wanted), 1.0);
    const auto last = static_cast<int>(wanted * (1 + cellCountSlack));
    for (auto count = static_cast<int>(std::ceil(wanted * (1 - cellCountSlack))); count <= last; ++count) {
        if (costOf(count) < costOf(best)) best = count;
    }
    return best;
}

double withDigits(double value, int digits) {
    return parseNumber(fmt::format("{:.{}g}", value, digits)).value_or(value);
}

/// The key's value that makes the spacing about `coarsening` times the scene's own.
double resolutionValueOf(const Scene& scene, double coarsening) {
    if (!scene.can().hasCells) return withDigits(scalesOf(scene).spacing * coarsening, coarsening == 1 ? 10 : 3);
    const glm::ivec2 own = scene.engine->cells(scene).count;
    const double longer = std::max(own.x, own.y);
    return coarsening == 1 ? longer : fittingCellCount(longer / coarsening, own);
}

Scene atResolution(Scene scene, std::string_view key, double value) {
    if (key == "spacing") {
        scene.engine->setSpacing(scene, value);
    } else {
        scene.spacing.reset();
        const Parameters parameters = scene.parameters();
        *std::get<std::optional<double>*>(std::ranges::find(parameters, key, &Parameter::key)->target) = value;
    }
    scene.engine->forgetSurvey(scene);
    prepare(scene);
    return scene;
}

std::string csvCellOf(std::optional<double> value) {
    return value ? fmt::format("{:.10g}", *value) : std::string();
}

}  // namespace

void checkHasSomethingToCompare(const Scene& scene) {
    if (!scene.can().hasFluid())
        throw InputError(message("the scene has no fluid, and so no resolution that could be refined"));
    if (scene.probes.empty())
        throw InputError(message("the scene has no probes; add one for each result that should converge"));
    if (const double duration = scalesOf(scene).duration; scene.averageFrom >= duration)
        throw InputError(
            message("the run ends at {:.6g} s, before average_from, so there is nothing to compare", duration));
}

ResolutionStudy planStudy(const Scene& scene, const StudySettings& settings) {
    checkHasSomethingToCompare(scene);
    ResolutionStudy study{.key = scene.can().hasCells ? "cells" : "spacing"};
    Scene timed = scene;
    setDuration(timed, scalesOf(scene).duration);
    for (std::size_t k = 0; k < study.values.size(); ++k) {
        const double value =
            resolutionValueOf(scene, std::pow(settings.ratio, 2 - static_cast<int>(k) - settings.finer));
        const std::string label = fmt::format("{}={}", study.key, value);
        const Scene& one = study.scenes.emplace_back(blaming(message("the scene cannot run with {}", label),
                                                             [&] { return atResolution(timed, study.key, value); }));
        study.values.at(k) = value;
        study.spacings.at(k) = scalesOf(one).spacing;
        if (k > 0 && study.spacings.at(k) >= study.spacings.at(k - 1))
            throw InputError(message("two of the three runs would have {}; use a greater ratio", label));
        for (const Problem& warning : validate(one).warnings) study.warnings.push_back(label + ": " + warning.text);
    }
    if (scene.solver.timeStep)
        study.warnings.push_back(
            message("The fixed time step is the same in all three runs, so its error is not in the error bars."));
    return study;
}

std::vector<StudyRow> compareRuns(const ResolutionStudy& study, std::span<const ProbeTable> tables) {
    const Scene& scene = study.scenes.front();
    // A run that has been made longer counts only as far as the others go.
    double end = infinity;
    for (const ProbeTable& table : tables) end = std::min(end, table.times.empty() ? 0 : table.times.back());
    std::vector<std::vector<CurveStatistics>> runs;
    for (const ProbeTable& table : tables) runs.push_back(table.statistics(scene.averageFrom.value_or(0), end));
    std::vector<StudyRow> rows;
    for (std::size_t index = 0; const ProbeColumn& column : probeColumnsOf(scene)) {
        for (const StatisticKind& kind : statisticKinds) {
            const auto valueIn = [&](std::size_t run) { return runs.at(run).at(index).*kind.member; };
            if (!valueIn(0) || !valueIn(1) || !valueIn(2)) continue;
            const Triple values{valueIn(0).value(), valueIn(1).value(), valueIn(2).value()};
            rows.push_back(
                {column.name, kind, kind.unitFor(column.unit), values, gridConvergenceOf(study.spacings, values)});
        }
        ++index;
    }
    return rows;
}

std::string formatStudyCsv(const ResolutionStudy& study, std::span<const StudyRow> rows) {
    std::string table =
        "probe,statistic,unit,coarse,medium,fine,verdict,order,extrapolated,error,coarse_spacing,medium_spacing,"
        "fine_spacing\n";
    for (const StudyRow& row : rows) {
        const auto& [verdict, order, extrapolated, error] = row.convergence;
        table += fmt::format("{},{},{},{:.10g},{},{},{},{},{:.10g}\n", csvText(row.column), row.statistic.key, row.unit,
                             fmt::join(row.values, ","), nameOf(verdict), csvCellOf(order), csvCellOf(extrapolated),
                             csvCellOf(error), fmt::join(study.spacings, ","));
    }
    return table;
}

}  // namespace spindrift::inline runtime
