#include "ui/render/renderer.h"

#include <utility>

#include "ui/render/plane/plane_passes.h"
#include "ui/render/raster/prop_passes.h"
#include "ui/render/raster/water_passes.h"

namespace spindrift::inline render {
namespace {

/// The passes draw over the screen's colour, and keep count of how much they cover it. This takes that colour out.
void takeOutScreen(Picture& picture, const Vec3& screen) {
    forEachIndex(picture.pixels.size() / 4, [&](std::size_t index) {
        const std::span pixel = std::span(picture.pixels).subspan(4 * index, 4);
        const float cover = static_cast<float>(pixel[3]) / 255;
        for (int part = 0; part < 3; ++part) {
            const float own = static_cast<float>(pixel[part]) - (1 - cover) * 255 * screen[part];
            pixel[part] = cover > 0 ? static_cast<std::uint8_t>(std::clamp(own / cover, 0.0F, 255.0F)) : 0;
        }
    });
}

}  // namespace

/// Their order, and those over the whole picture.
class Renderer::Passes {
public:
    void setStage(const Stage& stage) {
        shading_.setStage(stage);
        props_.upload();
        groundSeenBy_.reset();
    }

    void shareWithEngines() { liquid_.shareWithEngines(); }
    void leaveOutShadows() { castsShadows_ = false; }

    void setView(View view) {
        view.camera = {};
        if (std::exchange(shading_.view, view) != view) groundSeenBy_.reset();
    }

    void setWater(const WaterPointer& water) {
        if (water == shading_.water) return;
        shading_.setWater(water);
        if (water && water->shown) liquid_.upload();
    }

    void draw(const Camera& camera, PictureSize size, GLuint framebuffer, bool keepsAlpha) {
        if (shading_.stage.plane) {
            if (!plane_) plane_.emplace();
            glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
            plane_->draw(shading_.stage, shading_.view, shading_.water, camera, size);
            return;
        }
        if (size != shading_.size || keepsAlpha != shading_.keepsAlpha) groundSeenBy_.reset();
        shading_.keepsAlpha = keepsAlpha;
        shading_.aim(camera, size);
        glDepthMask(GL_TRUE);
        for (const GLenum feature : {GL_BLEND, GL_CULL_FACE, GL_SCISSOR_TEST, GL_STENCIL_TEST}) glDisable(feature);
        shading_.toShadows.reset();
        drawBareGround();
        drawShadowsOnGround(castsShadows_ ? props_.castShadows() : Bounds{});
        props_.drawOpaque();
        liquid_.drawOpaque();
        if (liquid_.hasSeeThroughSurface()) {
            // Once to be seen through the water, and again for what is in front of it.
            blending([&] {
                props_.drawSeeThrough(true);
                liquid_.drawBubbles();
            });
            liquid_.drawSurface(props_.hasOpaque());
        }
        blending([&] {
            if (!liquid_.hasSeeThroughSurface()) liquid_.drawBubbles();
            liquid_.drawFoamAndSpray();
            props_.drawSeeThrough(false);
        });
        antialias(framebuffer);
    }

    Picture drawPicture(const Camera& camera, PictureSize size) {
        const bool isTransparent = shading_.stage.sky && shading_.stage.sky->background.isTransparent();
        output_.use(size);
        draw(camera, size, output_.name(), isTransparent);
        Picture picture = output_.read();
        if (isTransparent) takeOutScreen(picture, shading_.screenColor());
        return picture;
    }

private:
    template <class Draw>
    static void blending(const Draw& drawAll) {
        glEnable(GL_BLEND);
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        glDepthMask(GL_FALSE);
        drawAll();
        glDepthMask(GL_TRUE);
        glDisable(GL_BLEND);
    }

    void drawFloor(const char* defines, const Bounds& part) {
        if (shading_.view.floor == FloorKind::None || shading_.eye.y <= shading_.stage.floorHeight) return;
        shading_.begin("floor", defines).set("part", Vec4(part.min.x, part.min.z, part.size().x, part.size().z));
        nothing_.drawUnattributed(GL_TRIANGLE_STRIP, 4);
    }

    /// It is kept while the camera rests.
    void drawBareGround() {
        if (std::exchange(groundSeenBy_, shading_.viewProjection) == shading_.viewProjection) return;
        ground_.use(shading_.size);
        const Vec4 screen = shading_.screenColor();
        glClearColor(screen.r, screen.g, screen.b, screen.a);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        if (!shading_.stage.sky->screen) {
            glDisable(GL_DEPTH_TEST);
            shading_.begin("sky").set("focalLength", shading_.focalLength());
            nothing_.drawUnattributed(GL_TRIANGLE_STRIP, 4);
        }
        glEnable(GL_DEPTH_TEST);
        const Vec3d middle = shading_.stage.framed.center();
        drawFloor("UNSHADED", Bounds{middle, middle}.grown(floorRadius * shading_.stage.extent()));
    }

    /// Starts the picture.
    void drawShadowsOnGround(Bounds shaded) {
        picture_.use(shading_.size);
        ground_.copyInto(picture_.name(), GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        if (shading_.water) shaded.include(shading_.water->shadow.visible);
        glDisable(GL_DEPTH_TEST);
        if (!shaded.empty()) drawFloor("", shaded);
        glEnable(GL_DEPTH_TEST);
    }

    /// The floor's and the props' lines are smooth as they are drawn. A graphics card is not worth the search.
    ScreenRegion jaggedRegion() const {
        ScreenRegion region(shading_.viewProjection, shading_.size);
        if (!shading_.isSoftware) {
            region.addAll();
            return region;
        }
        props_.addTo(region);
        const WaterPointer& water = shading_.water;
        if (water && shading_.view.showsParticles()) region.add(water->bounds);
        if (water && water->surface && shading_.view.showsSurface()) region.addContours(*water->surface, shading_.eye);
        return region;
    }

    void antialias(GLuint framebuffer) {
        picture_.copyInto(framebuffer);
        glDisable(GL_DEPTH_TEST);
        edges_.setAttribute<glm::vec2>(0, jaggedRegion().triangles());
        shading_.begin("antialias").set("picture", picture_.color(), 0);
        edges_.draw(GL_TRIANGLES);
        glBindVertexArray(0);
        glUseProgram(0);
    }

    Shading shading_;
    gl::Target picture_{GL_RGBA8, true}, output_{GL_RGBA8, false};
    gl::Target ground_{GL_RGBA8, true};  // the background and the floor, with no shadow
    std::optional<glm::mat4> groundSeenBy_;
    gl::Geometry nothing_, edges_;
    PropPasses props_{shading_};
    WaterPasses liquid_{shading_, picture_};
    std::optional<PlanePasses> plane_;
    bool castsShadows_ = true;
};

Renderer::Renderer() : passes_(std::make_unique<Passes>()) {}

Renderer::~Renderer() = default;

void Renderer::shareWithEngines() {
    passes_->shareWithEngines();
}

void Renderer::leaveOutShadows() {
    passes_->leaveOutShadows();
}

void Renderer::setStage(const Stage& stage) {
    passes_->setStage(stage);
}

void Renderer::setView(const View& view) {
    passes_->setView(view);
}

void Renderer::setWater(const WaterPointer& water) {
    passes_->setWater(water);
}

void Renderer::draw(const Camera& camera, PictureSize size, unsigned framebuffer) {
    passes_->draw(camera, size, framebuffer, false);
}

Picture Renderer::drawPicture(const Camera& camera, PictureSize size) {
    return passes_->drawPicture(camera, size);
}

}  // namespace spindrift::inline render
