#pragma once

#include <functional>

#include "core/scene/scales.h"
#include "core/simulation/frame.h"
#include "ui/render/camera_path.h"
#include "ui/render/figure.h"
#include "ui/render/light/sky.h"
#include "ui/render/plane/plane_stage.h"

namespace spindrift::inline render {

inline constexpr double floorRadius = 2.6;  // in sizes of the scene; there it has faded into the background
inline constexpr Vec4 outlineInk(0.045F, 0.06F, 0.085F, 0.9F);  // linear colour and opacity

enum class PropRole : std::uint8_t {
    Body,     // a solid, an emitter or a sink
    Marker,   // a probe
    StandIn,  // a fluid's shape, which is drawn only while there is no water
};

/// Something to draw besides the water.
struct Prop {
    FigurePointer figure;
    Vec4 paint;                        // linear colour and opacity of the faces
    Vec4 ink;                          // of the outline
    Pose pose;                         // at the start
    std::optional<std::size_t> solid;  // whose pose it follows
    std::string owner;                 // its object's key, such as `solids[1]`
    PropRole role = PropRole::Body;
    Finish finish = Finish::Matte;  // glass has an opacity below 1

    /// `poses` are a frame's, or none.
    const Pose& poseAmong(const std::vector<Pose>& poses) const {
        return solid && *solid < poses.size() ? poses[*solid] : pose;
    }
};

/// A thin tube that bends as the solids move, such as a rope.
struct Strand {
    std::function<std::vector<Vec3d>(const Frame*)> pathIn;  // with no frame, as at the start
    double radius;
    Vec3 paint;  // linear colour
    std::string owner;
};

/// How a material of a 3D scene looks.
struct LiquidLook {
    Likeness likeness = Likeness::Water;
    Vec3 color{naturalColorOf(Likeness::Water)};  // as scene files give it; that of its first fluid or emitter
    std::size_t phase = 0;

    bool operator==(const LiquidLook&) const = default;
};

/// What the renderer needs of a scene.
struct Stage {
    Scales scales;
    Bounds framed;  // what the default camera shows
    double floorHeight;
    Material material;
    std::vector<Prop> props;
    std::shared_ptr<const PlaneStage> plane;  // of a 2D scene, which has no props
    std::vector<Strand> strands;
    std::vector<LiquidLook> liquids{LiquidLook{}};  // by material
    glm::dvec2 densities{material.density};         // the least and the greatest of them
    double highestConcentration = 0;
    SkyPointer sky;       // of a 3D scene
    bool isDark = false;  // a 2D scene is then drawn light on dark

    void lightenInkOnDark(const View& view);
    double extent() const { return largest(framed.size()); }
    /// The length over which a liquid takes on its colour, in m.
    double clarity() const { return 0.55 * std::cbrt(scales.waterVolume); }

    /// Of its first material.
    const LiquidLook& lookOfPhase(std::size_t phase) const {
        const auto found = std::ranges::find(liquids, phase, &LiquidLook::phase);
        return found == liquids.end() ? liquids.front() : *found;
    }

    Camera cameraFor(const CameraSettings& settings, double aspect, double time = 0) const {
        return plane ? flatCameraFor(settings, framed, aspect) : cameraAt(time, settings, framed, aspect);
    }
};

using StagePointer = std::shared_ptr<const Stage>;

Stage stageOf(const Scene& scene);
/// For a scene that may be unfinished. Meshes that `earlier` has are not prepared again.
Stage stageOf(const Scene& draft, const Scales& scales, const Stage* earlier);

/// Whether it is a 2D scene, or has one of the white studios and is not being looked at in the tracer.
bool isPale(const Stage& stage, const View& view);
/// For a dark theme. The sky of `earlier` is kept if it still holds.
Stage darkened(Stage stage, View view, const Stage* earlier);

/// The distance between the floor's lines, in m: 1, 2 or 5 times a power of ten.
double gridStepOf(const Stage& stage);

}  // namespace spindrift::inline render
