#include "ui/plots/time_plot.h"

#include <QInputDialog>
#include <QLayout>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScreen>
#include <QToolButton>
#include <cmath>

#include "core/base/errors.h"
#include "ui/document/safe_file.h"
#include "ui/plots/curve_files.h"
#include "ui/text/units.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/icons.h"

namespace spindrift::inline plots {
namespace {

constexpr int redrawMilliseconds = 250;
constexpr double zoomPerNotch = 0.8;
constexpr double narrowestShare = 1e-4;  // of the time, so that the labels still differ
constexpr QSize exportedSize(800, 400);  // at twice as many pixels

}  // namespace

TimePlot::TimePlot(Plot plot, QWidget* parent)
    : QWidget(parent), plot_(std::move(plot)), larger_(new QToolButton(this)), more_(new QToolButton(this)) {
    setObjectName(plot_.id);
    setAccessibleName(withUnit(plot_.title, plot_.unit));
    setStatusTip(tr("Click to go to a time. The wheel zooms, Shift-drag pans, and a double click shows all."));
    setMinimumSize(14 * fontMetrics().height(), 6 * fontMetrics().height());
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addCommands();
    larger_->setDefaultAction(enlarge_);
    larger_->setAutoRaise(true);
    larger_->setFocusPolicy(Qt::NoFocus);  // Return does it
    more_->setIcon(iconOf(Symbol::More));
    more_->setAutoRaise(true);
    more_->setStyleSheet("QToolButton::menu-indicator { image: none }");
    more_->setAccessibleName(tr("Options of %1").arg(plot_.title));
    more_->setToolTip(tr("Scale, export and measurements"));
    more_->setPopupMode(QToolButton::InstantPopup);
    more_->setMenu(new QMenu(this));
    more_->menu()->addActions(actions());
    due_.setSingleShot(true);
    connect(&due_, &QTimer::timeout, this, &TimePlot::refresh);
}

void TimePlot::addCommands() {
    const auto add = [this](const char* name, const QString& text, const std::function<void()>& run) {
        QAction* action = addAction(text, this, run);
        action->setObjectName(name);
        return action;
    };
    enlarge_ = add("enlarge", tr("&Enlarge"), [this] { setEnlarged(!isWindow()); });
    enlarge_->setCheckable(true);
    enlarge_->setIcon(iconOf(Symbol::FrameAll));
    add("logScale", tr("&Log Scale"), [this] {
        options_.isLogarithmic = !options_.isLogarithmic;
        refresh();
    })->setCheckable(true);
    add("showAll", tr("Show &All"), [this] { zoomTo(std::nullopt); });
    add("exportCsv", tr("Export as &CSV…"), [this] {
        askWhereToSave(this, {tr("Export Plot"), plot_.title + ".csv", tr("Tables (*.csv)")},
                       [this](const QString& path) { attempt([&] { saveSafely(path, csvOf(plot_)); }); });
    });
    add("exportPng", tr("Export as &PNG…"), [this] {
        askWhereToSave(
            this, {tr("Export Plot"), plot_.title + ".png", tr("Pictures (*.png)")}, [this](const QString& path) {
                attempt([&] {
                    saveImage(path, painter_.paint(shown(), options_, *this, exportedSize, 2).pixmap.toImage());
                });
            });
    });
    if (!plot_.takesMeasurements) return;
    add("loadMeasurements", tr("Load &Measurements…"), [this] {
        askForFile(this, {tr("Load Measurements"), {}, tr("Tables (*.csv *.txt *.tsv *.dat);;All files (*)")},
                   [this](const QString& path) { attempt([&] { chooseMeasurement(MeasurementFile(path)); }); });
    });
    add("removeMeasurements", tr("&Remove Measurements"), [this] { forgetMeasurements(); });
}

void TimePlot::setEnlarged(bool enlarged) {
    enlarge_->setChecked(enlarged);
    const QRect workbench = parentWidget()->window()->geometry();
    // A tool window stays over the workbench, and leaves its keys working.
    setWindowFlags(enlarged ? Qt::Tool : Qt::Widget);
    if (enlarged) {
        setWindowTitle(accessibleName());
        const QSize size = (0.7 * workbench.size()).expandedTo(QSize(44, 26) * fontMetrics().height());
        QRect place({}, size.boundedTo(0.9 * screen()->availableSize()));
        place.moveCenter(screen()->availableGeometry().center());
        setGeometry(place);
    }
    show();
    parentWidget()->layout()->invalidate();
    activateWindow();
    setFocus();
}

void TimePlot::closeEvent(QCloseEvent* event) {
    if (!event->spontaneous()) return;  // the program is ending
    event->ignore();
    QTimer::singleShot(0, this, [this] { setEnlarged(false); });
}

void TimePlot::keyPressEvent(QKeyEvent* event) {
    constexpr double stepsAcross = 50;
    const QRectF& area = picture_.area;
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter || (key == Qt::Key_Escape && isWindow())) {
        setEnlarged(!isWindow());
    } else if ((key == Qt::Key_Up || key == Qt::Key_Down) && !area.isEmpty()) {
        zoomBy(key == Qt::Key_Up ? 1 : -1, hover_.value_or(area.center().x()));
    } else if ((key == Qt::Key_Left || key == Qt::Key_Right) && !area.isEmpty()) {
        const double step = (key == Qt::Key_Right ? 1 : -1) * area.width() / stepsAcross;
        hover_ = std::clamp(hover_.value_or(area.left()) + step, area.left(), area.right());
        Q_EMIT timeChosen(picture_.timeAt(*hover_));
        update();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void TimePlot::focusOutEvent(QFocusEvent* event) {
    if (!underMouse()) leaveEvent(event);
}

void TimePlot::attempt(const std::function<void()>& work) {
    const std::string failure = failureOf(work);
    if (!failure.empty()) Q_EMIT failed(toQString(failure));
}

void TimePlot::chooseMeasurement(const MeasurementFile& file) {
    const auto load = [this, file](const QString& heading) {
        attempt([&] { measurements_.push_back(file.curve(heading, plot_.unit)); });
        refresh();
    };
    if (file.headings().size() == 1) {
        load(file.headings().front());
        return;
    }
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Load Measurements"));
    dialog->setLabelText(tr("The column to lay over %1:").arg(plot_.title.toHtmlEscaped()));
    dialog->setComboBoxItems(file.headings());
    connect(dialog, &QInputDialog::textValueSelected, this, load);
    dialog->open();
}

void TimePlot::setPlot(Plot plot) {
    plot_ = std::move(plot);
    refresh();
}

void TimePlot::forgetMeasurements() {
    measurements_.clear();
    zoomTo(std::nullopt);
}

Plot TimePlot::shown() const {
    Plot plot = plot_;
    plot.curves.insert(plot.curves.end(), measurements_.begin(), measurements_.end());
    return plot;
}

void TimePlot::refreshSoon() {
    if (!due_.isActive()) due_.start(redrawMilliseconds);
}

void TimePlot::refresh() {
    isStale_ = true;
    update();
}

void TimePlot::setTimeMark(double time) {
    if (std::exchange(mark_, time) != time && !due_.isActive()) update();
}

void TimePlot::zoomTo(const std::optional<TimeSpan>& span) {
    options_.zoom = span;
    if (span) picture_.span = *span;  // for events that come before the next picture
    refresh();
}

QStringList TimePlot::readOut(double time) const {
    QStringList lines{tr("%1 s").arg(locale().toString(time, 'g', 5))};
    for (const PlotCurve& curve : shown().curves) {
        const std::optional<std::size_t> row = curve.table->rowNear(time);
        if (!row || !std::isfinite(curve.table->value(curve.column, *row))) continue;
        const QString value = locale().toString(curve.table->value(curve.column, *row), 'g', 5);
        lines << tr("%1: %2 %3").arg(curve.fullName(), value, prettyUnit(plot_.unit)).trimmed();
    }
    return lines;
}

void TimePlot::paintReadOut(QPainter& painter, double x) const {
    painter.setPen(palette().placeholderText().color());
    painter.drawLine(QLineF(x, picture_.area.top(), x, picture_.area.bottom()));
    const QString text = readOut(picture_.timeAt(x)).join('\n');
    QRectF plate = painter.boundingRect(QRectF(), Qt::AlignLeft, text).adjusted(-5, -3, 5, 3);
    const double left = x + 8 + plate.width() < width() ? x + 8 : std::max(0.0, x - 8 - plate.width());
    plate.moveTo(left, std::max(0.0, std::min(picture_.area.top(), height() - plate.height())));
    painter.setBrush(palette().window());
    painter.drawRect(plate);
    painter.setPen(palette().windowText().color());
    painter.drawText(plate.adjusted(5, 3, 0, 0), Qt::AlignLeft, text);
}

void TimePlot::paintEvent(QPaintEvent* /*event*/) {
    if (std::exchange(isStale_, false)) picture_ = painter_.paint(shown(), options_, *this, size(), devicePixelRatio());
    QPainter painter(this);
    painter.drawPixmap(0, 0, picture_.pixmap);
    const QRectF& area = picture_.area;
    const auto isWithin = [&](double x) { return x > area.left() && x <= area.right(); };
    if (const double x = picture_.placeOf(mark_); isWithin(x)) {
        painter.setPen(QColor(0xf08c00));
        painter.drawLine(QLineF(x, area.top(), x, area.bottom()));
    }
    if (hover_ && isWithin(*hover_)) paintReadOut(painter, *hover_);
}

void TimePlot::resizeEvent(QResizeEvent* /*event*/) {
    const int side = fontMetrics().height() + 6;
    more_->setGeometry(width() - side - 2, 1, side, side);
    larger_->setGeometry(more_->geometry().translated(-side, 0));
    refresh();
}

void TimePlot::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) refresh();
}

