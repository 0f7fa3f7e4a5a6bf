#include "core/runtime/folders/stored_run.h"

#include "core/base/input_file.h"
#include "core/base/text.h"
#include "core/geometry/cloud.h"
#include "core/io/bytes/byte_reader.h"
#include "core/io/bytes/output_file.h"
#include "core/io/csv/number_table.h"
#include "core/runtime/file_sinks.h"
#include "core/runtime/scene_source.h"
#include "core/scene/probe_columns.h"
#include "core/scene/scene_files.h"
#include "core/simulation/enclosure.h"

namespace spindrift::inline runtime {

namespace fs = std::filesystem;

namespace {

using Rows = std::vector<std::vector<double>>;

/// Of one of our own tables, which may be absent. A run that was killed can leave half a row at the end.
void forEachStoredRow(const fs::path& path, std::size_t leastColumns,
                      const std::function<void(const std::vector<double>&)>& visit) {
    std::error_code absent;
    if (!fs::exists(path, absent)) return;
    blaming(path.string(), [&] {
        const std::string text = readTextFile(path, largestParticleFile);
        ByteReader reader(std::string_view(text).substr(0, text.rfind('\n') + 1));
        reader.line();
        std::optional<std::size_t> width;
        std::vector<double> row;
        for (std::size_t line = 2; !reader.rest().empty(); ++line) {
            row.clear();
            for (const std::string_view cell : split(reader.line(), ','))
                row.push_back(parseNumber(cell).value_or(infinity));
            width = width.value_or(row.size());
            if (row.size() < leastColumns || row.size() != width || std::ranges::count(row, infinity) > 0)
                throw InputError(message("line {} is not as the run wrote it", line));
            visit(row);
        }
    });
}

Rows readRows(const fs::path& path, std::size_t leastColumns) {
    Rows rows;
    forEachStoredRow(path, leastColumns, [&](const std::vector<double>& row) { rows.push_back(row); });
    return rows;
}

std::vector<CollectedFile> filesOf(const OutputFolder& folder, const Series& series) {
    const fs::path index = folder.indexOf(series);
    std::error_code absent;
    return fs::exists(index, absent) ? blaming(index.string(), [&] { return readCollection(index); })
                                     : std::vector<CollectedFile>();
}

const DataArray& arrayOf(const DataArrays& arrays, std::string_view name, std::size_t components, std::size_t count) {
    const auto found = arrays.find(name);
    if (found != arrays.end() && found->second.components == components &&
        found->second.values.size() == components * count)
        return found->second;
    throw InputError(message("it lacks the array {} that the run wrote", name));
}

Field fieldOf(const DataArrays& arrays, std::string_view name, std::string_view unit, std::size_t count) {
    Field field{name, unit};
    if (count == 0) return field;
    for (const double value : arrayOf(arrays, name, 1, count).values)
        field.values.push_back(std::abs(value) < 1e30 ? static_cast<float>(value) : 0);
    return field;
}

ParticleFields movingPointsOf(const PointData& data) {
    const std::size_t count = data.positions.size();
    ParticleFields particles{.positions = data.positions, .velocities = data.velocities()};
    if (count > 0) {
        for (const double id : arrayOf(data.arrays, "id", 1, count).values)
            particles.ids.push_back(id >= 0 && id < 4e9 ? static_cast<std::uint32_t>(id) : 0);
    }
    return particles;
}

ParticleFields readWhitewater(const fs::path& path) {
    const PointData data = readParticleFile(path);
    const std::size_t count = data.positions.size();
    ParticleFields specks = movingPointsOf(data);
    specks.fields = {fieldOf(data.arrays, "kind", "", count), fieldOf(data.arrays, "radius", "m", count)};
    return specks;
}

ParticleFields readParticles(const fs::path& path, const Scene& scene, double spacing) {
    const PointData data = readParticleFile(path);
    const std::size_t count = data.positions.size();
    ParticleFields particles = movingPointsOf(data);
    if (!scene.can().hasLiquidParticles) return particles;
    checkReach(particles.positions, spacing);
    particles.fields = {fieldOf(data.arrays, "density", "kg/m^3", count),
                        fieldOf(data.arrays, "pressure", "Pa", count)};
    addLiquidFields(data, particles);
    return particles;
}

CellFields readCells(const fs::path& path, const Scene& scene) {
    const DataArrays arrays = parseVtkImage(readFile(path, largestParticleFile));
    const CellLayout grid = scene.engine->cells(scene);
    const std::size_t count = static_cast<std::size_t>(grid.count.x) * grid.count.y;
    const std::vector<Vec3> velocities = arrayOf(arrays, "velocity", 3, count).vectors();
    CellFields cells{grid.origin,
                     grid.count,
                     {velocities.begin(), velocities.end()},
                     arrayOf(arrays, "color", 3, count).vectors(),
                     {fieldOf(arrays, "pressure", "Pa", count), fieldOf(arrays, "vorticity", "1/s", count),
                      fieldOf(arrays, "temperature", "°C", count), fieldOf(arrays, "solid", "", count)}};
    if (grid.hasFreeSurface) cells.fields.push_back(fieldOf(arrays, "liquid", "", count));
    return cells;
}

/// The frames would be drawn among other solids than they flowed around.
void checkInputsOf(const Scene& scene, const OutputFolder& folder) {
    std::vector<InputStamp> inputs;
    for (const fs::path& file : {folder.checkpoint(), folder.previousCheckpoint()}) {
        if (failureOf([&] { inputs = readCheckpoint(file).inputs; }).empty()) break;
    }
    for (const NamedFile& file : namedFilesOf(scene, folder.path())) {
        const auto input = std::ranges::find(inputs, file.name, &InputStamp::name);
        if (input != inputs.end()) checkInput(*input, folder.path());
    }
}

}  // namespace

Scene sceneIn(const OutputFolder& folder, std::span<const Override> overrides) {
    std::error_code absent;
    if (!fs::exists(folder.scene(), absent))
        throw InputError(message("{} is not a run's folder: it has no scene.json", folder.path().string()));
    Scene scene = loadScene(folder.scene().string(), overrides);
    if (!namedFilesOf(scene, folder.path()).empty()) checkInputsOf(scene, folder);
    return scene;
}

std::vector<StepReport> readSteps(const OutputFolder& folder) {
    const Rows probes = readRows(folder.probes(), 1);
    std::vector<StepReport> steps;
    const auto countOf = [](double value) { return static_cast<int>(std::clamp(value, 0.0, 1e9)); };
    for (std::vector<double>& row : readRows(folder.steps(), 7)) {
        row.resize(9);  // earlier versions wrote fewer columns
        StepReport& step = steps.emplace_back(StepReport{.time = row[0],
                                                         .dt = row[1],
                                                         .iterations = countOf(row[2]),
                                                         .densityError = row[3],
                                                         .divergence = row[8],
                                                         .maxSpeed = row[4],
                                                         .kineticEnergy = row[5],
                                                         .potentialEnergy = row[6]});
        if (row[7] > 0) step.divergenceIterations = countOf(row[7]);
        if (steps.size() <= probes.size())
            step.probes.assign(probes[steps.size() - 1].begin() + 1, probes[steps.size() - 1].end());
    }
    return steps;
}

ProbeTable readProbes(const OutputFolder& folder, const Scene& scene) {
    const std::vector<ProbeColumn> columns = probeColumnsOf(scene);
    ProbeTable table{.columns = Rows(columns.size())};
    if (columns.empty()) return table;
    std::string header = "time";
    for (const ProbeColumn& column : columns) header += ',' + csvText(column.name);
    if (headOf(folder.probes(), header.size() + 1) != header + '\n')
        throw InputError(
            message("{} is missing, or does not have the columns of the scene's probes", folder.probes().string()));
    forEachStoredRow(folder.probes(), 1 + columns.size(), [&](const std::vector<double>& row) {
        table.add(row.front(), std::span(row).subspan(1, columns.size()));
    });
    return table;
}

StoredRun::StoredRun(const fs::path& folder, std::span<const Override> overrides)
    : folder_(folder),
      scene_(sceneIn(folder_, overrides)),
      spacing_(scalesOf(scene_).spacing),
      enclosure_(enclosureOf(scene_, spacing_)),
      particles_(filesOf(folder_, particleSeries)),
      fields_(filesOf(folder_, fieldSeries)),
      whitewater_(filesOf(folder_, whitewaterSeries)),
      poses_(readRows(folder_.poses(),
                      1 + 6 * solidNamesOf(scene_).size() + 3 * scene_.engine->nodeNames(scene_).size())) {
    // A grid's markers and tracers only decorate its fields.
    const bool needsParticles = !scene_.can().hasCells || scene_.can().particleSet != fluidSet;
    if (!scene_.can().hasCells) fields_.clear();
    if ((needsParticles && particles_.empty()) || (scene_.can().hasCells && fields_.empty())) {
        const char* const withGrid = needsParticles ? "particles,fields" : "fields";
        throw InputError(message("{} has no frames to replay; a run keeps them with --export video,{}", folder.string(),
                                 scene_.can().hasCells ? withGrid : "particles"));
    }
    for (const CollectedFile& file : fields_.empty() ? particles_ : fields_) times_.push_back(file.time);
    for (const std::size_t count : {particles_.size(), whitewater_.size(), poses_.size()}) {
        if (count > 0 && count < times_.size()) times_.resize(count);
    }
}

double StoredRun::fps() const {
    const double span = times_.back() - times_.front();
    return span > 0 ? std::round(1e6 * scene_.timeScale * static_cast<double>(times_.size() - 1) / span) / 1e6 : 30;
}

/// Without a table, a free body stays where it starts.
std::vector<Pose> StoredRun::posesAt(std::size_t index) const {
    std::vector<Pose> poses;
    for (const SolidView& solid : scene_.engine->solids(scene_)) poses.push_back(solid.poseAt(times_[index]));
    for (std::size_t i = 0; i < poses.size() && !poses_.empty(); ++i) {
        const std::span cells = std::span(poses_[index]).subspan(1 + 6 * i);
        poses[i] = {rotationOfEulerAngles({cells[3], cells[4], cells[5]}), {cells[0], cells[1], cells[2]}};
    }
    return poses;
}

ParticleFields StoredRun::particlesAt(std::size_t index) const {
    const fs::path& path = particles_[index].path;
    return blaming(path.string(), [&] { return readParticles(path, scene_, spacing_); });
}

void StoredRun::addTrails(std::size_t index, Frame& frame) const {
    Trails trails(scene_);
    if (!trails.isWanted()) return;
    for (std::size_t earlier = 0; earlier < index; ++earlier) {
        if (!trails.reaches(times_[earlier], frame.time)) continue;
        trails.add({.time = times_[earlier], .particleSets = {{scene_.can().particleSet, particlesAt(earlier)}}});
    }
    trails.attachTo(frame);
}

FramePointer StoredRun::frame(std::size_t index) const {
    Frame frame{.time = times_.at(index), .spacing = spacing_, .poses = posesAt(index), .enclosure = enclosure_};
    for (std::size_t k = 0, count = scene_.engine->nodeNames(scene_).size(); k < count && !poses_.empty(); ++k) {
        const std::span cells = std::span(poses_[index]).subspan(1 + 6 * frame.poses.size() + 3 * k);
        frame.particleSets[nodeSet].positions.emplace_back(cells[0], cells[1], cells[2]);
    }
    if (!fields_.empty()) {
        const fs::path& path = fields_[index].path;
        frame.grids[fluidSet] = blaming(path.string(), [&] { return readCells(path, scene_); });
    }
    if (!particles_.empty()) {
        frame.particleSets[scene_.can().particleSet] = particlesAt(index);
        addTrails(index, frame);
    }
    if (!whitewater_.empty()) {
        const fs::path& path = whitewater_[index].path;
        frame.particleSets[whitewaterSet] = blaming(path.string(), [&] { return readWhitewater(path); });
    }
    return std::make_shared<Frame>(std::move(frame));
}

}  // namespace spindrift::inline runtime
