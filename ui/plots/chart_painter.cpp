#include "ui/plots/chart_painter.h"

#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QPainter>
#include <QValueAxis>
#include <QWidget>
#include <array>
#include <cmath>

#include "core/base/axis.h"
#include "ui/plots/legend.h"
#include "ui/text/units.h"

namespace spindrift::inline plots {
namespace {

constexpr double mostDecades = 8;

TimeSpan wholeSpanOf(const Plot& plot, int ticks) {
    double end = 0;
    for (const PlotCurve& curve : plot.curves) {
        const bool counts = curve.role != CurveRole::Measured || end == 0;  // measurements come last
        if (counts && curve.table->rows() > 0) end = std::max(end, curve.table->time(curve.table->rows() - 1));
    }
    return {0, axisAround(0, end, 2 * ticks).last()};
}

void fit(QValueAxis& axis, double low, double high, double step) {
    axis.setTickType(QValueAxis::TicksFixed);  // so that the old step never meets the new range
    axis.setRange(low, high);
    axis.setTickAnchor(step * std::ceil(low / step - 1e-9));
    axis.setTickInterval(step);
    axis.setTickType(QValueAxis::TicksDynamic);
}

/// The chart's own labels come from a sum of steps, which misses zero by a rounding error and shows that.
void label(QCategoryAxis& axis, const Axis& round, bool isLogarithmic) {
    for (const QString& old : axis.categoriesLabels()) axis.remove(old);
    axis.setStartValue(round.first - round.step);
    for (int tick = 0; tick <= round.intervals; ++tick) {
        const double value = round.at(tick);
        axis.append((isLogarithmic ? "1e" : "") + formatNumber(QLocale(), value), value);
    }
}

/// Fits the axis to the lines, whose values become their logarithms if need be.
void fitValues(QCategoryAxis& axis, std::vector<QList<QPointF>>& lines, const ChartOptions& options, int ticks) {
    double low = infinity;
    double high = -infinity;
    for (QList<QPointF>& line : lines) {
        for (QPointF& point : line) {
            if (options.isLogarithmic) point.setY(point.y() > 0 ? std::log10(point.y()) : -infinity);
            if (std::isfinite(point.y())) low = std::min(low, point.y());
            high = std::max(high, point.y());
        }
    }
    if (low > high) low = high = 0;
    if (options.isLogarithmic) {
        low = std::floor(std::max(low, high - mostDecades));
        high = std::max(std::ceil(high), low + 1);
    } else if (!options.zoom || high - low <= 1e-4 * std::abs(high)) {
        low = std::min(low, 0.0);
        high = std::max(high, 0.0);
    }
    const Axis round =
        axisAround(low, high, options.isLogarithmic ? std::min(ticks, static_cast<int>(high - low)) : ticks);
    axis.setRange(round.first, round.last());
    label(axis, round, options.isLogarithmic);
    for (QList<QPointF>& line : lines) {
        for (QPointF& point : line) point.setY(std::max(point.y(), round.first));
    }
}

}  // namespace

struct ChartPainter::Parts {
    QGraphicsScene scene;
    QChart* chart = new QChart;
    QValueAxis* times = new QValueAxis(chart);
    QCategoryAxis* values = new QCategoryAxis(chart);
    std::vector<QLineSeries*> lines;

    std::array<QValueAxis*, 2> axes() const { return {times, values}; }
};

ChartPainter::ChartPainter() : parts_(std::make_unique<Parts>()) {
    QChart& chart = *parts_->chart;
    parts_->scene.addItem(&chart);
    chart.setBackgroundVisible(false);
    chart.layout()->setContentsMargins(0, 0, 0, 0);
    chart.legend()->hide();
    QLocale ungrouped;
    ungrouped.setNumberOptions(QLocale::OmitGroupSeparator);
    chart.setLocale(ungrouped);
    chart.setLocalizeNumbers(true);
    chart.addAxis(parts_->times, Qt::AlignBottom);
    chart.addAxis(parts_->values, Qt::AlignLeft);
    for (QValueAxis* axis : parts_->axes()) {
        axis->setGridLineColor(QColor(128, 128, 128, 50));
        axis->setLinePenColor(QColor(128, 128, 128, 120));
        axis->setTruncateLabels(false);
    }
    parts_->values->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    parts_->times->setLabelFormat("%.6g s");
}

ChartPainter::~ChartPainter() = default;

ChartPicture ChartPainter::paint(const Plot& plot, const ChartOptions& options, const QWidget& widget,
                                 const QSize& size, double pixelRatio) {
    auto& [scene, chart, times, values, lines] = *parts_;
    const QPalette& palette = widget.palette();
    const int line = widget.fontMetrics().height();
    const bool isLarge = size.height() > 20 * line;
    const int timeTicks = std::clamp(size.width() / (5 * line), 2, 10);
    const Legend legend(plot, palette, widget.fontMetrics(), QSizeF(size.width(), 0.4 * size.height()), 2 * (line + 7));
    const QRectF body(0, legend.height(), size.width(), size.height() - legend.height());
    ChartPicture picture{.span = options.zoom.value_or(wholeSpanOf(plot, timeTicks))};

    while (lines.size() < plot.curves.size()) {
        chart->addSeries(lines.emplace_back(new QLineSeries(chart)));
        for (QValueAxis* axis : parts_->axes()) lines.back()->attachAxis(axis);
    }
    // Earlier runs go first, to lie under the others.
    std::vector<PlotCurve> curves = plot.curves;
    std::ranges::stable_partition(curves, [](const PlotCurve& curve) { return curve.role == CurveRole::EarlierRun; });
    std::vector<QList<QPointF>> points(lines.size());
    for (std::size_t i = 0; i < curves.size(); ++i) {
        points[i] = curves[i].table->outline(curves[i].column, picture.span, size.width());
        QPen pen = penOf(curves[i], plot, palette);
        if (isLarge) pen.setWidth(2);
        lines[i]->setPen(pen);
    }
    for (QLineSeries* series : lines) series->clear();  // or else each change of an axis lays them out again
    fit(*times, picture.span.from, picture.span.to, axisAround(picture.span.from, picture.span.to, timeTicks).step);
    fitValues(*values, points, options, std::clamp(static_cast<int>(body.height()) / (2 * line), 2, 8));
    for (QValueAxis* axis : parts_->axes()) {
        axis->setLabelsColor(palette.text().color());
        axis->setLabelsFont(widget.font());
    }
    const int rim = isLarge ? line / 2 : 0;
    chart->setMargins({rim, line / 2, rim + 6, rim});  // for the upper half of the top label
    chart->setGeometry(body);
    chart->layout()->invalidate();
    chart->layout()->activate();
    for (std::size_t i = 0; i < lines.size(); ++i) lines[i]->replace(points[i]);
    picture.area = chart->plotArea().translated(body.topLeft());

    picture.pixmap = QPixmap(size * pixelRatio);
    picture.pixmap.setDevicePixelRatio(pixelRatio);
    picture.pixmap.fill(palette.base().color());
    QPainter painter(&picture.pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(widget.font());
    scene.render(&painter, body, body);
    legend.paint(painter);
    painter.end();
    return picture;
}

}  // namespace spindrift::inline plots
