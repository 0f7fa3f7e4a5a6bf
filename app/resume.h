#pragma once

#include "app/request.h"
#include "core/runtime/checkpoint.h"

namespace spindrift {

/// For a run that has not started. It has the scene and the options, and no inputs yet.
Checkpoint startingCheckpointOf(const Request& request);
/// The files that its scene names.
std::vector<InputStamp> inputStampsOf(const Request& request);

/// The run of a checkpoint in the folder that --resume names, made longer if the options say so. Throws an InputError.
Request resumedRequestOf(const Options& options, const Checkpoint& checkpoint);

}  // namespace spindrift
