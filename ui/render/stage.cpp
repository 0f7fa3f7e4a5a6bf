#include "ui/render/stage.h"

#include <cmath>

namespace spindrift::inline render {

Stage stageOf(const Scene& scene) {
    return stageOf(scene, scalesOf(scene), nullptr);
}

void Stage::lightenInkOnDark(const View& view) {
    constexpr Vec4 lightInk(0.42F, 0.50F, 0.56F, outlineInk.w);
    if (sky->floorFor(view).g > 0.15F) return;
    for (Prop& prop : props) {
        if (prop.ink == outlineInk) prop.ink = lightInk;
    }
}

bool isPale(const Stage& stage, const View& view) {
    const Background& background = view.background;
    const bool isWhite = background.kind == Backdrop::Studio || background.kind == Backdrop::Paper;
    return stage.plane || (isWhite && !background.hasFile() && view.renderer == RendererKind::Raster);
}

Stage darkened(Stage stage, View view, const Stage* earlier) {
    stage.isDark = true;
    if (stage.plane) return stage;
    view.background.kind = Backdrop::Dark;
    stage.sky = skyOf(view, earlier != nullptr ? earlier->sky : nullptr);
    stage.lightenInkOnDark(view);
    return stage;
}

double gridStepOf(const Stage& stage) {
    const double most = largest(stage.framed.size()) / 6;
    const double power = std::pow(10, std::floor(std::log10(most)));
    if (most >= 5 * power) return 5 * power;
    return most >= 2 * power ? 2 * power : power;
}

}  // namespace spindrift::inline render
