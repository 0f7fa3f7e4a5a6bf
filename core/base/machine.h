#pragma once

#include <filesystem>
#include <optional>

namespace spindrift {

/// Bytes of memory this process could fill: the least of the physical memory and any container or process limit.
double memoryLimit();

/// The container's share of processors, rounded up, if it has one.
std::optional<int> processorQuota();

/// The processor time of all the programs that this one has started and that have ended.
double childProcessorSeconds();

/// For a child between fork and exec: keeps the terminal's Ctrl-C from it.
void leaveProcessGroup();

/// Waits until a file's content would outlast a loss of power.
void flushToDisk(const std::filesystem::path& file);

}  // namespace spindrift
