#include <QDockWidget>
#include <QPushButton>
#include <QScreen>
#include <QSet>
#include <QTabWidget>
#include <QToolBar>
#include <QVBoxLayout>

#include "ui/panels/problem_list.h"
#include "ui/panels/profiler_panel.h"
#include "ui/panels/scene_tree.h"
#include "ui/panels/steering_panel.h"
#include "ui/panels/timeline_bar.h"
#include "ui/plots/plot_strip.h"
#include "ui/plots/statistics_panel.h"
#include "ui/properties/property_panel.h"
#include "ui/viewport/viewport.h"
#include "ui/window/main_window.h"

namespace spindrift::inline window {
namespace {

/// Qt leaves a dock visible when another's tab covers it, and only moves it out of sight.
bool isBehindTab(const QWidget* widget) {
    while (widget != nullptr && qobject_cast<const QDockWidget*>(widget) == nullptr) widget = widget->parentWidget();
    return widget != nullptr && !widget->isWindow() &&
           (widget->geometry().right() < 0 || widget->geometry().bottom() < 0);
}

/// The first that takes keys and is no button, or else the panel itself.
QWidget* mainControlOf(QWidget* panel) {
    for (QWidget* control : panel->findChildren<QWidget*>()) {
        const bool takesKeys = (control->focusPolicy() & Qt::TabFocus) != 0 && !control->inherits("QAbstractButton");
        if (takesKeys && control->isVisibleTo(panel) && control->isEnabled() && control->window() == panel->window())
            return control;
    }
    return panel;
}

/// The button stands below the list, where it is in sight however long that is.
QWidget* withAdviceButton(ProblemList* problems, Document& document, const LiveRun& run) {
    auto* panel = new QWidget;
    auto* button = new QPushButton(MainWindow::tr("Switch to the Defaults"), panel);
    button->setObjectName("followAdvice");
    button->hide();
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(problems, 1);
    column->addWidget(button);
    QObject::connect(&run, &LiveRun::reviewed, button,
                     [button, &run] { button->setVisible(!run.review()->assessment.advice.empty()); });
    QObject::connect(button, &QPushButton::clicked, &document, [button, &document] {
        document.edit(button->text(), [](Scene& scene) { scene.engine->followAdvice(scene); });
    });
    return panel;
}

}  // namespace

bool MainWindow::focusNextPrevChild(bool next) {
    QSet<const QWidget*> passed;
    while (QMainWindow::focusNextPrevChild(next)) {
        if (!isBehindTab(focusWidget()) || passed.contains(focusWidget())) return true;
        passed.insert(focusWidget());
    }
    return false;
}

void MainWindow::focusPanel(int step) {
    QList<QWidget*> panels{centralWidget()};
    for (QDockWidget* dock : docks_) {
        if (!dock->isHidden()) panels << dock;
    }
    const auto hasFocus = [](const QWidget* panel) { return panel->isAncestorOf(QApplication::focusWidget()); };
    const qsizetype present = std::ranges::find_if(panels, hasFocus) - panels.begin();
    auto* dock = qobject_cast<QDockWidget*>(panels.at((present + panels.size() + step) % panels.size()));
    if (dock != nullptr) dock->raise();
    QWidget* target = dock != nullptr ? mainControlOf(dock->widget()) : viewport_;
    target->activateWindow();
    target->setFocus(Qt::TabFocusReason);
}

void MainWindow::fitToScreen() {
    const QRect room = screen()->availableGeometry().adjusted(2, 30, -2, -2);  // less the window's frame
    if (isMaximized() || isFullScreen() || screen()->availableGeometry().contains(geometry())) return;
    QRect fitted(geometry().topLeft(), size().boundedTo(room.size()));
    fitted.moveLeft(std::clamp(fitted.left(), room.left(), room.right() + 1 - fitted.width()));
    fitted.moveTop(std::clamp(fitted.top(), room.top(), room.bottom() + 1 - fitted.height()));
    setGeometry(fitted);
}

void MainWindow::addCenter() {
    auto* center = new QWidget(this);
    auto* column = new QVBoxLayout(center);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(notice_);
    column->addWidget(viewport_, 1);
    column->addWidget(resetNotice_);
    column->addWidget(new TimelineBar(run_, {action("reset"), action("stepBack"), action("play"), action("step")}));
    setCentralWidget(center);
}

QDockWidget* MainWindow::addDock(const char* name, const QString& title, QWidget* content) {
    QDockWidget* dock = docks_.emplace_back(new QDockWidget(title, this));
    dock->setObjectName(name);
    dock->setWidget(content);
    if (content->accessibleName().isEmpty()) content->setAccessibleName(title);
    // Later, when the docks are in their new places.
    const auto rescueFocus = [this, dock](bool isVisible) {
        if (!isVisible && dock->isAncestorOf(focusWidget()) && isBehindTab(dock)) viewport_->setFocus();
    };
    connect(dock, &QDockWidget::visibilityChanged, this, rescueFocus, Qt::QueuedConnection);
    return dock;
}

void MainWindow::reveal(const char* name) {
    auto* dock = findChild<QDockWidget*>(name);
    dock->show();
    dock->raise();
}

void MainWindow::addEditingDocks() {
    tree_ = new SceneTree(document_, run_, {action("add"), action("duplicate"), action("rename"), action("delete")});
    addDock("sceneDock", tr("Scene"), tree_);
    auto* problems = new ProblemList(run_);
    addDock("problemsDock", tr("Problems"), withAdviceButton(problems, document_, run_));
    addDock("steerDock", tr("Steer"), new SteeringPanel(run_, viewport_->brush(), action("levelGravity")));
    auto* properties = new PropertyPanel(document_, std::nullopt);
    QDockWidget* propertiesDock = addDock("propertiesDock", tr("Properties"), properties);
    auto* view = new PropertyPanel(document_, "view");
    addDock("viewDock", tr("View"), view);

    for (PropertyPanel* panel : {properties, view})
        connect(panel, &PropertyPanel::refused, this, &MainWindow::showError);
    connect(&document_, &Document::selectionChanged, propertiesDock,
            [this, propertiesDock, last = std::string()]() mutable {
                const bool isAnother = std::exchange(last, document_.selection()) != document_.selection();
                if (isAnother && !viewport_->isHandlingInput()) propertiesDock->raise();
            });
    connect(problems, &ProblemList::chosen, this, [this, properties, view](const std::string& key) {
        const std::string owner = document_.toolkit().ownerOf(document_.scene(), key);
        const bool isOfView = owner == "view";
        if (!isOfView) document_.select(owner);
        reveal(isOfView ? "viewDock" : "propertiesDock");
        (isOfView ? view : properties)->goTo(key);
    });
}

void MainWindow::addResultDocks() {
    const auto addPlots = [this](const char* name, const QString& title, PlotStrip::Source source,
                                 const QString& whenEmpty) {
        auto* strip = new PlotStrip(log_, source, whenEmpty, this);
        connect(strip, &PlotStrip::failed, this, &MainWindow::showError);
        connect(strip, &PlotStrip::timeChosen, this, [this](double time) {
            if (!run_.timeline().empty()) run_.seek(run_.timeline().nearest(time));
        });
        connect(&run_, &LiveRun::moved, strip, [this, strip] {
            // At the newest frame the curves' own ends mark the time.
            const bool isEarlier = run_.frame() && run_.position() < run_.timeline().last();
            strip->setTimeMark(isEarlier ? run_.frame()->time : 0);
        });
        connect(&document_, &Document::opened, strip, &PlotStrip::forgetPlots);
        addDock(name, title, strip);
    };
    addPlots("convergenceDock", tr("Convergence"), &RunLog::convergencePlots, {});
    addPlots("energyDock", tr("Energy"), &RunLog::energyPlots, {});
    addPlots("probesDock", tr("Probes"), &RunLog::probePlots,
             tr("This run has no probes. Add › Probes puts one in the scene."));
    auto* statistics = new StatisticsPanel(log_, this);
    const auto followScene = [this, statistics] {
        statistics->setAverageFrom(document_.scene().averageFrom.value_or(0));
    };
    for (const auto signal : {&Document::changed, &Document::opened})
        connect(&document_, signal, statistics, followScene);
    followScene();
    addDock("statisticsDock", tr("Statistics"), statistics);
    auto* profiler = new ProfilerPanel(run_);
    connect(viewport_, &Viewport::drawn, profiler, &ProfilerPanel::addDrawing);
    addDock("profilerDock", tr("Profiler"), profiler);

    // The probes come to the front when a run has more of them than the last, and give way when none are left.
    connect(&run_, &LiveRun::restarted, this, [this, known = std::size_t{0}]() mutable {
        if (!run_.scene()) return;
        const std::size_t before = std::exchange(known, run_.scene()->probes.size());
        if (known > before) findChild<QDockWidget*>("probesDock")->raise();
        if (known == 0 && before > 0) findChild<QDockWidget*>("convergenceDock")->raise();
    });
}

void MainWindow::resetLayout() {
    setDockOptions(AnimatedDocks | AllowTabbedDocks | AllowNestedDocks);
    setTabPosition(Qt::RightDockWidgetArea, QTabWidget::North);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    const auto place = [this](Qt::DockWidgetArea area, std::initializer_list<const char*> names, bool asTabs) {
        QList<QDockWidget*> docks;
        for (const char* name : names) {
            QDockWidget* dock = docks.emplace_back(findChild<QDockWidget*>(name));
            dock->setFloating(false);
            addDockWidget(area, dock);
            if (asTabs && docks.size() > 1) tabifyDockWidget(docks.front(), dock);
            dock->show();
        }
        docks.front()->raise();
        return docks;
    };
    const auto left = place(Qt::LeftDockWidgetArea, {"sceneDock", "problemsDock", "steerDock"}, false);
    const auto right = place(Qt::RightDockWidgetArea, {"propertiesDock", "viewDock"}, true);
    const auto bottom = place(Qt::BottomDockWidgetArea,
                              {"convergenceDock", "energyDock", "probesDock", "statisticsDock", "profilerDock"}, true);
    const int line = fontMetrics().height();
    resizeDocks({left.front(), right.front()}, {15 * line, 21 * line}, Qt::Horizontal);
    resizeDocks(left, {height() - 25 * line, 11 * line, 8 * line}, Qt::Vertical);
    resizeDocks({bottom.front()}, {std::max(11 * line, height() / 4)}, Qt::Vertical);
    findChild<QToolBar*>()->show();
}

}  // namespace spindrift::inline window
