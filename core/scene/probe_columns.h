#pragma once

#include "core/scene/scene.h"

namespace spindrift::inline scene {

/// One number that a probe gives for each step.
struct ProbeColumn {
    std::string name;  // "level", "lift.y"
    std::string_view unit;
    std::size_t probe;  // its place in the scene
};

/// In the order of StepReport::probes.
std::vector<ProbeColumn> probeColumnsOf(const Scene& scene);

/// In their order, with an empty one for a solid that has none.
std::vector<std::string_view> solidNamesOf(const Scene& scene);

/// The place in the scene of the solid that a probe measures or rides on.
std::optional<std::size_t> solidOf(const Probe& probe, const Scene& scene);
/// Its place among the engine's linkNames().
std::optional<std::size_t> linkOf(const Probe& probe, const Scene& scene);

/// Where a probe is, in its solid's own frame if it has one. By default that is the solid's centre.
Vec3d anchorOf(const Probe& probe, const Scene& scene);
/// The same in the world, with its solid where that is placed.
Vec3d placedPositionOf(const Probe& probe, const Scene& scene);

}  // namespace spindrift::inline scene
