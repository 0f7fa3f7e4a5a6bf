#pragma once

#include <QObject>

#include "core/runtime/measuring/probe_statistics.h"
#include "core/scene/probe_columns.h"
#include "core/simulation/step_report.h"
#include "ui/plots/run_names.h"

namespace spindrift::inline plots {

/// What each step of this run and of a few before it reported, and the plots that can be made of that.
class RunLog : public QObject {
    Q_OBJECT

public:
    /// A run that has taken a step is kept as an earlier one.
    void restart(const std::optional<Scene>& scene, bool usesGpu = false);
    void forgetEarlierRuns();
    void showEarlierRuns(bool shown);
    void add(const std::vector<StepReport>& steps, double errorLimit);

    std::vector<Plot> convergencePlots() const;
    std::vector<Plot> energyPlots() const;
    std::vector<Plot> probePlots() const;

    const std::vector<ProbeColumn>& probeColumns() const { return current_.probes; }
    /// One for each of those, of this run's steps that are still kept.
    std::vector<CurveStatistics> probeStatistics(double from) const;
    /// Of one of the probes' columns, if that is a mixing index.
    std::optional<double> mixingTime(std::size_t column) const;

Q_SIGNALS:
    /// There are other plots or curves now.
    void rearranged();
    void grew();

private:
    struct Run {
        std::shared_ptr<SampleTable> table;
        std::optional<RunSetup> setup;
        RunTag tag;
        std::vector<ProbeColumn> probes;
        bool hasDivergence = false;
        bool isFlat = false;
        bool isVacuum = false;  // it has no divergence, so its energy takes that place
    };
    /// Gives nothing for a run that lacks it.
    using ColumnFinder = std::function<std::optional<std::size_t>(const Run&)>;

    void keepCurrentRun();
    void tagRuns();
    /// Adds this run's column, and those of the earlier ones. `heading` is for files, if it is not the name.
    void addCurves(Plot& plot, const QString& name, const QString& heading, const ColumnFinder& columnOf) const;
    /// The same under a name of ours, which the plot shows in the user's language.
    void addOwnCurves(Plot& plot, const char* name, std::size_t column) const;

    Run current_;
    std::vector<Run> earlier_;  // the newest first
    int keptRuns_ = 0;          // also those that have gone since
    bool showsEarlierRuns_ = true;
};

}  // namespace spindrift::inline plots