void TimePlot::wheelEvent(QWheelEvent* event) {
    event->setAccepted(event->angleDelta().y() != 0 && !picture_.area.isEmpty());
    if (event->isAccepted())
        zoomBy(event->angleDelta().y() / static_cast<double>(QWheelEvent::DefaultDeltasPerStep), event->position().x());
}

void TimePlot::zoomBy(double notches, double x) {
    const double factor = std::pow(zoomPerNotch, notches);
    const auto [from, to] = picture_.span;
    const double fixed = std::clamp(picture_.timeAt(x), from, to);
    const TimeSpan span{std::max(0.0, fixed + (from - fixed) * factor), fixed + (to - fixed) * factor};
    if (factor > 1 && span.from == 0) {
        zoomTo(std::nullopt);
    } else if (span.length() > narrowestShare * span.to && span.length() > 1e-9) {
        zoomTo(span);
    }
}

void TimePlot::mousePressEvent(QMouseEvent* event) {
    hover_ = event->position().x();
    mouseMoveEvent(event);
}

void TimePlot::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    const double before = std::exchange(hover_, x).value_or(x);
    update();
    if (picture_.area.isEmpty()) return;
    const bool isLeft = event->buttons().testFlag(Qt::LeftButton);
    if (event->buttons().testFlag(Qt::MiddleButton) || (isLeft && event->modifiers().testFlag(Qt::ShiftModifier))) {
        const double shift = std::max(picture_.timeAt(before) - picture_.timeAt(x), -picture_.span.from);
        zoomTo(TimeSpan{picture_.span.from + shift, picture_.span.to + shift});
    } else if (isLeft) {
        Q_EMIT timeChosen(picture_.timeAt(x));
    }
}

void TimePlot::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    zoomTo(std::nullopt);
}

void TimePlot::leaveEvent(QEvent* /*event*/) {
    hover_.reset();
    update();
}

}  // namespace spindrift::inline plots
