#pragma once

#include <filesystem>
#include <span>

#include "app/options.h"
#include "core/scene/scene.h"

namespace spindrift {

/// One combination of a sweep's values. Its folder is a run that `run --resume` can take on from any point.
struct SweepCase {
    std::vector<std::string> values;  // one for each key
    std::filesystem::path folder;
    std::optional<Scene> scene;  // unless these values make it invalid
    std::string error;           // why it is invalid, or why its run ended without a summary

    /// As its summary has it; or else `failed` if there is an error, and `waiting` if not.
    std::string status() const;
};

struct Sweep {
    std::filesystem::path folder;
    std::vector<std::string> keys;
    std::vector<SweepCase> cases;
};

/// Checks every case, and then makes the folders that are not there yet. Throws an InputError, and changes nothing, if
/// no case is valid or a folder holds another run.
Sweep prepareSweep(const Options& options);

/// Each runs the cases until they have ended, or the program is interrupted.
void runLocally(std::span<SweepCase* const> cases, const Options& options);
void runOnSlurm(const Sweep& sweep, std::span<SweepCase* const> cases, const Options& options);

/// Writes sweep.csv and sweep.svg.
void writeSweepReport(const Sweep& sweep);

}  // namespace spindrift
