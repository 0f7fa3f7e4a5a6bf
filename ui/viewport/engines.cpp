#include "ui/engines/grid/viewport/paint_tools.h"
#include "ui/engines/mechanics/viewport/mechanics_tools.h"
#include "ui/engines/sph/viewport/rigging_tools.h"
#include "ui/engines/sph/viewport/stirring_tools.h"

namespace spindrift::inline viewport {

std::vector<ToolEntry> makeEngineTools(Document& document, LiveRun& run, const Brush& brush) {
    constexpr std::array makers{
        sph::makeStirringTools,
        sph::makeRiggingTools,
        mechanics::makeMechanicsTools,
        grid::makePaintingTools,
    };
    std::vector<ToolEntry> all;
    for (const auto make : makers) std::ranges::move(make(document, run, brush), std::back_inserter(all));
    return all;
}

}  // namespace spindrift::inline viewport
