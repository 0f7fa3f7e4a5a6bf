#pragma once

#include "core/scene/object_reader.h"
#include "core/scene/scene.h"

namespace spindrift {

/// Fills in a scene whose engine is one of the 2D ones. Throws a KeyError.
void readPlaneScene(const ObjectReader& reader, Scene& scene);
/// Adds all that follows the scene's own parameters.
void writePlaneScene(Scene& scene, Json& json);

}  // namespace spindrift
