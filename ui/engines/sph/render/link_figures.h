#pragma once

#include "core/scene/scene.h"
#include "ui/render/stage.h"

namespace spindrift::sph {

/// Adds the springs and constraints whose ends can be found. The stage has its frame and its floor.
void addLinkFigures(const Scene& scene, Stage& stage);

}  // namespace spindrift::sph
