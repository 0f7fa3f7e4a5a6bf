#include "core/runtime/output_folder.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "core/base/errors.h"
#include "core/base/input_file.h"
#include "core/io/output_file.h"
#include "core/scene/plane_grid.h"
#include "core/scene/scene_json.h"

namespace spindrift {

namespace fs = std::filesystem;

namespace {

constexpr int summaryFormat = 1;
constexpr std::array allSeries{pictureSeries, particleSeries, fieldSeries, surfaceSeries, objSeries, solidSeries};

bool belongsTo(const Series& series, std::string_view name) {
    if (name.ends_with(".part")) name.remove_suffix(5);
    const std::string prefix = fmt::format("{}_", series.stem);
    if (!name.starts_with(prefix)) return false;
    name.remove_prefix(prefix.size());
    const std::size_t digits = name.find_first_not_of("0123456789");
    return digits >= 4 && digits < name.size() && name.substr(digits) == fmt::format(".{}", series.extension);
}

}  // namespace

std::string Series::nameOf(std::int64_t index) const {
    return fmt::format("{}_{:04}.{}", stem, index, extension);
}

OutputFolder::OutputFolder(fs::path path, bool overwrite, std::span<const fs::path> inputs) : path_(std::move(path)) {
    std::error_code absent;
    if (path_.empty()) throw InputError("--output is empty; it must name a folder");
    if (fs::exists(path_, absent) && !fs::is_directory(path_, absent)) {
        throw InputError(fmt::format("--output {} is a file; it must be a folder", path_.string()));
    }
    const std::vector<fs::path> earlier = earlierFiles();
    for (const fs::path& input : inputs) {
        if (std::ranges::none_of(earlier, [&](const fs::path& file) { return fs::equivalent(input, file, absent); }))
            continue;
        throw InputError(
            fmt::format("the run would replace its own input, {}; choose another --output", input.string()));
    }
    if (!earlier.empty() && !overwrite) {
        throw InputError(
            fmt::format("{} holds an earlier run ({}); add --overwrite to replace it, or choose another --output",
                        path_.string(), earlier.front().filename().string()));
    }
}

std::vector<fs::path> OutputFolder::earlierFiles() const {
    std::vector<fs::path> files;
    std::error_code absent;
    for (const fs::path& file : {summary(), checkpoint(), video(), poses(), steps(), probes(), scene(),
                                 indexOf(particleSeries), indexOf(fieldSeries)}) {
        for (const fs::path& name : {file, partialPathOf(file)}) {
            if (fs::exists(fs::symlink_status(name, absent))) files.push_back(name);
        }
    }
    for (const Series& series : allSeries) {
        for (const fs::directory_entry& entry : fs::directory_iterator(path_ / series.folder, absent)) {
            if (belongsTo(series, entry.path().filename().string())) files.push_back(entry.path());
        }
    }
    return files;
}

void OutputFolder::begin(const Scene& scene) const {
    std::error_code cause;
    fs::create_directories(path_, cause);
    for (const fs::path& file : earlierFiles()) {
        if (!cause) fs::remove(file, cause);
    }
    if (cause) throw InputError(fmt::format("cannot use the folder {}: {}", path_.string(), cause.message()));
    for (const Series& series : allSeries) {
        const fs::path folder = path_ / series.folder;
        if (fs::is_directory(fs::symlink_status(folder, cause)) && fs::is_empty(folder, cause))
            fs::remove(folder, cause);
    }
    replaceFile(this->scene(), formatScene(scene, path_));
}

void OutputFolder::reopen(const Scene& scene) const {
    std::error_code reportedOnWriting;
    fs::remove(summary(), reportedOnWriting);
    replaceFile(this->scene(), formatScene(scene, path_));
}

Json OutputFolder::readSummary() const {
    return parseJson(readTextFile(summary(), 1U << 24U));
}

fs::path OutputFolder::fileOf(const Series& series, std::int64_t index) const {
    std::error_code reportedOnWriting;
    fs::create_directory(path_ / series.folder, reportedOnWriting);
    return path_ / series.folder / series.nameOf(index);
}

void OutputFolder::writeSummary(const Scene& scene, const RunOutcome& outcome) const {
    constexpr std::array statusNames{"finished", "interrupted", "failed"};
    const Statistics& totals = outcome.statistics;
    Json json{{"format", summaryFormat},
              {"status", statusNames.at(static_cast<std::size_t>(outcome.status))},
              {"engine", sceneToJson(scene)["engine"]},
              {"device", totals.gpu ? totals.gpu->name : "cpu"},
              {"software_renderer", totals.gpu && totals.gpu->isSoftware},
              {"particles", totals.particles},
              {"left_domain", totals.leftDomain},
              {"removed_by_sinks", totals.sunk},
              {"steps", totals.steps},
              {"simulated_seconds", totals.simulatedSeconds},
              {"solve_seconds", totals.solveSeconds},
              {"mean_iterations", totals.meanIterations},
              {"mean_density_error", totals.meanDensityError},
              {"peak_density_error", totals.peakDensityError},
              {"warnings", totals.warnings}};
    if (scene.hasGrid()) json["cells"] = {planeGridOf(scene).cells.x, planeGridOf(scene).cells.y};
    for (const StageTimes::Stage& stage : outcome.busy.stages())
        json["busy_seconds"][std::string(stage.name)] = stage.seconds;
    if (!outcome.error.empty()) json["error"] = outcome.error;
    replaceFile(summary(), formatJson(json));
}

}  // namespace spindrift
