#pragma once

#include <QPolygonF>

#include "ui/document/toolkit.h"
#include "ui/viewport/projector.h"

class QPainter;

namespace spindrift::inline viewport {

enum class Handles : std::uint8_t { Move, Turn, Resize };

/// The handles around an object, as one camera sees them.
class Gizmo {
public:
    Gizmo(Handles kind, const Grip& grip, const Projector& projector);

    static constexpr int firstCorner = 10;

    const Grip& grip() const { return grip_; }
    /// Handles are numbered by their axis or face. Moving also has a handle 3, which follows the pointer.
    /// A polygon's corners are numbered from `firstCorner`.
    std::optional<int> handleAt(const QPointF& pixel) const;
    /// A place where it can be grabbed, if it is shown.
    std::optional<QPointF> placeOf(int handle) const;
    /// Lengths snap to the round number next above a pixel and angles to a degree; `coarse` makes both larger.
    Reshaping dragged(int handle, const QPointF& from, const QPointF& to, bool coarse) const;
    void paint(QPainter& painter, std::optional<int> lit) const;

private:
    struct Handle {
        int number;
        int axis;  // for its colour
        QPolygonF path;
    };

    void addArrows();
    void addRings();
    void addKnobs();
    void addCorners();
    Vec3d ringPoint(int axis, double angle) const;
    Vec3d normalOf(int face) const;
    Vec3d middleOf(int face) const;
    /// How far along a line the pointer has gone, in m.
    double travel(const Vec3d& start, const Vec3d& direction, const QPointF& moved) const;

    Handles kind_;
    Grip grip_;
    Projector projector_;
    double pixel_;  // m, at the centre
    std::vector<Handle> handles_;
};

}  // namespace spindrift::inline viewport
