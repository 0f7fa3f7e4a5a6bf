#pragma once

#include "core/scene/scene.h"
#include "ui/plots/curve.h"

namespace spindrift::inline plots {

/// What a run was started with.
struct RunSetup {
    Scene scene;
    bool usesGpu = false;
    int number = 0;
};

/// One for each, from what differs between them, such as "iisph" or "32k". Runs that are alike get their numbers.
std::vector<RunName> namesOfRuns(const std::vector<RunSetup>& runs);

}  // namespace spindrift::inline plots
