#pragma once

#include "core/scene/object_reader.h"
#include "core/scene/scene.h"

namespace spindrift {

/// `keys`, and those of the lists that a mechanics scene adds.
std::vector<std::string_view> withMechanismKeys(const Scene& scene, std::vector<std::string_view> keys);
/// The medium of a scene that names none.
Medium impliedMediumOf(const ObjectReader& reader);

/// Does the work, and puts the object's name into any KeyError from it.
void namingObject(const ObjectReader& object, const std::function<void()>& work);

void readMechanism(const ObjectReader& reader, Mechanism& mechanism);
/// Adds the lists, and in a vacuum takes out what says nothing.
void writeMechanism(Scene& scene, Json& json);

}  // namespace spindrift
