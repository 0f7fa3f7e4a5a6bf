#pragma once

#include "core/scene/plane_grid.h"
#include "ui/render/mechanism_figure.h"

namespace spindrift {

/// Texels that cover a rectangle of the plane. Their alpha is a half at the edge of what they show.
struct PlaneImage {
    Vec2d origin{0};
    Vec2d size{1};
    glm::ivec2 count{1};
    std::vector<Vec4> texels{Vec4(0)};
};

/// What the renderer needs of a 2D scene.
struct PlaneStage {
    /// The scene may be unfinished.
    explicit PlaneStage(Scene draft);

    /// All but the fluid and the fixed solids. With no `frame` there is no fluid to draw, and its shapes stand for it.
    Sketch sketch(const Frame* frame) const;
    /// The key of the smallest object within `reach` of a point, or nothing.
    std::string objectAt(const Vec2d& point, double reach, const Frame* frame) const;
    Posture postureIn(const Frame* frame) const;
    /// A mechanics scene in a vacuum needs no domain.
    bool isBounded() const { return scene.domain || scene.hasGrid(); }

    Scene scene;
    PlaneGrid grid;
    PlaneImage solids;
    std::optional<MechanismFigure> mechanism;  // with it, all solids are in the sketch
};

}  // namespace spindrift
