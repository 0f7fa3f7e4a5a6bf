#pragma once

#include <QTimer>
#include <QWidget>

#include "ui/plots/chart_painter.h"

class QMenu;
class QToolButton;

namespace spindrift::inline plots {

class MeasurementFile;

/// Curves against time. The wheel zooms, Shift-drag pans, a double click shows all, and a click asks for that time.
/// Enlarged, it leaves its place for a window of its own.
class TimePlot : public QWidget {
    Q_OBJECT

public:
    TimePlot(Plot plot, QWidget* parent);

    void setPlot(Plot plot);
    /// Its tables have grown. It is drawn again in a moment.
    void refreshSoon();
    void setTimeMark(double time);
    void forgetMeasurements();

    /// With the measurements.
    Plot shown() const;
    const ChartOptions& options() const { return options_; }
    /// The time and each curve's value there.
    QStringList readOut(double time) const;

Q_SIGNALS:
    void timeChosen(double time);
    void failed(const QString& cause);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void addCommands();
    void refresh();
    void setEnlarged(bool enlarged);
    /// Keeps the time at `x` where it is.
    void zoomBy(double notches, double x);
    void zoomTo(const std::optional<TimeSpan>& span);
    void paintReadOut(QPainter& painter, double x) const;
    void chooseMeasurement(const MeasurementFile& file);
    void attempt(const std::function<void()>& work);

    Plot plot_;
    std::vector<PlotCurve> measurements_;
    ChartOptions options_;
    ChartPainter painter_;
    ChartPicture picture_;
    bool isStale_ = true;
    QTimer due_;
    QToolButton* larger_;
    QToolButton* more_;
    QAction* enlarge_ = nullptr;
    double mark_ = 0;
    std::optional<double> hover_;  // x
};

}  // namespace spindrift::inline plots
