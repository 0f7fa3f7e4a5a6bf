#include "ui/window/main_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QCloseEvent>
#include <QDir>
#include <QDockWidget>
#include <QLabel>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>

#include "ui/text/units.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/focus_ring.h"
#include "ui/widgets/theme.h"
#include "ui/window/commands.h"
#include "ui/window/converge_dialog.h"
#include "ui/window/export_dialog.h"

namespace spindrift::inline window {
namespace {

constexpr int newsMilliseconds = 8000;

QString droppedFile(const QMimeData& data) {
    return data.urls().empty() ? QString() : data.urls().front().toLocalFile();
}

QString deviceText(const std::optional<GpuIdentity>& gpu) {
    if (!gpu) return MainWindow::tr("CPU");
    return (gpu->isSoftware ? MainWindow::tr("Software renderer: %1") : MainWindow::tr("GPU: %1"))
        .arg(toQString(gpu->name));
}

}  // namespace

MainWindow::MainWindow(Scene scene, const QString& source, WindowOptions options)
    : options_(std::move(options)),
      preferences_(options_.settingsFolder),
      document_(std::move(scene), source),
      run_(document_, options_.threads),
      files_(document_, run_, preferences_, options_.settingsFolder + "/recovery", this),
      viewport_(new Viewport(document_, run_, options_.threads, this)),
      notice_(named<NoticeBar>("notice", this)),
      resetNotice_(named<NoticeBar>("resetNotice", this)),
      stepStatus_(named<QLabel>("stepStatus", this)) {
    applyTheme(preferences_.theme());
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    statusBar()->addPermanentWidget(stepStatus_);
    run_.setBudget(1e6 * preferences_.timelineBudget());
    run_.setUsesGpu(options_.usesGpu);
    log_.restart(std::nullopt);
    addFileMenu();
    addEditMenu();
    addAddMenu();
    addSimulationMenu();
    addToolsMenu();
    addViewMenu();
    addTools();
    addCenter();
    addEditingDocks();
    addResultDocks();
    addWindowMenu();
    addHelpMenu();
    connectRun();
    connect(&document_, &Document::changed, this, &MainWindow::fitCommandsToScene);
    fitCommandsToScene();

    if (!restoreGeometry(preferences_.geometry())) resize(1480, 920);
    fitToScreen();
    resetLayout();
    restoreState(preferences_.layout());
    showTitle();
    showFocusRings(*this);
    viewport_->setFocus();
    QTimer::singleShot(0, &files_, &FileCommands::offerRecovery);
}

MainWindow::~MainWindow() {
    // The widgets use the members, and Qt would delete them after those are gone.
    for (QObject* part : std::initializer_list<QObject*>{&document_, &document_.history(), &run_, &log_, &files_})
        part->disconnect();
    for (QWidget* child : findChildren<QWidget*>()) child->blockSignals(true);
    hide();
    while (auto* dialog = findChild<QDialog*>(QString(), Qt::FindDirectChildrenOnly)) delete dialog;
    qDeleteAll(docks_);
    delete centralWidget();
}

QAction* MainWindow::action(const char* name) const {
    return findChild<QAction*>(name);
}

void MainWindow::connectRun() {
    connect(&files_, &FileCommands::failed, this, &MainWindow::showError);
    connect(&files_, &FileCommands::told, this, [this](const QString& news) {
        notice_->hide();
        statusBar()->showMessage(news, newsMilliseconds);
    });
    connect(&document_, &Document::refused, this, &MainWindow::showError);
    connect(viewport_, &Viewport::failed, this, &MainWindow::showError);
    for (const auto signal : {&Document::changed, &Document::saved})
        connect(&document_, signal, this, &MainWindow::showTitle);
    connect(&document_.history(), &QUndoStack::cleanChanged, this, &MainWindow::showTitle);
    connect(&document_, &Document::changed, notice_, &QWidget::hide);
    connect(&document_, &Document::opened, &log_, &RunLog::forgetEarlierRuns);

    connect(&run_, &LiveRun::failed, this, &MainWindow::showError);
    connect(&run_, &LiveRun::restarted, this, [this] {
        log_.restart(run_.scene(), run_.usesGpu());
        notice_->hide();
        resetNotice_->hide();
        stepStatus_->clear();
        shownWarnings_ = 0;
    });
    connect(&run_, &LiveRun::reviewed, this, [this] {
        const QString advice = tr("The scene has changed in ways that need a reset. Until then, the old one runs.");
        run_.needsReset() ? resetNotice_->showAdvice(advice, action("reset")) : resetNotice_->hide();
    });
    connect(&run_, &LiveRun::advanced, this, [this](const Progress& progress) {
        if (progress.steps.empty() || !run_.scene()) return;
        log_.add(progress.steps, run_.scene()->engine->densityErrorLimit(*run_.scene()));
        if (!progress.state) return;
        const std::vector<std::string>& warnings = progress.totals.warnings;
        if (!run_.scene()->can().hasLiquidParticles && std::exchange(shownWarnings_, warnings.size()) < warnings.size())
            showError(toQString(warnings.front()));
        stepStatus_->setText(tr("Step %1 · dt %2 ms · %3")
                                 .arg(formatCount(locale(), progress.totals.steps),
                                      locale().toString(1000 * progress.steps.back().dt, 'g', 3),
                                      deviceText(progress.totals.gpu)));
    });
    connect(&run_, &LiveRun::reachedEnd, this, [this] {
        statusBar()->showMessage(tr("The scene has reached its duration. Play goes on; Reset starts again."),
                                 newsMilliseconds);
    });
}

void MainWindow::showError(const QString& cause) {
    // A message that starts with a file's name keeps its letter case.
    notice_->showError(cause.section(' ', 0, 0).contains('.') ? cause : asSentence(cause));
}

void MainWindow::showTitle() {
    setWindowTitle(document_.title().replace("[*]", "[*][*]") + "[*]");
    setWindowModified(document_.isModified());
}

void MainWindow::whenReviewed(const std::function<void()>& then) {
    if (run_.review() && !run_.isReviewing()) {
        then();
        return;
    }
    connect(&run_, &LiveRun::reviewed, this, [this, then] { whenReviewed(then); }, Qt::SingleShotConnection);
}

void MainWindow::saveScreenshot() {
    const QImage picture = viewport_->picture();
    if (picture.isNull()) {
        showError(tr("There is no picture to save."));
        return;
    }
    askWhereToSave(this, {tr("Save Screenshot"), files_.suggestedPath("png"), tr("Pictures (*.png)")},
                   [this, picture](const QString& path) {
                       if (files_.attempt([&] { saveImage(path, picture); }))
                           Q_EMIT files_.told(tr("Saved %1").arg(path));
                   });
}

void MainWindow::showVideoFrame() {
    viewport_->rig().showFrameOf(action("videoFrame")->isChecked() ? std::optional(options_.video.size) : std::nullopt);
}

void MainWindow::exportVideo() {
    run_.setPlaying(false);
    const ExportSources sources = exportSourcesOf(document_, run_);
    if (!sources.fresh && !sources.recorded) {
        showError(tr("There is nothing to export until the scene can run. Problems lists what it needs."));
        return;
    }
    const QString file =
        QDir(options_.videoFolder)
            .absoluteFilePath(
                QFileInfo(files_.suggestedPath(document_.scene().view.background.isTransparent() ? "mov" : "mp4"))
                    .fileName());
    auto* dialog = new ExportDialog(sources, options_.video, file, options_.threads, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::finished, this, [this, dialog] {
        options_.video = dialog->job().settings;
        showVideoFrame();
        options_.videoFolder = QFileInfo(dialog->job().file).absolutePath();
    });
    dialog->open();
}

void MainWindow::studyConvergence() {
    if (!run_.review()->runnable()) {
        showError(tr("There is nothing to compare until the scene can run. Problems lists what it needs."));
        return;
    }
    const Scene& scene = run_.review()->scene;
    if (const std::string refusal = failureOf([&] { checkHasSomethingToCompare(scene); }); !refusal.empty()) {
        showError(toQString(refusal));
        return;
    }
    run_.setPlaying(false);
    auto* dialog = new ConvergeDialog(scene, run_.usesGpu(), options_.threads, files_.suggestedPath("csv"), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    finishTyping();
    if (document_.isModified() && !mayClose_) {
        event->ignore();
        files_.whenSafe([this] {
            mayClose_ = true;
            close();
        });
        return;
    }
    files_.abandon();
    preferences_.setWindow(saveGeometry(), saveState());
    run_.setPlaying(false);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(*event->mimeData()).isEmpty()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    files_.take(droppedFile(*event->mimeData()));
}

bool MainWindow::event(QEvent* event) {
    // Space plays and pauses, but on a button that has the focus it must press that.
    if (event->type() == QEvent::ShortcutOverride && dynamic_cast<QKeyEvent&>(*event).key() == Qt::Key_Space &&
        qobject_cast<QAbstractButton*>(QApplication::focusWidget()) != nullptr) {
        event->accept();
        return true;
    }
    return QMainWindow::event(event);
}

}  // namespace spindrift::inline window
