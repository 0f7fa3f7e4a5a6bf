#include "tests/support/workbench.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QPushButton>
#include <QStandardPaths>
#include <QTabBar>
#include <QTreeWidget>

#include "ui/widgets/notice_bar.h"

namespace spindrift::test {
namespace {

constexpr int patience = 60'000;  // ms

void require(bool holds, const QString& what) {
    if (!holds) qFatal("waited in vain for %s", qPrintable(what));
}

/// The actions that lead from a menu to the one with this name, the last first.
QList<QAction*> wayTo(const QString& name, const QWidget& menu) {
    for (QAction* action : menu.actions()) {
        if (action->objectName() == name) return {action};
        QList<QAction*> way = action->menu() != nullptr ? wayTo(name, *action->menu()) : QList<QAction*>();
        if (!way.empty()) return way << action;
    }
    return {};
}

void retype(QLineEdit* field, const QString& text) {
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(field, Qt::Key_Backspace);
    QTest::keyClicks(field, text);
}

}  // namespace

bool until(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, patience);
}

void drag(QWidget* widget, const QPointF& from, const QPointF& by, Qt::MouseButton button,
          Qt::KeyboardModifiers modifiers) {
    QTest::mousePress(widget, button, modifiers, from.toPoint());
    for (const double share : {0.5, 1.0}) {
        const QPointF at = from.toPoint() + share * by;
        QMouseEvent move(QEvent::MouseMove, at, widget->mapToGlobal(at), Qt::NoButton, button, modifiers);
        QApplication::sendEvent(widget, &move);
    }
    QTest::mouseRelease(widget, button, modifiers, (from + by).toPoint());
}

void turnWheel(QWidget* widget, const QPointF& at, int notches) {
    QWheelEvent wheel(at, widget->mapToGlobal(at), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(widget, &wheel);
}

void prepareWindows() {
    QLocale::setDefault(QLocale::English);
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    QStandardPaths::setTestModeEnabled(true);
    QSurfaceFormat::setDefaultFormat(Viewport::surfaceFormat());
}

Workbench::Workbench(const Scene& scene, const QString& settings)
    : window_(scene, {}, {2, {{160, 90}, 10}, folder_.path(), settings.isEmpty() ? path("settings") : settings}) {
    QObject::connect(&run(), &LiveRun::advanced, [this](const Progress& progress) { steps_ = progress.totals.steps; });
    window_.resize(1200, 700);
    window_.show();
    require(QTest::qWaitForWindowExposed(&window_, patience), "the window");
    window_.activateWindow();
    settle();
}

QWidget* Workbench::widgetNamed(const QString& name) const {
    QWidget* found = nullptr;
    const auto look = [&] {
        for (QWidget* widget : window_.findChildren<QWidget*>(name)) {
            if (found == nullptr || widget->isVisible()) found = widget;
        }
        return found != nullptr;
    };
    require(until(look), name);
    return found;
}

QString Workbench::notice(const char* name) const {
    return find<NoticeBar>(name)->text();
}

void Workbench::settle() {
    QApplication::processEvents();
    require(until([&] { return run().review() && !run().isReviewing() && (!run().scene() || run().frame()); }),
            "the review");
}

void Workbench::command(const QString& name) {
    QList<QAction*> way = wayTo(name, *window_.menuBar());
    require(!way.empty() && way.front()->isEnabled(), name);
    // A click on a title closes its menu if Qt thinks that the pointer has opened it, so only the entry gets one.
    window_.menuBar()->setActiveAction(nullptr);
    window_.menuBar()->setActiveAction(way.back());
    while (way.size() > 1) {
        QMenu* menu = way.takeLast()->menu();
        require(until([&] { return menu->isVisible(); }), menu->title());
        way.size() > 1 ? menu->setActiveAction(way.back())
                       : QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(way.back()).center());
    }
}

void Workbench::press(const QString& button) const {
    auto* found = find<QPushButton>(button);
    require(until([&] { return found->isEnabled() && found->isVisible(); }), button);
    QTest::mouseClick(found, Qt::LeftButton);
    QApplication::processEvents();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void Workbench::type(const QString& editor, const QString& text, int field) const {
    auto* line = field == 0 ? find<QLineEdit>(editor) : widgetNamed(editor)->findChildren<QLineEdit*>().at(field);
    retype(line, text);
    QTest::keyClick(line, line->window() == &window_ ? Qt::Key_Return : Qt::Key_Tab);
}

void Workbench::choose(const QString& box, const QString& text) const {
    const int wanted = find<QComboBox>(box)->findText(text, Qt::MatchContains);
    require(wanted >= 0, text);
    const int steps = wanted - find<QComboBox>(box)->currentIndex();
    // A step may rebuild the panel, and the box with it.
    for (int left = std::abs(steps); left > 0; --left)
        QTest::keyClick(find<QComboBox>(box), steps > 0 ? Qt::Key_Down : Qt::Key_Up);
}

void Workbench::chooseFile(const QString& path) const {
    auto* field = find<QLineEdit>("fileNameEdit");
    const QPointer<QWidget> dialog = field->window();
    field->setCompleter(nullptr);  // its list would take the keys
    require(QTest::qWaitForWindowExposed(dialog, patience), "the file dialog");
    dialog->activateWindow();
    require(until([&] { return field->hasFocus(); }), "the file dialog's focus");
    field->selectAll();
    field->insert(path);  // as if pasted, since the dialog selects folders while a path is typed
    QTest::keyClick(field, Qt::Key_Return);
    require(until([&] { return dialog == nullptr; }), "the file dialog to close");
    QApplication::processEvents();
}

void Workbench::select(const QString& label) const {
    auto* tree = find<QTreeWidget>("tree");
    const QList<QTreeWidgetItem*> items = tree->findItems(label, Qt::MatchExactly | Qt::MatchRecursive);
    require(!items.empty(), label);
    tree->scrollToItem(items.front());
    QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualItemRect(items.front()).center());
}

void Workbench::showDock(const QString& title) const {
    for (QTabBar* bar : window_.findChildren<QTabBar*>()) {
        for (int tab = 0; tab < bar->count(); ++tab) {
            if (bar->isVisible() && bar->tabText(tab) == title)
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
        }
    }
    QApplication::processEvents();
}

void Workbench::dropFile(const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter(window_.rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(window_.rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window_, &enter);
    QApplication::sendEvent(&window_, &drop);
}

void Workbench::playUntil(double time) {
    if (!run().playing()) command("play");
    require(until([&] { return this->time() >= time - 1e-9; }), "the run");
    run().setPlaying(false);
    require(until([&] { return !run().isStepping(); }), "the frame that was being made");
}

Scene starterScene(std::string_view name) {
    for (const Toolkit& toolkit : toolkits()) {
        for (const Starter& starter : toolkit.starters()) {
            if (starter.name == name) return starter.scene;
        }
    }
    qFatal("no such starter");
}

}  // namespace spindrift::test
