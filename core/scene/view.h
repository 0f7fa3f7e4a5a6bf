#pragma once

#include <cstdint>
#include <optional>

#include "core/scene/background.h"

namespace spindrift::inline scene {

enum class ViewMode : std::uint8_t { Particles, Surface, Both };
enum class ColorField : std::uint8_t { Speed, Pressure, Density, Dye, Vorticity, Temperature, Concentration };
enum class ColorMap : std::uint8_t { Ocean, Viridis, Inferno, Cividis, Diverging, Automatic };
enum class Look : std::uint8_t { Opaque, Clear, Field };
enum class ClipSide : std::uint8_t { None, HighX, LowX, HighY, LowY, HighZ, LowZ };
enum class RendererKind : std::uint8_t { Raster, Traced };
enum class FloorKind : std::uint8_t { Grid, Plain, Shadow, None };
enum class Shown : std::uint8_t { Liquid, Whitewater, Solids, Emitters, Links, Sides };

struct SurfaceSettings {
    double threshold = 0.8;
    double grid = 1;
    int rebuildInterval = 1;
    bool refines = true;

    Parameters parameters();
    bool operator==(const SurfaceSettings&) const = default;
};

struct CameraKey {
    double time = 0;
    Vec3d position{0};
    Vec3d target{0};

    Parameters parameters();
    bool operator==(const CameraKey&) const = default;
};

struct CameraSettings {
    std::optional<Vec3d> position;
    std::optional<Vec3d> target;
    double fieldOfView = 30;
    std::optional<double> height;  // a 2D scene has this and a target
    std::vector<CameraKey> keys;   // if there are any, they take the place of the position and the target
    double orbit = 0;
    double aperture = 0;
    double shutter = 0.25;

    bool moves() const { return !keys.empty() || orbit != 0; }
    Parameters parameters();
    Parameters planeParameters();
    bool operator==(const CameraSettings&) const = default;
};

/// How a scene is shown. It never changes what is simulated.
struct View {
    ViewMode mode = ViewMode::Surface;
    Look look = Look::Opaque;
    ColorField colorBy = ColorField::Speed;
    ColorMap colorMap = ColorMap::Ocean;
    std::optional<double> colorMin;
    std::optional<double> colorMax;
    ClipSide clip = ClipSide::None;
    std::optional<double> clipAt;
    bool seeThrough = false;
    bool showProbes = true;
    bool captions = false;
    bool arrows = false;
    bool streamlines = false;
    bool tracers = false;
    double tracerSize = 3;
    bool constraintForces = false;
    double trails = 0;
    RendererKind renderer = RendererKind::Raster;
    FloorKind floor = FloorKind::Grid;
    std::optional<Vec3d> floorColor;
    unsigned hidden = 0;  // a bit for each of Shown
    bool probesInVideo = false;
    Background background;
    SunSettings sun;
    SurfaceSettings surface;
    CameraSettings camera;

    /// The defaults of a 2D scene, which has no surface to mesh.
    static View ofPlane() {
        return {.mode = ViewMode::Particles, .colorBy = ColorField::Dye, .colorMap = ColorMap::Automatic};
    }

    bool shows(Shown part) const { return (hidden >> static_cast<unsigned>(part) & 1U) == 0; }
    bool showsSurface() const { return mode != ViewMode::Particles && shows(Shown::Liquid); }
    bool showsParticles() const { return mode != ViewMode::Surface && shows(Shown::Liquid); }
    bool showsField() const { return colorBy != ColorField::Dye && (showsParticles() || look == Look::Field); }

    Parameters parameters();
    Parameters planeParameters();
    bool operator==(const View&) const = default;
};

}  // namespace spindrift::inline scene
