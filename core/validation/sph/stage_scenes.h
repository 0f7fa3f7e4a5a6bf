#pragma once

#include "core/scene/scene.h"

namespace spindrift::validation {

struct StageScene {
    std::string name;
    Scene scene;
};

/// Scenes of a few hundred particles. In their first steps, each makes one more part of a method matter.
std::vector<StageScene> stageScenes();

}  // namespace spindrift::validation
