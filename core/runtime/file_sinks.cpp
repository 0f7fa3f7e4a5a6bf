#include "core/runtime/file_sinks.h"

#include <fmt/ranges.h>

#include "core/geometry/mesh/tessellation.h"
#include "core/io/bytes/output_file.h"
#include "core/io/csv/number_table.h"
#include "core/io/obj/obj_writer.h"
#include "core/io/ply/ply_writer.h"
#include "core/io/vtk/vtk_writer.h"
#include "core/scene/engine_descriptor.h"
#include "core/scene/probe_columns.h"

namespace spindrift::inline runtime {
namespace {

/// A CSV file whose first column is the time. `rows` of an earlier one stay.
GrowingFile startTable(const std::filesystem::path& path, const std::vector<std::string>& columns, std::size_t rows) {
    if (rows > 0) return {path, lengthOfLines(path, rows + 1)};
    GrowingFile file(path);
    std::string header = "time";
    for (const std::string& column : columns) header += ',' + csvText(column);
    file.append(header + '\n');
    file.flush();
    return file;
}

/// A row for each step.
class TableSink final : public Sink {
public:
    using Format = std::string (*)(const StepReport&);

    TableSink(GrowingFile file, Format format) : file_(std::move(file)), format_(format) {}

    bool wantsFrames() const override { return false; }

    void takeSteps(const std::vector<StepReport>& steps) override {
        for (const StepReport& step : steps) file_.append(fmt::format("{:.12g},{}\n", step.time, format_(step)));
        file_.flush();
    }

private:
    GrowingFile file_;
    Format format_;
};

/// A row for each frame.
class PosesSink final : public Sink {
public:
    explicit PosesSink(GrowingFile file) : file_(std::move(file)) {}

    void takeShot(const Shot& shot) override {
        std::string row = fmt::format("{:.12g}", shot.frame->time);
        const auto add = [&](const Vec3d& part) {
            row += fmt::format(",{:.13g},{:.13g},{:.13g}", part.x + 0.0, part.y + 0.0, part.z + 0.0);
        };
        for (const Pose& pose : shot.frame->poses) {
            add(pose.translation);
            add(eulerAnglesOf(pose.rotation));
        }
        std::ranges::for_each(shot.frame->particles(nodeSet).positions, add);
        file_.append(row + '\n');
        file_.flush();
    }

private:
    GrowingFile file_;
};

/// A file for each frame, and their index.
class VtkSink final : public Sink {
public:
    using Format = std::function<std::string(const Frame&)>;

    VtkSink(OutputFolder folder, const Series& series, Format format, const Written& written)
        : folder_(std::move(folder)), series_(series), format_(std::move(format)) {
        for (std::int64_t index = 0; index < written.shots; ++index)
            written_.push_back({written.clock.timeOf(index), series_.nameOf(index)});
    }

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
    using Format = std::string (*)(const SurfaceMesh&);

    SurfaceSink(OutputFolder folder, const Series& series, Format format)
        : folder_(std::move(folder)), series_(series), format_(format) {}

