#include "core/grid/grid_setup.h"

namespace spindrift {

void GridSetup::retune(const Scene& scene) {
    const Scales scales = planeScalesOf(scene);
    plane = scene.plane;
    gravity = Vec2(scene.gravity);
    maxIterations = scene.solver.maxIterations;
    typicalSpeed = std::max(typicalSpeed, static_cast<float>(scales.speed));
    tension = static_cast<float>(scales.tension);
}

void GridSetup::cover(const Extent& extent, const Vec2& first, const Outline& outline, const Pose& pose,
                      const std::function<void(const Node&, float)>& visit) const {
    Raster raster = grid.middles();
    raster.origin = grid.toMetres(first);
    raster.count = extent.size;
    for (const Outline& piece : piecesOf(outline, grid.spacing)) {
        raster.forEachNear(piece, pose, grid.spacing, [&](const Node& node, double distance) {
            const double share = 0.5 - distance / grid.spacing;
            if (share > 1e-6) visit(node, static_cast<float>(std::min(share, 1.0)));
        });
    }
}

}  // namespace spindrift
