#include "ui/render/plane/plane_passes.h"

#include <utility>

namespace spindrift::inline render {
namespace {

struct Paper {
    Vec3 surround, air;
};
constexpr Paper lightPaper{{0.82F, 0.85F, 0.89F}, {0.965F, 0.975F, 0.985F}};
constexpr Paper darkPaper{{0.075F, 0.085F, 0.1F}, {0.13F, 0.145F, 0.165F}};

Vec4 areaOf(const PlaneImage& image) {
    return {image.origin, image.size};
}

void load(const PlaneImage& image, const gl::Texture& texture) {
    texture.allocate({image.count.x, image.count.y}, GL_RGBA8, &image.texels.front().x);
}

void load(const Sketch& sketch, gl::Geometry& geometry) {
    for (GLuint location = 0; const std::vector<Vec4>& values : sketch.vertices())
        geometry.setAttribute<Vec4>(location++, values);
}

}  // namespace

void PlanePasses::upload(const std::shared_ptr<const PlaneStage>& stage, const WaterPointer& water) {
    if (stage == stage_ && water == water_) return;
    if (std::exchange(stage_, stage) != stage) load(stage->solids, solids_);
    water_ = water;
    const PlaneWater empty{{stage->domain.min, stage->domain.size()}};
    const PlaneWater& shown = water && water->plane ? *water->plane : empty;
    cellArea_ = areaOf(shown.cells);
    load(shown.cells, cells_);
    load(shown.marks, marks_);
    load(stage->sketch(water ? water->frame.get() : nullptr), objects_);
}

void PlanePasses::draw(const Stage& whole, const View& view, const WaterPointer& water, const Camera& camera,
                       PictureSize size) {
    const std::shared_ptr<const PlaneStage>& stage = whole.plane;
    const auto [surround, air] = whole.isDark ? darkPaper : lightPaper;
    // White is clean fluid, so its dye is ink on the paper. A liquid's colours and a field's are their own.
    const float darkensFluid = whole.isDark && !stage->hasFreeSurface && !view.showsField() ? 1 : 0;
    upload(stage, water);
    glViewport(0, 0, size.width, size.height);
    for (const GLenum feature : {GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_SCISSOR_TEST, GL_STENCIL_TEST})
        glDisable(feature);
    const Vec3 behind = stage->isBounded() ? surround : air;
    glClearColor(behind.r, behind.g, behind.b, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    const auto begin = [&](const gl::Program& program) -> const gl::Program& {
        const double aspect = static_cast<double>(size.width) / size.height;
        return program.use()
            .set("viewProjection", glm::mat4(camera.projection(aspect, stage->domain, 0) * camera.view()))
            .set("pictureSize", glm::vec2(size.width, size.height));
    };
    begin(planeProgram_)
        .set("cellArea", cellArea_)
        .set("solidArea", areaOf(stage->solids))
        .set("air", air)
        .set("darkens", darkensFluid)
        .set("cells", cells_, 0)
        .set("solids", solids_, 1);
    nothing_.drawUnattributed(GL_TRIANGLE_STRIP, 4);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    begin(sketchProgram_).set("pixelsPerMetre", static_cast<float>(size.height / camera.height()));
    sketchProgram_.set("air", air).set("darkens", darkensFluid);
    marks_.draw(GL_TRIANGLES);
    sketchProgram_.set("darkens", whole.isDark ? 1.0F : 0.0F);
    objects_.draw(GL_TRIANGLES);
    glDisable(GL_BLEND);
    glBindVertexArray(0);
    glUseProgram(0);
}

}  // namespace spindrift::inline render
