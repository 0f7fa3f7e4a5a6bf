#include "ui/plots/legend.h"

#include <QPainter>
#include <array>

#include "ui/text/units.h"
#include "ui/widgets/theme.h"

namespace spindrift::inline plots {
namespace {

constexpr std::array<QRgb, 5> inksOnLight{0x1f77c4, 0xd96f0d, 0x238c56, 0xc8414b, 0x8a63c7};
constexpr std::array<QRgb, 5> inksOnDark{0x5cb0ff, 0xffa94d, 0x5fd697, 0xff8088, 0xc2a1ff};
constexpr std::array dashesByAge{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine, Qt::DashDotDotLine};
constexpr double legendMargin = 8;
constexpr double sampleLength = 1.2;  // lines of text

bool hasSeveralResults(const Plot& plot) {
    return std::ranges::count(plot.curves, CurveRole::Result, &PlotCurve::role) > 1;
}

}  // namespace

QPen penOf(const PlotCurve& curve, const Plot& plot, const QPalette& palette) {
    if (curve.role == CurveRole::Limit) return {palette.placeholderText().color(), 1, Qt::DashLine};
    if (curve.role == CurveRole::Measured) return {palette.text().color(), 1};
    const auto& inks = isDark(palette) ? inksOnDark : inksOnLight;
    if (!hasSeveralResults(plot)) return {QColor(inks.at(curve.run.ink % inks.size())), 1};
    return {QColor(inks.at(curve.ink % inks.size())), 1, dashesByAge.at(curve.run.age % dashesByAge.size())};
}

Legend::Legend(const Plot& plot, const QPalette& palette, const QFontMetrics& font, const QSizeF& room, double corner)
    : keys_{{withUnit(plot.title, plot.unit)}}, textColor_(palette.text().color()) {
    const bool hasSeveral = hasSeveralResults(plot);
    std::vector<Key> runs;
    for (const PlotCurve& curve : plot.curves) {
        QPen pen = penOf(curve, plot, palette);
        const QString& run = curve.run.name.shown;
        const bool needsName = curve.role != CurveRole::Result || hasSeveral || plot.takesMeasurements;
        if (curve.role != CurveRole::EarlierRun && needsName)
            keys_.push_back({curve.name, hasSeveral || run.isEmpty() ? std::optional(pen) : std::nullopt});
        if (hasSeveral) pen.setColor(textColor_);
        if (!run.isEmpty() && std::ranges::count(runs, run, &Key::text) == 0) runs.push_back({run, pen});
    }
    keys_.insert(keys_.end(), runs.begin(), runs.end());

    const double line = font.height();
    QPointF next(legendMargin, 3);
    for (std::size_t k = 0; k < keys_.size(); ++k) {
        const double width = font.horizontalAdvance(keys_[k].text) + (keys_[k].pen ? sampleLength * line + 4 : 0) + 1;
        const auto left = [&] { return room.width() - (next.y() < line ? corner : 0) - next.x(); };
        if (k > 0 && width > left()) next = {legendMargin, next.y() + line};
        if (k > 0 && next.y() + line > room.height()) {
            keys_.resize(k);
            keys_.back().text += "…";
            keys_.back().place.setRight(room.width());
            break;
        }
        keys_[k].place = {next, QSizeF(std::min(width, left()), line)};
        next.rx() += width + 0.6 * line;
    }
}

void Legend::paint(QPainter& painter) const {
    for (const Key& key : keys_) {
        QRectF place = key.place;
        if (key.pen) {
            QPen pen = *key.pen;
            pen.setWidthF(1.5);
            painter.setPen(pen);
            const double end = place.left() + sampleLength * place.height();
            painter.drawLine(QLineF(place.left(), place.center().y(), end, place.center().y()));
            place.setLeft(end + 4);
        }
        painter.setPen(key.pen ? key.pen->color() : textColor_);
        const int width = static_cast<int>(std::ceil(place.width()));
        painter.drawText(place, Qt::AlignVCenter, painter.fontMetrics().elidedText(key.text, Qt::ElideRight, width));
    }
}

}  // namespace spindrift::inline plots
