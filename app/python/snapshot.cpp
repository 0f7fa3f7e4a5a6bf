#include "app/python/snapshot.h"

#include "core/base/system/parallel.h"
#include "core/base/text.h"
#include "core/surface/reconstruction.h"
#include "ui/painting/painter.h"

namespace spindrift::app::python {

SurfaceMesh Snapshot::surface() const {
    if (!scene->can().hasLiquidParticles) throw InputError("a surface is for 3D scenes; a 2D one has fields");
    const ThreadBudget budget(threads);
    return reconstructSurface(*frame, scene->view.surface);
}

Picture Snapshot::draw(PictureSize size, std::string_view quality) const {
    const std::vector<std::string_view> names(qualityNames.begin(), qualityNames.end());
    const std::optional<std::size_t> chosen = findWord(quality, names);
    if (!chosen) throw InputError(fmt::format("quality is \"{}\"; it must be {}", excerpt(quality), listOf(names)));
    if (std::min(size.width, size.height) < shortestPictureSide ||
        std::max(size.width, size.height) > longestPictureSide) {
        throw InputError(fmt::format("the size is {}x{}; each side must be from {} to {}", size.width, size.height,
                                     shortestPictureSide, longestPictureSide));
    }
    const ThreadBudget budget(threads);
    const VideoSettings settings{.size = size, .quality = static_cast<VideoQuality>(*chosen)};
    const Scene shown = sceneForVideo(*scene, settings.quality);
    const Stage stage = stageOf(shown);
    return makePainter(stage, shown.view, settings, shown.timeScale)->paint({.frame = frame});
}

}  // namespace spindrift::app::python
