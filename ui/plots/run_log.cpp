#include "ui/plots/run_log.h"

#include "ui/text/units.h"

namespace spindrift::inline plots {
namespace {

namespace columns {
constexpr std::size_t error = 0;
constexpr std::size_t limit = 1;
constexpr std::size_t iterations = 2;
constexpr std::size_t divergence = 3;
constexpr std::size_t step = 4;
constexpr std::size_t kinetic = 5;
constexpr std::size_t potential = 6;
constexpr std::size_t total = 7;
constexpr std::size_t firstProbe = 8;
}  // namespace columns

constexpr int mostCurves = 5;
constexpr std::size_t mostProbePlots = 24;

int resultsIn(const Plot& plot) {
    return static_cast<int>(std::ranges::count(plot.curves, CurveRole::Result, &PlotCurve::role));
}

QString kindOfPlot(const ProbeColumn& column) {
    const std::string_view unit = column.unit;
    if (column.type == ProbeKind::Concentration) return RunLog::tr("Concentration");
    if (column.type == ProbeKind::Mixing) return RunLog::tr("Mixing index");
    if (column.type == ProbeKind::Force) return RunLog::tr("Force");
    if (unit == "Pa") return RunLog::tr("Pressure");
    if (unit == "°C") return RunLog::tr("Temperature");
    if (unit.ends_with("/s")) return RunLog::tr("Flow");
    return unit == "m" ? RunLog::tr("Height") : RunLog::tr("Volume");
}

}  // namespace

void RunLog::restart(const std::optional<Scene>& scene, bool usesGpu) {
    keepCurrentRun();
    current_ = {.probes = scene ? probeColumnsOf(*scene) : std::vector<ProbeColumn>()};
    current_.isFlat = scene && scene->isFlat();
    current_.isVacuum = scene && !scene->can().hasFluid();
    current_.table = std::make_shared<SampleTable>(columns::firstProbe + current_.probes.size());
    if (scene) {
        current_.setup = {*scene, usesGpu, keptRuns_ + 1};
        current_.setup->scene.view = {};
        std::erase_if(earlier_, [&](const Run& run) { return run.isFlat != current_.isFlat; });
    }
    tagRuns();
}

void RunLog::keepCurrentRun() {
    if (!current_.setup || current_.table->rows() == 0) return;
    const auto isRepeated = [&](const Run& run) {
        return run.setup->scene == current_.setup->scene && run.setup->usesGpu == current_.setup->usesGpu &&
               run.table->times().back() <= current_.table->times().back();
    };
    std::erase_if(earlier_, isRepeated);
    earlier_.insert(earlier_.begin(), current_);
    earlier_.resize(std::min<std::size_t>(earlier_.size(), mostCurves - 1));
    ++keptRuns_;
}

void RunLog::tagRuns() {
    std::vector<Run*> runs;
    if (current_.setup) runs.push_back(&current_);
    for (Run& run : earlier_) runs.push_back(&run);
    std::vector<RunSetup> setups;
    setups.reserve(runs.size());
    for (const Run* run : runs) setups.push_back(run->setup.value());
    const std::vector<RunName> names = earlier_.empty() ? std::vector<RunName>(runs.size()) : namesOfRuns(setups);
    for (std::size_t k = 0; k < runs.size(); ++k) runs[k]->tag.name = names[k];
    for (int age = 0; Run & run : earlier_) run.tag.age = ++age;
    // A run keeps its colour for as long as it is kept.
    const auto isTaken = [&](const Run& run) { return run.tag.ink == current_.tag.ink; };
    while (std::ranges::any_of(earlier_, isTaken)) ++current_.tag.ink;
    Q_EMIT rearranged();
}

void RunLog::forgetEarlierRuns() {
    earlier_.clear();
    keptRuns_ = 0;
    if (current_.setup) current_.setup->number = 1;
    tagRuns();
}

void RunLog::showEarlierRuns(bool shown) {
    showsEarlierRuns_ = shown;
    Q_EMIT rearranged();
}

void RunLog::add(const std::vector<StepReport>& steps, double errorLimit) {
    if (steps.empty() || !current_.table) return;
    for (const StepReport& step : steps) {
        std::vector<double> row{
            current_.isFlat ? step.divergence : 100 * step.densityError,
            100 * errorLimit,
            static_cast<double>(step.iterations),
            step.divergenceIterations ? static_cast<double>(*step.divergenceIterations) : std::nan(""),
            1000 * step.dt,
            step.kineticEnergy,
            step.potentialEnergy,
            step.kineticEnergy + step.potentialEnergy};
        row.insert(row.end(), step.probes.begin(), step.probes.end());
        row.resize(columns::firstProbe + current_.probes.size(), std::nan(""));
        current_.table->add(step.time, row);
    }
    if (steps.back().divergenceIterations && !std::exchange(current_.hasDivergence, true)) Q_EMIT rearranged();
    Q_EMIT grew();
}

void RunLog::addCurves(Plot& plot, const QString& name, const QString& heading, const ColumnFinder& columnOf) const {
    if (!current_.table) return;
    const int ink = resultsIn(plot);
    const RunTag tag = showsEarlierRuns_ ? current_.tag : RunTag{};
    plot.curves.push_back({name, current_.table, columnOf(current_).value(), CurveRole::Result, ink, heading, tag});
    for (const Run& run : earlier_) {
        if (const std::optional<std::size_t> column = columnOf(run); column && showsEarlierRuns_)
            plot.curves.push_back({name, run.table, *column, CurveRole::EarlierRun, ink, heading, run.tag});
    }
}

void RunLog::addOwnCurves(Plot& plot, const char* name, std::size_t column) const {
    addCurves(plot, tr(name), name, [column](const Run& run) {
        return column != columns::divergence || run.hasDivergence ? std::optional(column) : std::nullopt;
    });
}

std::vector<Plot> RunLog::convergencePlots() const {
    Plot error{"densityError", tr("Density error"), "%"};
    if (current_.isFlat) error = {"divergence", tr("Divergence left"), "1/s"};
    addOwnCurves(error, current_.isFlat ? QT_TR_NOOP("worst cell") : QT_TR_NOOP("error"), columns::error);
    if (current_.table && !current_.isFlat) {
        error.curves.push_back(
            {tr("limit for the mean"), current_.table, columns::limit, CurveRole::Limit, 0, "limit"});
    }
    Plot iterations{"iterations", tr("Iterations")};
    addOwnCurves(iterations, current_.isVacuum ? QT_TR_NOOP("implicit step") : QT_TR_NOOP("pressure"),
                 columns::iterations);
    if (current_.hasDivergence) addOwnCurves(iterations, QT_TR_NOOP("divergence"), columns::divergence);
    Plot step{"timeStep", tr("Time step"), "ms"};
    addOwnCurves(step, QT_TR_NOOP("step"), columns::step);
    if (current_.isVacuum) return {energyPlots().front(), iterations, step};
    return {error, iterations, step};
}

std::vector<Plot> RunLog::energyPlots() const {
    Plot energy{"energy", tr("Energy"), current_.isFlat ? "J/m" : "J"};
    addOwnCurves(energy, QT_TR_NOOP("kinetic"), columns::kinetic);
    addOwnCurves(energy, QT_TR_NOOP("potential"), columns::potential);
    addOwnCurves(energy, QT_TR_NOOP("total"), columns::total);
    return {energy};
}

std::vector<Plot> RunLog::probePlots() const {
    std::vector<Plot> plots;
    for (const ProbeColumn& column : current_.probes) {
        const QString name = toQString(column.name);
        // Probes that give one number share a plot with their kind. A vector's parts and a row have one of their own.
        const bool isPart = column.name != column.probeName;
        QString title = isPart ? toQString(column.probeName) : kindOfPlot(column);
        if (column.unit.starts_with("N m")) title = tr("%1, torque").arg(title);
        if (column.unit.empty() && column.type == ProbeKind::Force) title = tr("%1, coefficients").arg(title);
        auto plot = std::ranges::find_if(plots, [&](const Plot& one) {
            return one.title == title && one.unit == column.unit && resultsIn(one) < mostCurves;
        });
        if (plot == plots.end() && plots.size() == mostProbePlots) continue;
        if (plot == plots.end())
            plot = plots.insert(plot, {"probe." + name, title, std::string(column.unit), {}, true});
        const auto columnOf = [&](const Run& run) {
            const auto found = std::ranges::find_if(
                run.probes, [&](const ProbeColumn& one) { return one.name == column.name && one.unit == column.unit; });
            const std::size_t place = columns::firstProbe + (found - run.probes.begin());
            return found != run.probes.end() ? std::optional(place) : std::nullopt;
        };
        addCurves(*plot, isPart ? name.mid(toQString(column.probeName).size() + 1) : name, {}, columnOf);
    }
    return plots;
}

std::vector<CurveStatistics> RunLog::probeStatistics(double from) const {
    std::vector<CurveStatistics> all(current_.probes.size());
    if (!current_.table || current_.table->rows() == 0) return all;
    const SampleTable& table = *current_.table;
    const double start = std::max(from, table.time(0) - table.value(columns::step, 0) / 1000);
    std::vector<double> values(table.rows());
    for (std::size_t i = 0; i < all.size(); ++i) {
        for (std::size_t row = 0; row < values.size(); ++row) values[row] = table.value(columns::firstProbe + i, row);
        if (std::isfinite(values.back())) all[i] = statisticsOf(table.times(), values, start);
    }
    return all;
}

std::optional<double> RunLog::mixingTime(std::size_t column) const {
    if (current_.probes.at(column).type != ProbeKind::Mixing || !current_.table) return std::nullopt;
    std::vector<double> indices(current_.table->rows());
    for (std::size_t row = 0; row < indices.size(); ++row)
        indices[row] = current_.table->value(columns::firstProbe + column, row);
    return mixingTimeOf(current_.table->times(), indices);
}

}  // namespace spindrift::inline plots
