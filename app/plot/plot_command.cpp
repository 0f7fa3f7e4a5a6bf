#include <fmt/format.h>

#include <iostream>

#include "app/commands.h"
#include "app/plot/run_plot.h"
#include "core/base/errors.h"
#include "core/runtime/scene_source.h"

namespace spindrift::app {

int plotCommand(const Options& options) {
    const OutputFolder folder(options.scene.value());
    if (std::error_code absent; !std::filesystem::exists(folder.scene(), absent))
        throw InputError(fmt::format("{} is not a run's folder: it has no scene.json", folder.path().string()));
    // A draft, since the curves need none of the scene's meshes.
    const RunPlot plot(options, options.plot.value_or((folder.path() / "plot.svg").string()),
                       loadDraft(folder.scene().string()));
    plot.write(folder);
    std::cout << "Plot: " << plot.file().string() << '\n';
    return 0;
}

}  // namespace spindrift::app
