#include "ui/video/captions.h"

#include <QCoreApplication>
#include <QPainter>
#include <cmath>

#include "ui/render/coloring.h"
#include "ui/text/units.h"

namespace spindrift::inline video {
namespace {

constexpr int linesPerPicture = 36;

/// A Picture has its bottom row first.
QImage upsideDown(const QImage& image) {
    return image.transformed(QTransform::fromScale(1, -1));
}

void paintCaptions(QPainter& painter, const QRectF& area, double time, const View& view, const Stage& stage) {
    QFont font = painter.font();
    font.setPixelSize(std::max(7, static_cast<int>(area.height()) / linesPerPicture));
    painter.setFont(font);
    const double margin = font.pixelSize() * 0.6;
    const QRectF inner = area.adjusted(margin, margin, -margin, -margin);
    const QString text = QCoreApplication::translate("Captions", "t = %1 s").arg(formatTime(QLocale(), time, stage));
    const QRectF plate(inner.topLeft(), painter.fontMetrics().size(0, text) + QSizeF(2 * margin, margin));
    Plate::of(stage).paint(painter, plate);
    painter.drawText(plate, Qt::AlignCenter, text);
    if (view.showsField()) paintLegend(painter, inner, view, stage);
}

}  // namespace

Plate Plate::of(const Stage& stage) {
    return stage.isDark ? Plate{{48, 53, 60, 235}, 0xe4e8ec} : Plate{{255, 255, 255, 235}, 0x1d2733};
}

void Plate::paint(QPainter& painter, const QRectF& area) const {
    const double radius = 0.35 * painter.fontMetrics().height();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(area, radius, radius);
    painter.setPen(ink);
    painter.setBrush(Qt::NoBrush);
}

void paintLegend(QPainter& painter, const QRectF& area, const View& view, const Stage& stage) {
    const double line = painter.fontMetrics().height();
    const QRectF plate(area.left(), area.bottom() - 3.8 * line, 12 * line, 3.8 * line);
    const QRectF inner = plate.adjusted(0.6 * line, 0.4 * line, -0.6 * line, -0.4 * line);
    Plate::of(stage).paint(painter, plate);
    QLinearGradient gradient(inner.topLeft(), inner.topRight());
    const ColorRamp ramp = colorRampOf(view, stage);
    for (double stop = 0; const Vec3& color : ramp)
        gradient.setColorAt(stop++ / (ramp.size() - 1), QColor::fromRgbF(color.r, color.g, color.b));
    painter.fillRect(inner.adjusted(0, 1.15 * line, 0, -1.15 * line), gradient);
    const ColorScale scale = colorScaleOf(view, stage);
    const auto number = [](double value) { return QLocale().toString(value); };
    painter.drawText(inner, Qt::AlignTop, withUnit(translated(scale.label), scale.unit));
    painter.drawText(inner, Qt::AlignBottom, number(scale.low));
    painter.drawText(inner, Qt::AlignBottom | Qt::AlignHCenter, number((scale.low + scale.high) / 2));
    painter.drawText(inner, Qt::AlignBottom | Qt::AlignRight, number(scale.high));
}

QString formatTime(const QLocale& locale, double time, const Stage& stage) {
    const double step = 0.2 * stage.scales.spacing / stage.scales.speed;
    return locale.toString(time, 'f', static_cast<int>(std::clamp(std::ceil(-std::log10(step)), 3.0, 12.0)));
}

QImage imageOf(const Picture& picture) {
    const QImage stored(picture.pixels.data(), picture.size.width, picture.size.height, QImage::Format_RGBA8888);
    return upsideDown(stored);
}

void addCaptions(QImage& image, double time, const View& view, const Stage& stage) {
    QPainter painter(&image);
    paintCaptions(painter, QRectF({}, image.deviceIndependentSize()), time, view, stage);
}

void addCaptions(Picture& picture, double time, const View& view, const Stage& stage) {
    QImage image = imageOf(picture);
    addCaptions(image, time, view, stage);
    std::copy_n(upsideDown(image).constBits(), picture.pixels.size(), picture.pixels.begin());
}

}  // namespace spindrift::inline video
