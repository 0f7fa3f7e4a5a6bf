#pragma once

#include <QPalette>
#include <QPen>

#include "ui/plots/curve.h"

class QFontMetrics;
class QPainter;

namespace spindrift::inline plots {

/// Runs differ in colour where each has one curve. Where they have more, those differ in colour and the runs in dashes.
QPen penOf(const PlotCurve& curve, const Plot& plot, const QPalette& palette);

/// A plot's title and the keys to its curves and runs, in lines above it.
class Legend {
public:
    /// The first line ends `corner` pixels early. What does not fit in `room` is left out.
    Legend(const Plot& plot, const QPalette& palette, const QFontMetrics& font, const QSizeF& room, double corner);

    double height() const { return keys_.back().place.bottom(); }
    void paint(QPainter& painter) const;

private:
    struct Key {
        QString text;
        std::optional<QPen> pen;
        QRectF place;
    };

    std::vector<Key> keys_;
    QColor textColor_;
};

}  // namespace spindrift::inline plots
