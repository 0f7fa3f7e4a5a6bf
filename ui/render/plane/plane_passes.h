#pragma once

#include "core/gl/program.h"
#include "ui/render/camera.h"
#include "ui/render/water.h"

namespace spindrift::inline render {

/// The part of Renderer that draws 2D scenes.
class PlanePasses {
public:
    /// Only what has changed is uploaded again. `water` may be null.
    void draw(const Stage& whole, const View& view, const WaterPointer& water, const Camera& camera, PictureSize size);

private:
    void upload(const std::shared_ptr<const PlaneStage>& stage, const WaterPointer& water);

    gl::Program planeProgram_{"plane"}, sketchProgram_{"sketch"};
    gl::Texture cells_, solids_;
    gl::Geometry nothing_, marks_, objects_;
    std::shared_ptr<const PlaneStage> stage_;
    WaterPointer water_;
    Vec4 cellArea_{0};
};

}  // namespace spindrift::inline render
