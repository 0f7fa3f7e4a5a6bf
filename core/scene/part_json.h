#pragma once

#include "core/scene/object_reader.h"
#include "core/scene/objects.h"

// The parts of a scene file that 2D and 3D share.
namespace spindrift {

/// Changes descriptors before they are used, as flattened() does.
using Dialect = Parameters (*)(Parameters);

inline Parameters unchanged(Parameters parameters) {
    return parameters;
}

/// The reader of the owner's `shape`, and the place of its type among `names`.
std::pair<ObjectReader, std::size_t> openShape(const ObjectReader& owner, std::vector<std::string_view> names);

Material readMaterial(const ObjectReader& owner, const Material& unstated);
Json materialToJson(Material material);

void readMotion(const ObjectReader& reader, Motion& motion, Dialect dialect);
Json motionToJson(Motion motion, Dialect dialect);

}  // namespace spindrift
