#include "ui/viewport/gizmo.h"

#include <QPainter>
#include <cmath>
#include <numbers>

#include "ui/render/figure.h"

namespace spindrift::inline viewport {
namespace {

// In pixels.
constexpr double arrowLength = 72;
constexpr double ringRadius = 62;
constexpr double grabReach = 9;
constexpr double shortestArrow = 14;  // one that points at the eye cannot be dragged along

constexpr int freeHandle = 3;
constexpr int ringCorners = 96;
constexpr double ringStep = 2 * std::numbers::pi / ringCorners;
constexpr std::array<QRgb, 4> axisColors{0xd8434e, 0x2f9e54, 0x2b6fdc, 0xffffff};
constexpr QRgb litColor = 0xffc428;

Vec3d unitAlong(int axis) {
    return glm::dmat3(1)[axis];
}

/// The place in `path` of the corner nearest to a pixel.
qsizetype nearestCorner(const QPolygonF& path, const QPointF& pixel) {
    const auto distance = [&](const QPointF& corner) { return QLineF(corner, pixel).length(); };
    return std::ranges::min_element(path, {}, distance) - path.begin();
}

double snapped(double value, double step) {
    return step * std::round(value / step);
}

}  // namespace

Gizmo::Gizmo(Handles kind, const Grip& grip, const Projector& projector)
    : kind_(kind), grip_(grip), projector_(projector), pixel_(projector.metresPerPixel(grip.center())) {
    if (!(pixel_ > 0)) return;
    if (kind == Handles::Move) addArrows();
    if (kind == Handles::Turn && grip.turns) addRings();
    if (kind == Handles::Resize) addKnobs();
    if (kind != Handles::Turn) addCorners();
}

void Gizmo::addArrows() {
    const QPointF center = projector_.pixelOf(grip_.center());
    for (int axis = 0; axis < (grip_.isFlat ? 2 : 3); ++axis) {
        const QLineF arrow(center, projector_.pixelOf(grip_.center() + arrowLength * pixel_ * unitAlong(axis)));
        if (arrow.length() < shortestArrow) continue;
        Handle& handle = handles_.emplace_back(Handle{axis, axis});
        for (int tenth = 2; tenth <= 10; ++tenth) handle.path << arrow.pointAt(tenth / 10.0);
    }
    handles_.push_back({freeHandle, freeHandle, QPolygonF(QList{center})});
}

void Gizmo::addRings() {
    for (int axis = grip_.isFlat ? 2 : 0; axis < 3; ++axis) {
        Handle& handle = handles_.emplace_back(Handle{axis, axis});
        for (int i = 0; i <= ringCorners; ++i) handle.path << projector_.pixelOf(ringPoint(axis, i * ringStep));
    }
}

void Gizmo::addKnobs() {
    for (int face = 0; face < 6; ++face) {
        if ((grip_.faces & (1U << static_cast<unsigned>(face))) == 0 || !projector_.isAhead(middleOf(face))) continue;
        const Vec3d normal = glm::abs(normalOf(face));
        const auto axis = static_cast<int>(std::max_element(&normal.x, &normal.x + 3) - &normal.x);
        handles_.push_back({face, axis, QPolygonF(QList{projector_.pixelOf(middleOf(face))})});
    }
}

void Gizmo::addCorners() {
    for (int number = firstCorner; const Vec2d& corner : grip_.corners)
        handles_.push_back(
            {number++, freeHandle, QPolygonF(QList{projector_.pixelOf(grip_.pose.toWorld({corner, 0}))})});
}

Vec3d Gizmo::ringPoint(int axis, double angle) const {
    const Vec3d spoke = std::cos(angle) * unitAlong((axis + 1) % 3) + std::sin(angle) * unitAlong((axis + 2) % 3);
    return grip_.center() + ringRadius * pixel_ * spoke;
}

Vec3d Gizmo::normalOf(int face) const {
    return (face % 2 == 0 ? -1.0 : 1.0) * grip_.pose.rotation[face / 2];
}

Vec3d Gizmo::middleOf(int face) const {
    return grip_.center() + grip_.box.size()[face / 2] / 2 * normalOf(face);
}

std::optional<int> Gizmo::handleAt(const QPointF& pixel) const {
    std::optional<int> found;
    double nearest = grabReach;
    for (const Handle& handle : handles_) {
        const double distance = QLineF(handle.path[nearestCorner(handle.path, pixel)], pixel).length();
        if (distance > nearest) continue;
        nearest = distance;
        found = handle.number;
    }
    return found;
}

std::optional<QPointF> Gizmo::placeOf(int handle) const {
    const auto found = std::ranges::find(handles_, handle, &Handle::number);
    if (found == handles_.end()) return std::nullopt;
    return found->path[found->path.size() * 7 / 8];  // away from where the rings cross
}

double Gizmo::travel(const Vec3d& start, const Vec3d& direction, const QPointF& moved) const {
    const QPointF origin = projector_.pixelOf(start);
    const QPointF seen = projector_.pixelOf(start + pixel_ * direction) - origin;
    // The floor keeps a line that points at the eye from racing away.
    return pixel_ * QPointF::dotProduct(moved, seen) / std::max(QPointF::dotProduct(seen, seen), 0.04);
}

Reshaping Gizmo::dragged(int handle, const QPointF& from, const QPointF& to, bool coarse) const {
    const double step = std::pow(10, std::ceil(std::log10(pixel_) - 0.3) + (coarse ? 1 : 0));
    const Vec3d center = grip_.center();
    const Vec3d withPointer = projector_.beside(center, to) - projector_.beside(center, from);
    if (handle >= firstCorner)
        return {.translation = step * glm::round(withPointer / step), .corner = handle - firstCorner};
    if (kind_ == Handles::Resize)
        return {.face = handle, .growth = snapped(travel(middleOf(handle), normalOf(handle), to - from), step)};
    if (kind_ == Handles::Turn) {
        const double grabbed =
            ringStep * static_cast<double>(nearestCorner(handles_.at(grip_.isFlat ? 0 : handle).path, from));
        const Vec3d point = ringPoint(handle, grabbed);
        const Vec3d tangent = glm::normalize(glm::cross(unitAlong(handle), point - grip_.center()));
        const double angle = travel(point, tangent, to - from) / (ringRadius * pixel_);
        return {.rotation = rotationAbout(snapped(angle, glm::radians(coarse ? 15.0 : 1.0)) * unitAlong(handle))};
    }
    const Vec3d shift =
        handle == freeHandle ? withPointer : travel(center, unitAlong(handle), to - from) * unitAlong(handle);
    return {.translation = step * glm::round(shift / step)};
}

void Gizmo::paint(QPainter& painter, std::optional<int> lit) const {
    painter.setPen(QPen(QColor(0xf08c00), 1.6));
    for (const Segment& edge : edgesOf(grip_.box)) {
        const Vec3d from = grip_.pose.toWorld(Vec3d(edge.from));
        const Vec3d to = grip_.pose.toWorld(Vec3d(edge.to));
        if (projector_.isAhead(from) && projector_.isAhead(to))
            painter.drawLine(projector_.pixelOf(from), projector_.pixelOf(to));
    }
    for (const Handle& handle : handles_) {
        const QColor color(handle.number == lit ? litColor : axisColors.at(handle.axis));
        const QPointF tip = handle.path.back();
        painter.setBrush(color);
        if (handle.path.size() == 1) {
            painter.setPen(QPen(QColor(0x1d2733), 1));
            if (handle.number >= firstCorner) {
                painter.drawEllipse(tip, 4, 4);
            } else {
                painter.drawRoundedRect(QRectF(tip - QPointF(5.5, 5.5), QSizeF(11, 11)), 2, 2);
            }
            continue;
        }
        painter.setPen(QPen(color, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(handle.path);
        if (kind_ != Handles::Move) continue;
        const QLineF unit = QLineF(handle.path.front(), tip).unitVector();
        const QPointF along(unit.dx(), unit.dy());
        const QPointF across(-unit.dy(), unit.dx());
        painter.drawPolygon(QList{tip + 3 * along, tip - 7 * along + 4 * across, tip - 7 * along - 4 * across});
        painter.drawText(QRectF(tip + 13 * along - QPointF(10, 10), QSizeF(20, 20)), Qt::AlignCenter,
                         QString(QChar('x' + handle.axis)));
    }
}

}  // namespace spindrift::inline viewport
