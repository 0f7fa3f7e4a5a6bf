#pragma once

#include "ui/viewport/viewport_tool.h"

namespace spindrift::sph {

/// Those that join solids by springs, rods, ropes and hinges.
std::vector<ToolEntry> makeRiggingTools(Document& document, LiveRun& run, const Brush& brush);

}  // namespace spindrift::sph
