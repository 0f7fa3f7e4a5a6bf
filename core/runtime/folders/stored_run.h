#pragma once

#include "core/io/particle_file.h"
#include "core/runtime/folders/output_folder.h"
#include "core/runtime/measuring/probe_statistics.h"
#include "core/scene/json/overrides.h"
#include "core/simulation/simulation.h"

namespace spindrift::inline runtime {

/// Throws an InputError if it is no run's folder, or if a file that the scene names has changed.
Scene sceneIn(const OutputFolder& folder, std::span<const Override> overrides);
/// The rows of a run's steps.csv, with those of its probes.csv. Throws an InputError that names the file.
std::vector<StepReport> readSteps(const OutputFolder& folder);
/// The latter alone. Also throws if its columns are not those of the scene's probes.
ProbeTable readProbes(const OutputFolder& folder, const Scene& scene);

/// A run's folder, read back. Every fault is an InputError that names the file.
class StoredRun {
public:
    /// Reads the scene and the lists of frames. The overrides should change only the view.
    explicit StoredRun(const std::filesystem::path& folder, std::span<const Override> overrides = {});

    const Scene& scene() const { return scene_; }
    const OutputFolder& folder() const { return folder_; }
    /// One for each frame, rising.
    const std::vector<double>& times() const { return times_; }
    /// Of the video that has one picture for each frame.
    double fps() const;
    FramePointer frame(std::size_t index) const;

private:
    std::vector<Pose> posesAt(std::size_t index) const;
    ParticleFields particlesAt(std::size_t index) const;
    void addTrails(std::size_t index, Frame& frame) const;

    OutputFolder folder_;
    Scene scene_;
    double spacing_;
    std::shared_ptr<const Enclosure> enclosure_;
    std::vector<CollectedFile> particles_, fields_, whitewater_;
    std::vector<std::vector<double>> poses_;
    std::vector<double> times_;
};

}  // namespace spindrift::inline runtime
