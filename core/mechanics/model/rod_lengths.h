#pragma once

#include "core/mechanics/model/assembly.h"

namespace spindrift::mechanics {

/// From its first end to its second, at the start. Nothing if an end is missing.
std::optional<Vec2d> spanOfRod(const Constraint& rod, const Assembly& assembly);
/// Also if it is given none.
bool hasItsLength(const Constraint& rod, const Assembly& assembly);

/// Moves an end of each rod that is given a length. Where both ends are held, the rod stays as it is.
void fitRodLengths(Scene& scene);

}  // namespace spindrift::mechanics
