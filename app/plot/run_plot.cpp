#include "app/plot/run_plot.h"

#include <fmt/format.h>

#include "app/console.h"
#include "app/plot/plot_file.h"
#include "app/request.h"
#include "core/base/text.h"
#include "core/runtime/folders/stored_run.h"
#include "core/runtime/measuring/measurement_table.h"
#include "core/scene/probe_columns.h"

namespace spindrift::app {
namespace {

using Source = RunPlot::Source;
using Sources = std::vector<Source>;

constexpr std::size_t mostCurvesInPanel = 6;
constexpr std::size_t mostTimePanels = 40;

/// The probes' columns come first.
Sources sourcesOf(const Scene& scene) {
    constexpr std::array kinds{"pressure", "height", "velocity",      "force",        "pose",
                               "flow",     "volume", "concentration", "mixing index", "temperature"};
    Sources all;
    for (const ProbeColumn& column : probeColumnsOf(scene)) {
        const std::string group = column.name == column.probeName ? "" : column.probeName;
        const auto kind = static_cast<std::size_t>(scene.probes[column.probe].type);
        all.push_back({column.name, column.unit, group, kinds.at(kind), all.size()});
    }
    const auto add = [&](const char* name, std::string_view unit, const char* kind, double StepReport::* member) {
        all.push_back({name, unit, "", kind, 0, member});
    };
    add("max_speed", "m/s", "speed", &StepReport::maxSpeed);
    add("kinetic_energy", scene.can().energyUnit, "energy", &StepReport::kineticEnergy);
    add("potential_energy", scene.can().energyUnit, "energy", &StepReport::potentialEnergy);
    add("density_error", "", "error", &StepReport::densityError);
    add("dt", "s", "step", &StepReport::dt);
    return all;
}

/// The column of that name, or else those of the probe or the point of a row that has it.
Sources sourcesNamed(const Sources& all, std::string_view name) {
    if (const auto exact = std::ranges::find(all, name, &Source::name); exact != all.end()) return {*exact};
    Sources found;
    std::ranges::copy_if(all, std::back_inserter(found), [&](const Source& source) {
        return !source.group.empty() && name.starts_with(source.group) &&
               source.name.starts_with(std::string(name) + '.');
    });
    return found;
}

std::string shortListOf(const std::vector<std::string_view>& names) {
    return excerpt(listOf(names, "and"), 400);
}

[[noreturn]] void refuseCurve(const Sources& all, std::string_view name) {
    std::vector<std::string_view> names;
    for (const Source& source : all) names.emplace_back(source.name);
    const auto nearest = nearestWord(name, names);
    throw InputError(
        fmt::format("--curves: there is no curve \"{}\"; {}", excerpt(name),
                    nearest ? fmt::format("did you mean {}?", excerpt(*nearest)) : "there are " + shortListOf(names)));
}

std::string headingsIn(const MeasurementTable& table) {
    return fmt::format("{} has {}", table.fileName(), shortListOf({table.headings().begin(), table.headings().end()}));
}

/// For NAME, or NAME=HEADING.
Sources sourcesOfItem(const Sources& all, std::string_view item, const std::optional<MeasurementTable>& table) {
    if (Sources whole = sourcesNamed(all, item); !whole.empty()) return whole;
    const std::size_t equals = item.find('=');
    const std::string_view name = trimmed(item.substr(0, equals));
    Sources found = sourcesNamed(all, name);
    if (found.empty()) refuseCurve(all, name);
    if (equals == std::string_view::npos) return found;
    const std::string option = "--curves " + excerpt(item);
    if (!table) throw InputError(option + " names a column of measurements, so it needs --measured FILE");
    if (found.size() > 1)
        throw InputError(
            fmt::format("{}: that is several curves; name one, such as {}", option, excerpt(found.front().name)));
    const std::optional<std::string> heading = table->headingOf(trimmed(item.substr(equals + 1)));
    if (!heading) throw InputError(fmt::format("{}: there is no such column; {}", option, headingsIn(*table)));
    found.front().measured = table->curve(*heading, found.front().unit);
    return found;
}

Sources chosenSources(const Options& options, const Scene& scene, const std::optional<MeasurementTable>& table) {
    Sources all = sourcesOf(scene);
    if (options.curves.empty()) {
        all.resize(scene.probes.empty() ? 3 : probeColumnsOf(scene).size());
        return all;
    }
    Sources chosen;
    for (const std::string& list : options.curves) {
        // A name or a heading may have commas of its own.
        const std::size_t equals = list.find('=');
        const bool isOnePair = table && equals != std::string::npos &&
                               !sourcesNamed(all, list.substr(0, equals)).empty() &&
                               table->headingOf(list.substr(equals + 1));
        const bool isOneItem = isOnePair || !sourcesNamed(all, list).empty();
        for (const std::string_view item : isOneItem ? std::vector<std::string_view>{list} : split(list, ','))
            std::ranges::copy(sourcesOfItem(all, item, table), std::back_inserter(chosen));
    }
    return chosen;
}

/// By their names, unless there is only one of each.
void pairWithMeasurements(Sources& sources, const MeasurementTable& table) {
    const bool isOnlyPair = sources.size() == 1 && table.headings().size() == 1;
    for (Source& source : sources) {
        if (source.measured) continue;
        const std::optional<std::string> heading = isOnlyPair ? table.headings().front() : table.headingOf(source.name);
        if (heading) source.measured = table.curve(*heading, source.unit);
    }
    if (std::ranges::any_of(sources, [](const Source& source) { return source.measured.has_value(); })) return;
    throw InputError(
        fmt::format("--measured: no column has the name of a curve; {}. Pair them, as in --curves \"{}={}\"",
                    headingsIn(table), excerpt(sources.front().name), excerpt(table.headings().front())));
}

/// Curves of one probe, or of one kind, share a panel. One that has measurements is alone with them.
std::vector<std::vector<const Source*>> panelsOf(const Sources& sources) {
    std::vector<std::vector<const Source*>> panels;
    for (const Source& source : sources) {
        const auto fits = [&](const std::vector<const Source*>& panel) {
            const Source& first = *panel.front();
            return !source.measured && !first.measured && panel.size() < mostCurvesInPanel &&
                   std::tie(first.group, first.kind, first.unit) == std::tie(source.group, source.kind, source.unit);
        };
        const auto panel = std::ranges::find_if(panels, fits);
        (panel != panels.end() ? *panel : panels.emplace_back()).push_back(&source);
    }
    return panels;
}

TimePanel timePanelOf(const std::vector<const Source*>& sources, const std::function<Curve(const Source&)>& curveOf) {
    const Source& first = *sources.front();
    if (sources.size() == 1) {
        TimePanel panel{withUnitInBrackets(first.name, first.unit),
                        {{first.measured ? "simulated" : "", curveOf(first)}}};
        if (first.measured) panel.curves.emplace_back(*first.measured).name = "measured: " + first.measured->name;
        return panel;
    }
    TimePanel panel{withUnitInBrackets(first.group.empty() ? first.kind : first.group, first.unit)};
    for (const Source* source : sources)
        panel.curves.push_back(
            {source->name.substr(first.group.empty() ? 0 : first.group.size() + 1), curveOf(*source)});
    return panel;
}

}  // namespace

RunPlot::RunPlot(const Options& options, std::filesystem::path file, Scene scene)
    : file_(std::move(file)), scene_(std::move(scene)) {
    checkPlotName(file_);
    checkPlotFile(file_);
    if (options.from) from_ = numberOf("--from", *options.from, nonNegative);
    if (options.to) to_ = numberOf("--to", *options.to, {.low = from_, .excludesLow = true});
    if (scene_.duration && from_ >= *scene_.duration)
        throw InputError(fmt::format("--from is {}, and the run ends at {:.6g} s", from_, *scene_.duration));
    if (options.shift && !options.measured) throw InputError("--shift needs --measured FILE");
    const double shift = options.shift ? numberOf("--shift", *options.shift, {}) : 0;
    std::optional<MeasurementTable> table;
    if (options.measured) table.emplace(*options.measured);
    sources_ = chosenSources(options, scene_, table);
    if (table) pairWithMeasurements(sources_, *table);
    if (table && options.curves.empty()) std::erase_if(sources_, [](const Source& source) { return !source.measured; });
    for (Source& source : sources_) {
        if (!source.measured) continue;
        for (double& time : source.measured->curve.x) time += shift;
    }
    if (const std::size_t count = panelsOf(sources_).size(); count > mostTimePanels)
        throw InputError(fmt::format("the plot would have {} panels, and the limit is {}; choose some with --curves",
                                     count, mostTimePanels));
}

void RunPlot::write(const OutputFolder& folder) const {
    const auto isOfStep = [](const Source& source) { return source.ofStep != nullptr; };
    const ProbeTable probes = std::ranges::all_of(sources_, isOfStep) ? ProbeTable{} : readProbes(folder, scene_);
    const std::vector<StepReport> steps =
        std::ranges::any_of(sources_, isOfStep) ? readSteps(folder) : std::vector<StepReport>();
    const double last = std::max(probes.times.empty() ? 0 : probes.times.back(), steps.empty() ? 0 : steps.back().time);
    if (last <= from_)
        throw InputError(fmt::format("{} has no steps after {} s to plot", folder.path().string(), from_));
    const double to = std::min(to_, last);
    const auto curveOf = [&](const Source& source) {
        if (!isOfStep(source)) return Curve{probes.times, probes.columns.at(source.column)};
        Curve curve;
        for (const StepReport& step : steps) {
            curve.x.push_back(step.time);
            curve.y.push_back(step.*source.ofStep);
        }
        return curve;
    };
    std::vector<TimePanel> panels;
    for (const std::vector<const Source*>& sources : panelsOf(sources_))
        panels.push_back(timePanelOf(sources, curveOf));
    const auto isShown = [&](double time) { return time >= from_ && time <= to; };
    for (const Source& source : sources_) {
        if (!source.measured || std::ranges::any_of(source.measured->curve.x, isShown)) continue;
        tell("warning", fmt::format("No measurement of {} lies between {} and {:.6g} s; --shift moves them.",
                                    excerpt(source.name), from_, to));
    }
    writePlotFile(file_, drawAgainstTime(panels, from_, to));
}

void checkPlotIsAskedFor(const Options& options) {
    if (!options.plot && (!options.curves.empty() || options.measured || options.from || options.to || options.shift))
        throw InputError("--curves, --measured, --shift, --from and --to are for a plot, so they need --plot FILE");
}

}  // namespace spindrift::app
