#pragma once

#include "core/runtime/output_folder.h"

namespace spindrift {

std::unique_ptr<Sink> makeStepsSink(const OutputFolder& folder);
std::unique_ptr<Sink> makeProbesSink(const OutputFolder& folder, const Scene& scene);
std::unique_ptr<Sink> makeParticlesSink(const OutputFolder& folder);
std::unique_ptr<Sink> makeFieldsSink(const OutputFolder& folder);
std::unique_ptr<Sink> makeSurfaceSink(const OutputFolder& folder);

}  // namespace spindrift