    bool wantsSurface() const override { return true; }
    void takeShot(const Shot& shot) override {
        replaceFile(folder_.fileOf(series_, shot.index), format_(*shot.surface));
    }

private:
    OutputFolder folder_;
    Series series_;
    Format format_;
};

std::unique_ptr<Sink> makeStepsSink(const OutputFolder& folder, std::size_t rows) {
    const std::vector<std::string> columns{"dt",
                                           "iterations",
                                           "density_error",
                                           "max_speed",
                                           "kinetic_energy",
                                           "potential_energy",
                                           "divergence_iterations",
                                           "divergence"};
    return std::make_unique<TableSink>(startTable(folder.steps(), columns, rows), [](const StepReport& step) {
        return fmt::format("{:.9g},{},{:.6g},{:.7g},{:.9g},{:.9g},{},{:.6g}", step.dt, step.iterations,
                           step.densityError, step.maxSpeed, step.kineticEnergy, step.potentialEnergy,
                           step.divergenceIterations.value_or(0), step.divergence);
    });
}

std::unique_ptr<Sink> makeProbesSink(const OutputFolder& folder, const Scene& scene, std::size_t rows) {
    std::vector<std::string> columns;
    for (const ProbeColumn& column : probeColumnsOf(scene)) columns.push_back(column.name);
    return std::make_unique<TableSink>(startTable(folder.probes(), columns, rows), [](const StepReport& step) {
        // Enough for micrometres in a survey's coordinates.
        return fmt::format("{:.13g}", fmt::join(step.probes, ","));
    });
}

std::unique_ptr<Sink> makePosesSink(const OutputFolder& folder, const Scene& scene, std::size_t rows) {
    std::vector<std::string> columns;
    for (std::size_t index = 0; const std::string_view name : solidNamesOf(scene)) {
        const std::string stem = name.empty() ? fmt::format("solid{}", index) : std::string(name);
        for (const char* part : {".x", ".y", ".z", ".rx", ".ry", ".rz"}) columns.push_back(stem + part);
        ++index;
    }
    for (const std::string& node : scene.engine->nodeNames(scene)) {
        for (const char* part : {".x", ".y", ".z"}) columns.push_back(node + part);
    }
    return std::make_unique<PosesSink>(startTable(folder.poses(), columns, rows));
}

}  // namespace

/// A replay needs them beside the particles or the fields.
bool writesPoses(const Scene& scene, const Exports& exports) {
    const bool anyMoves = hasMovingSolids(scene) || !scene.engine->nodeNames(scene).empty();
    return exports.solids || ((exports.particles || exports.fields) && anyMoves);
}

bool hasMovingSolids(const Scene& scene) {
    return std::ranges::any_of(scene.engine->solids(scene), &SolidView::moves);
}

void checkTables(const OutputFolder& folder, const Scene& scene, const Exports& exports, const Written& written) {
    if (written.steps > 0) lengthOfLines(folder.steps(), written.steps + 1);
    if (written.steps > 0 && !scene.probes.empty()) lengthOfLines(folder.probes(), written.steps + 1);
    if (written.shots > 0 && writesPoses(scene, exports)) lengthOfLines(folder.poses(), written.shots + 1);
}

Sinks makeDataSinks(const OutputFolder& folder, const Scene& scene, const Exports& exports, const Written& written) {
    const auto formatParticles = [set = scene.can().particleSet](const Frame& frame) {
        return formatVtu(frame.particles(set));
    };
    const auto formatCells = [](const Frame& frame) { return formatVti(*frame.cells(), frame.spacing); };
    Sinks sinks;
    sinks.push_back(makeStepsSink(folder, written.steps));
    if (!scene.probes.empty()) sinks.push_back(makeProbesSink(folder, scene, written.steps));
    if (writesPoses(scene, exports)) sinks.push_back(makePosesSink(folder, scene, written.shots));
    if (exports.particles) sinks.push_back(std::make_unique<VtkSink>(folder, particleSeries, formatParticles, written));
    if (exports.particles && scene.whitewater) {
        const auto format = [](const Frame& frame) { return formatVtu(frame.particles(whitewaterSet)); };
        sinks.push_back(std::make_unique<VtkSink>(folder, whitewaterSeries, format, written));
    }
    if (exports.fields) sinks.push_back(std::make_unique<VtkSink>(folder, fieldSeries, formatCells, written));
    if (exports.surface) sinks.push_back(std::make_unique<SurfaceSink>(folder, surfaceSeries, formatPly));
    if (exports.obj) sinks.push_back(std::make_unique<SurfaceSink>(folder, objSeries, formatSurfaceObj));
    for (std::int64_t index = 0; const SolidView& solid : scene.engine->solids(scene)) {
        if (exports.solids && solid.spatial != nullptr)
            replaceFile(folder.fileOf(solidSeries, index), formatObj(tessellate(solid.spatial->shape)));
        ++index;
    }
    return sinks;
}

}  // namespace spindrift::inline runtime
