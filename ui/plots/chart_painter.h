#pragma once

#include <QPalette>
#include <QPixmap>

#include "ui/plots/curve.h"

namespace spindrift::inline plots {

struct ChartOptions {
    std::optional<TimeSpan> zoom;  // or else all of the run
    bool isLogarithmic = false;
};

/// A finished picture of a plot, and where its times lie in it.
struct ChartPicture {
    QPixmap pixmap;
    QRectF area;  // within the axes
    TimeSpan span{0, 1};

    double timeAt(double x) const { return span.from + span.length() * (x - area.left()) / area.width(); }
    double placeOf(double time) const { return area.left() + area.width() * (time - span.from) / span.length(); }
};

/// Keeps one chart, which is cheaper to refill than to make.
class ChartPainter {
public:
    ChartPainter();
    ~ChartPainter();
    ChartPainter(const ChartPainter&) = delete;
    ChartPainter& operator=(const ChartPainter&) = delete;

    /// With the font and palette of `widget`.
    ChartPicture paint(const Plot& plot, const ChartOptions& options, const QWidget& widget, const QSize& size,
                       double pixelRatio);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace spindrift::inline plots
