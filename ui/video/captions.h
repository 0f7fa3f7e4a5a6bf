#pragma once

#include <QColor>
#include <QLocale>
#include <QRectF>

#include "core/base/picture.h"
#include "ui/render/stage.h"

class QPainter;

// The time and the colour legend, for the window and for pictures alike. Sizes follow the painter's font.
namespace spindrift::inline video {

/// What text that lies over the scene is written on.
struct Plate {
    QColor fill, ink;

    static Plate of(const Stage& stage);
    /// It leaves the painter's pen at the ink.
    void paint(QPainter& painter, const QRectF& area) const;
};

/// In the bottom left corner of `area`.
void paintLegend(QPainter& painter, const QRectF& area, const View& view, const Stage& stage);

/// With as many decimals as tell one step from the next.
QString formatTime(const QLocale& locale, double time, const Stage& stage);

QImage imageOf(const Picture& picture);

/// Writes the time on a picture, and the legend if a field is shown. It needs a QGuiApplication, for the fonts.
void addCaptions(QImage& image, double time, const View& view, const Stage& stage);
void addCaptions(Picture& picture, double time, const View& view, const Stage& stage);

}  // namespace spindrift::inline video
