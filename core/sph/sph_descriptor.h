#pragma once

#include "core/scene/checks/validation.h"
#include "core/scene/engine_descriptor.h"
#include "core/sph/model/sph_scene.h"

namespace spindrift::sph {

/// 3D liquids as particles, on the CPU or the GPU.
const EngineDescriptor& sphDescriptor();

/// For scenes that are put together in code.
inline Scene sphScene(Scene common = {}, SphScene part = {}) {
    common.engine = &sphDescriptor();
    common.parts.add(std::move(part));
    return common;
}

// What the engine's descriptor does under the like names.
std::vector<KeyError> sphErrorsOf(const Scene& scene);
/// Adds to those, for a scene whose solids have none.
void checkLinks(const Scene& scene, std::vector<KeyError>& errors);
/// The lines of `check`.
Facts sphFactsOf(const Scene& scene);
Assessment assessSph(const Scene& scene, const Scales& scales);
/// Finds which closed meshes are hollow, and how far each fill reaches.
void surveySph(Scene& scene);
/// A mesh that is missing becomes an empty box, and an emitter with no size gets one.
Scene patchedSphScene(Scene draft);

/// What looks unintended in a valid scene.
std::vector<Problem> warningsOf(const Scene& scene, const Scales& scales);
/// Those about meshes that seem to be in another unit. It needs no survey, since such a mesh often makes that fail.
std::vector<Problem> unitWarningsOf(const Scene& scene);

/// What a method other than the default gets wrong, and the slip walls that go with it.
std::vector<Problem> adviceOn(const Scene& scene);
void followSphAdvice(Scene& scene);

}  // namespace spindrift::sph
