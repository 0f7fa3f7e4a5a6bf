#include "core/runtime/file_sinks.h"

#include <fmt/format.h>

#include "core/io/csv.h"
#include "core/io/output_file.h"
#include "core/io/ply.h"
#include "core/io/vtk.h"
#include "core/scene/probe_columns.h"

namespace spindrift {
namespace {

/// A CSV file with a row for each step.
class TableSink final : public Sink {
public:
    using Format = std::string (*)(const StepReport&);

    TableSink(const std::filesystem::path& path, const std::string& header, Format format)
        : file_(path), format_(format) {
        file_.append("time," + header + "\n");
        file_.flush();
    }

    bool wantsFrames() const override { return false; }

    void takeSteps(const std::vector<StepReport>& steps) override {
        for (const StepReport& step : steps) file_.append(fmt::format("{:.12g},{}\n", step.time, format_(step)));
        file_.flush();
    }

private:
    GrowingFile file_;
    Format format_;
};

/// A file for each frame, and their index.
class VtkSink final : public Sink {
public:
    using Format = std::string (*)(const Frame&);

    VtkSink(OutputFolder folder, const Series& series, Format format)
        : folder_(std::move(folder)), series_(series), format_(format) {}

    void takeShot(const Shot& shot) override {
        replaceFile(folder_.fileOf(series_, shot.index), format_(*shot.frame));
        written_.push_back({shot.frame->time, series_.nameOf(shot.index)});
        // Often enough to open a run that is still going, without rewriting a long index for every frame.
        if (written_.size() % (1 + written_.size() / 100) == 0) writeIndex();
    }

    void finish(RunStatus /*status*/) override {
        if (!written_.empty()) writeIndex();
    }

private:
    void writeIndex() const { replaceFile(folder_.indexOf(series_), formatPvd(written_)); }

    OutputFolder folder_;
    Series series_;
    Format format_;
    std::vector<TimedFile> written_;
};

class SurfaceSink final : public Sink {
public:
    explicit SurfaceSink(OutputFolder folder) : folder_(std::move(folder)) {}

    bool wantsSurface() const override { return true; }

    void takeShot(const Shot& shot) override {
        replaceFile(folder_.fileOf(surfaceSeries, shot.index), formatPly(*shot.surface));
    }

private:
    OutputFolder folder_;
};

}  // namespace

std::unique_ptr<Sink> makeStepsSink(const OutputFolder& folder) {
    return std::make_unique<TableSink>(
        folder.steps(),
        "dt,iterations,density_error,max_speed,kinetic_energy,potential_energy,divergence_iterations,divergence",
        [](const StepReport& step) {
            return fmt::format("{:.9g},{},{:.6g},{:.7g},{:.9g},{:.9g},{},{:.6g}", step.dt, step.iterations,
                               step.densityError, step.maxSpeed, step.kineticEnergy, step.potentialEnergy,
                               step.divergenceIterations.value_or(0), step.divergence);
        });
}

std::unique_ptr<Sink> makeProbesSink(const OutputFolder& folder, const Scene& scene) {
    std::vector<std::string> names;
    for (const ProbeColumn& column : probeColumnsOf(scene)) names.push_back(csvText(column.name));
    return std::make_unique<TableSink>(
        folder.probes(), fmt::format("{}", fmt::join(names, ",")),
        [](const StepReport& step) { return fmt::format("{:.7g}", fmt::join(step.probes, ",")); });
}

std::unique_ptr<Sink> makeParticlesSink(const OutputFolder& folder) {
    return std::make_unique<VtkSink>(folder, particleSeries, [](const Frame& frame) {
        return formatVtu(frame.pointMasses ? *frame.pointMasses : frame);
    });
}

std::unique_ptr<Sink> makeFieldsSink(const OutputFolder& folder) {
    return std::make_unique<VtkSink>(folder, fieldSeries, formatVti);
}

std::unique_ptr<Sink> makeSurfaceSink(const OutputFolder& folder) {
    return std::make_unique<SurfaceSink>(folder);
}

}  // namespace spindrift
