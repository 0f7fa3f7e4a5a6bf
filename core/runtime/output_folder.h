#pragma once

#include <filesystem>
#include <span>

#include "core/runtime/run.h"
#include "core/scene/json_text.h"

namespace spindrift {

/// A kind of file that a run writes once per frame, into a folder of its own.
struct Series {
    std::string_view folder;
    std::string_view stem;
    std::string_view extension;

    std::string nameOf(std::int64_t index) const;
};

inline constexpr Series pictureSeries{"frames", "frame", "bmp"};
inline constexpr Series particleSeries{"particles", "particles", "vtu"};
inline constexpr Series fieldSeries{"fields", "fields", "vti"};
inline constexpr Series surfaceSeries{"surface", "surface", "ply"};
inline constexpr Series objSeries{"surface", "surface", "obj"};
inline constexpr Series solidSeries{"solids", "solid", "obj"};  // numbered by the solid, and not by the frame

/// The names of a run's files. It never touches any other file in the folder.
class OutputFolder {
public:
    /// Of a run that is there.
    explicit OutputFolder(std::filesystem::path path) : path_(std::move(path)) {}
    /// For a new run. Changes nothing yet. Throws an InputError if an earlier run is there and may not be replaced, or
    /// if the run would change one of its own `inputs`.
    OutputFolder(std::filesystem::path path, bool overwrite, std::span<const std::filesystem::path> inputs);

    /// Makes the folder, removes an earlier run and writes the scene. Throws an InputError if it is not writable.
    void begin(const Scene& scene) const;
    /// For a run that goes on: removes the summary, and writes the scene, which may last longer now.
    void reopen(const Scene& scene) const;
    void writeSummary(const Scene& scene, const RunOutcome& outcome) const;
    /// Throws an InputError if there is none.
    Json readSummary() const;

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path scene() const { return path_ / "scene.json"; }
    std::filesystem::path checkpoint() const { return path_ / "checkpoint.bin"; }
    std::filesystem::path poses() const { return path_ / "poses.csv"; }
    std::filesystem::path video() const { return path_ / "output.mp4"; }
    std::filesystem::path steps() const { return path_ / "steps.csv"; }
    std::filesystem::path probes() const { return path_ / "probes.csv"; }
    /// Gives each file of a series its time.
    std::filesystem::path indexOf(const Series& series) const {
        return (path_ / series.folder / series.stem).concat(".pvd");
    }
    /// Makes the series' folder if need be.
    std::filesystem::path fileOf(const Series& series, std::int64_t index) const;

private:
    std::filesystem::path summary() const { return path_ / "summary.json"; }
    std::vector<std::filesystem::path> earlierFiles() const;

    std::filesystem::path path_;
};

}  // namespace spindrift
