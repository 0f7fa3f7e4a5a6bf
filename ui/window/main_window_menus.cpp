#include <QActionGroup>
#include <QApplication>
#include <QDockWidget>
#include <QInputDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QToolBar>
#include <QToolButton>

#include "ui/text/units.h"
#include "ui/widgets/theme.h"
#include "ui/window/commands.h"
#include "ui/window/gallery_dialog.h"
#include "ui/window/main_window.h"
#include "ui/window/shortcuts_dialog.h"

namespace spindrift::inline window {
namespace {

void fillRecentMenu(QMenu* menu, Preferences& preferences, FileCommands& files) {
    menu->clear();
    for (const QString& path : preferences.recentFiles())
        menu->addAction(QString(path).replace('&', "&&"), &files, [&files, path] { files.open(path); });
    const bool hasFiles = !menu->isEmpty();
    menu->addSeparator();
    menu->addAction(MainWindow::tr("&Clear List"), &files, [&preferences] { preferences.clearRecentFiles(); })
        ->setEnabled(hasFiles);
}

}  // namespace

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    QMenu* flat = nullptr;
    for (const Toolkit& toolkit : toolkits()) {
        for (const Starter& starter : toolkit.starters()) {
            const QKeySequence keys = menu->isEmpty() ? QKeySequence::New : QKeySequence();
            if (starter.scene.isFlat() && flat == nullptr) flat = menu->addMenu(tr("New &2D"));
            const auto start = [this, scene = starter.scene] { files_.newScene(scene); };
            addCommand(starter.scene.isFlat() ? flat : menu, {starter.name, starter.text, keys, start, starter.help});
        }
    }
    addCommand(menu, {"open", tr("&Open…"), QKeySequence::Open, [this] { files_.chooseAndOpen(); },
                      tr("Open a scene file"), Symbol::Open});
    addCommand(menu, {"openRun",
                      tr("Open R&un…"),
                      {},
                      [this] { files_.chooseAndOpenRun(); },
                      tr("Look at a run's folder again, with its plots")});
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(recent, preferences_, files_); });
    addCommand(menu, {"gallery", tr("&Gallery…"), tr("Ctrl+G"), [this] { files_.chooseFromGallery(); },
                      tr("Choose a built-in scene by its picture"), Symbol::Gallery});
    QMenu* scenes = menu->addMenu(tr("&Built-in Scenes"));
    for (const Shelf& shelf : galleryShelves()) {
        QMenu* ofEngine = scenes->addMenu(shelf.title);
        for (const BuiltInScene& scene : shelf.scenes) {
            const QString name = toQString(scene.name);
            const auto open = [this, name] { files_.open(name); };
            addCommand(ofEngine,
                       {"scene." + name, translated(scene.title()), {}, open, translated(scene.description())});
        }
    }
    menu->addSeparator();
    addCommand(menu, {"save", tr("&Save"), QKeySequence::Save, [this] { files_.save(); },
                      tr("Save the scene with its camera"), Symbol::Save});
    addCommand(menu, {"saveAs", tr("Save &As…"), tr("Ctrl+Shift+S"), [this] { files_.chooseAndSave(); }});
    menu->addSeparator();
    addCommand(menu, {"importMesh", tr("&Import Mesh…"), tr("Ctrl+I"), [this] { files_.chooseAndImport(); },
                      tr("Add a mesh, a STEP part or terrain from a file")});
    addCommand(menu, {"screenshot", tr("Save Screensho&t…"), Qt::Key_F12, [this] { saveScreenshot(); },
                      tr("Save the viewport as a picture"), Symbol::Screenshot});
    addCommand(menu,
               {"exportVideo", tr("&Export Video…"), tr("Ctrl+E"), [this] { whenReviewed([this] { exportVideo(); }); },
                tr("Make a video of the scene or of the timeline"), Symbol::Video});
    menu->addSeparator();
    addCommand(menu, {"quit", tr("&Quit"), tr("Ctrl+Q"), [this] { close(); }});
}

void MainWindow::addEditMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    QUndoStack* history = &document_.history();
    QAction* undo =
        addCommand(menu, {"undo", tr("&Undo"), QKeySequence::Undo, [history] { history->undo(); }, {}, Symbol::Undo});
    QAction* redo =
        addCommand(menu, {"redo", tr("&Redo"), QKeySequence::Redo, [history] { history->redo(); }, {}, Symbol::Redo});
    redo->setShortcuts({QKeySequence(tr("Ctrl+Shift+Z")), QKeySequence(tr("Ctrl+Y"))});
    menu->addSeparator();
    const QList<QAction*> forObjects{addCommand(menu, {"duplicate",
                                                       tr("Du&plicate"),
                                                       tr("Ctrl+D"),
                                                       [this] { document_.duplicateSelected(); },
                                                       {},
                                                       Symbol::Duplicate}),
                                     addCommand(menu, {"rename", tr("Re&name"), Qt::Key_F2,
                                                       [this] {
                                                           reveal("sceneDock");
                                                           tree_->renameSelected();
                                                       }}),
                                     addCommand(menu, {"delete",
                                                       tr("&Delete"),
                                                       QKeySequence::Delete,
                                                       [this] { document_.removeSelected(); },
                                                       {},
                                                       Symbol::Delete})};
    const auto refresh = [=, this] {
        undo->setEnabled(history->canUndo());
        undo->setText(tr("&Undo %1").arg(history->undoText().replace('&', "&&")).trimmed());
        redo->setEnabled(history->canRedo());
        redo->setText(tr("&Redo %1").arg(history->redoText().replace('&', "&&")).trimmed());
        for (QAction* command : forObjects) command->setEnabled(document_.selectedObject().has_value());
    };
    connect(history, &QUndoStack::indexChanged, this, refresh);
    connect(&document_, &Document::selectionChanged, this, refresh);
    refresh();
}

void MainWindow::addAddMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Add"));
    auto* button = new QAction(iconOf(Symbol::Add), tr("Add"), this);
    button->setObjectName("add");
    button->setToolTip(tr("Add an object to the scene"));
    button->setMenu(new QMenu(this));
    connect(&document_, &Document::opened, menu, [this, menu] { fillAddMenu(menu); });
    fillAddMenu(menu);
}

void MainWindow::fillAddMenu(QMenu* menu) {
    qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu->clear();
    for (const auto& kind : document_.toolkit().kinds) {
        QMenu* recipes = menu->addMenu(kind->title());
        for (const Recipe& recipe : kind->recipes()) {
            const auto add = [this, into = kind.get(), recipe, toolkit = &document_.toolkit()] {
                if (&document_.toolkit() != toolkit) return;  // another scene has been opened meanwhile
                document_.add(*into, [&](Scene& scene) { recipe.add(scene, roomOf(run_)); });
                viewport_->setFocus();  // so that the next key is not typed into a field
            };
            addCommand(recipes, {"add." + toQString(kind->list()) + '.' + recipe.name, recipe.text, {}, [this, add] {
                                     whenReviewed(add);
                                 }});
        }
    }
    if (!document_.scene().isFlat()) {
        menu->addSeparator();
        menu->addAction(tr("Mesh from a File…"), &files_, &FileCommands::chooseAndImport);
        menu->addAction(tr("Fluid from a File of Particles…"), &files_, &FileCommands::chooseAndImportParticles);
    }
    action("add")->menu()->addActions(menu->actions());
}

void MainWindow::addSimulationMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Simulation"));
    QAction* play = addCommand(menu, {"play", tr("&Play"), Qt::Key_Space, [this] { run_.setPlaying(!run_.playing()); },
                                      tr("Play or pause"), Symbol::Play});
    connect(&run_, &LiveRun::playingChanged, play, [play](bool playing) {
        play->setText(playing ? tr("&Pause") : tr("&Play"));
        play->setIconText(playing ? tr("Pause") : tr("Play"));
        play->setIcon(iconOf(playing ? Symbol::Pause : Symbol::Play));
    });
    addCommand(menu, {"step", tr("&Step"), Qt::Key_Period, [this] { run_.stepForward(); },
                      tr("Go to the next frame, or at the end take one time step"), Symbol::Step});
    addCommand(menu, {"stepBack", tr("Step &Back"), Qt::Key_Comma, [this] { run_.stepBack(); },
                      tr("Go to the frame before"), Symbol::StepBack});
    const auto replay = [this] {
        run_.seek(run_.timeline().first());
        run_.setPlaying(true);
    };
    addCommand(menu,
               {"replay", tr("Repla&y"), tr("Shift+Space"), replay, tr("Play the timeline from its first frame")});
    addCommand(menu, {"reset", tr("&Reset"), tr("Ctrl+R"), [this] { run_.reset(); },
                      tr("Start the scene again, with all its changes"), Symbol::Reset});
    menu->addSeparator();
    addCommand(menu, {"drop", tr("&Drop a Ball"), Qt::Key_B, [this] { run_.drop(); },
                      tr("Drop a ball of fluid in the middle")});
    addCommand(menu, {"levelGravity", tr("Reset &Gravity"), Qt::Key_G, [this] { run_.steer({}); },
                      tr("Go back to the scene's own gravity")});
    menu->addSeparator();
    addCommand(menu, {"converge",
                      tr("Is It &Converged?…"),
                      {},
                      [this] { whenReviewed([this] { studyConvergence(); }); },
                      tr("Run the scene at three resolutions, and give each probe an error bar")});
    menu->addSeparator();
    QAction* compare = addCommand(menu, {"compare",
                                         tr("Plot Ear&lier Runs Too"),
                                         {},
                                         [this] { log_.showEarlierRuns(action("compare")->isChecked()); },
                                         tr("After a reset, keep the curves from before, named by what differs")});
    compare->setCheckable(true);
    compare->setChecked(true);
    addCommand(menu, {"forgetRuns", tr("&Forget Earlier Runs"), {}, [this] { log_.forgetEarlierRuns(); }});
    addCommand(menu, {"timelineBudget", tr("Timeline &Memory…"), {}, [this] { chooseTimelineBudget(); }});
    addDeviceMenu(menu);
}

void MainWindow::addDeviceMenu(QMenu* parent) {
    QMenu* menu = parent->addMenu(tr("De&vice"));
    auto* group = new QActionGroup(this);
    const auto addDevice = [&](const char* name, const QString& text, bool isGpu, const QString& help) {
        QAction* choice = addCommand(menu, {name, text, {}, [this, isGpu] { run_.setUsesGpu(isGpu); }, help});
        group->addAction(choice)->setCheckable(true);
        const auto follow = [=, this] { choice->setChecked(isGpu == run_.usesGpu()); };
        connect(&run_, &LiveRun::restarted, choice, follow);
        follow();
    };
    addDevice("cpuDevice", tr("&CPU"), false, tr("Start again, and simulate on the processor"));
    addDevice("gpuDevice", tr("&GPU"), true, tr("Start again, and simulate on the graphics card"));
}

void MainWindow::chooseTimelineBudget() {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Timeline Memory"));
    dialog->setLabelText(tr("The most memory for frames, in MB.\nWhen it is full, the oldest frames go."));
    dialog->setIntRange(1, Preferences::largestTimelineBudget());
    dialog->setIntStep(100);
    dialog->setIntValue(preferences_.timelineBudget());
    connect(dialog, &QInputDialog::intValueSelected, this, [this](int megabytes) {
        preferences_.setTimelineBudget(megabytes);
        run_.setBudget(1e6 * megabytes);
    });
    dialog->open();
}

void MainWindow::addToolsMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Tools"));
    auto* group = new QActionGroup(this);
    group->setObjectName("tools");
    for (std::size_t index = 0; const ToolEntry& entry : viewport_->tools()) {
        const auto choose = [this, index] {
            viewport_->chooseTool(index);
            viewport_->setFocus();
        };
        QAction* tool = addCommand(menu, {entry.name, entry.text, {}, choose, entry.help, entry.symbol});
        ++index;
        group->addAction(tool)->setCheckable(true);
    }
    group->actions().front()->setChecked(true);
}

void MainWindow::fitCommandsToScene() {
    const Scene& scene = document_.scene();
    const QString keys = "1234567890-=";
    const QList<QAction*> tools = findChild<QActionGroup*>("tools")->actions();
    for (int index = 0, shown = 0; const ToolEntry& entry : viewport_->tools()) {
        QAction* tool = tools.at(index++);
        const bool suits = entry.suits(scene);
        if (!suits && tool->isChecked()) {
            tools.front()->setChecked(true);
            viewport_->chooseTool(0);
        }
        tool->setVisible(suits);
        setKeys(tool, suits ? keys.mid(shown++, 1) : QString());
    }
    for (const char* name : {"importMesh", "frontView", "sideView", "topView", "addCameraKey", "videoFrame"})
        action(name)->setEnabled(!scene.isFlat());
    for (const char* name : {"removeCameraKey", "followCameraKeys"})
        action(name)->setEnabled(!scene.view.camera.keys.empty());
    action("drop")->setEnabled(scene.can().hasLiquidParticles);
    action("gpuDevice")->setEnabled(scene.can().runsOnGpu);
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    addCommand(menu, {"frameAll", tr("Frame &All"), Qt::Key_Home, [this] { viewport_->frameAll(); },
                      tr("Show the whole scene"), Symbol::FrameAll});
    const auto addSide = [&](const char* name, const QString& text, const QString& keys, const Vec3d& side) {
        addCommand(menu, {name, text, keys, [this, side] { viewport_->rig().lookFrom(side); }});
    };
    addSide("frontView", tr("&Front"), tr("Ctrl+1"), {0, 0, 1});
    addSide("sideView", tr("&Side"), tr("Ctrl+2"), {1, 0, 0});
    addSide("topView", tr("&Top"), tr("Ctrl+3"), {0, 1, 0});
    const auto automatic = [this] { viewport_->rig().move({}); };
    addCommand(menu, {"automaticView", tr("A&utomatic Camera"), tr("Ctrl+0"), automatic,
                      tr("Let the camera follow the scene's size")});
    menu->addSeparator();
    addCameraCommands(menu);
    menu->addSeparator();
    addCommand(menu, {"look", tr("&Look and Colours"), tr("Ctrl+L"), [this] { reveal("viewDock"); },
                      tr("Show the View panel")});
    QMenu* themes = menu->addMenu(tr("T&heme"));
    auto* group = new QActionGroup(this);
    const auto addTheme = [&](const char* name, const QString& text, Theme theme) {
        const auto choose = [this, theme] {
            preferences_.setTheme(theme);
            applyTheme(theme);
        };
        QAction* choice = group->addAction(addCommand(themes, {name, text, {}, choose}));
        choice->setCheckable(true);
        choice->setChecked(theme == preferences_.theme());
    };
    addTheme("systemTheme", tr("&System"), Theme::System);
    addTheme("lightTheme", tr("&Light"), Theme::Light);
    addTheme("darkTheme", tr("&Dark"), Theme::Dark);
    themes->addSeparator();
    QAction* dark = addCommand(themes, {"darkViewport",
                                        tr("Dark &Viewport in a Dark Theme"),
                                        {},
                                        [this] { viewport_->followTheme(action("darkViewport")->isChecked()); },
                                        tr("Show pale scenes on dark. Videos keep the scene's own background")});
    dark->setCheckable(true);
    dark->setChecked(true);
    addLanguageMenu(menu);
}

void MainWindow::addCameraCommands(QMenu* menu) {
    addCommand(menu, {"addCameraKey", tr("Set Camera &Key"), Qt::Key_K, [this] { viewport_->rig().setKey(); },
                      tr("In a video, the camera will be here at this time")});
    addCommand(menu,
               {"removeCameraKey", tr("&Remove Camera Key"), tr("Shift+K"),
                [this] { viewport_->rig().removeNearestKey(); }, tr("Remove the key that is nearest to this time")});
    const auto follow = [this] { viewport_->rig().followKeys(action("followCameraKeys")->isChecked()); };
    QAction* following = addCommand(menu, {"followCameraKeys",
                                           tr("F&ollow Camera Keys"),
                                           {},
                                           follow,
                                           tr("Look through the video's camera, until you move it")});
    connect(&viewport_->rig(), &CameraRig::changed, following,
            [this, following] { following->setChecked(viewport_->rig().followsKeys()); });
    QAction* frame = addCommand(menu, {"videoFrame",
                                       tr("Show &Video Frame"),
                                       {},
                                       [this] { showVideoFrame(); },
                                       tr("Dim what an exported video leaves out")});
    for (QAction* toggle : {following, frame}) {
        toggle->setCheckable(true);
        toggle->setChecked(true);
    }
    showVideoFrame();
}

void MainWindow::addWindowMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Window"));
    for (const QDockWidget* dock : findChildren<QDockWidget*>()) menu->addAction(dock->toggleViewAction());
    menu->addAction(findChild<QToolBar*>()->toggleViewAction());
    menu->addSeparator();
    addCommand(menu, {"nextPanel", tr("&Next Panel"), Qt::Key_F6, [this] { focusPanel(1); }});
    addCommand(menu, {"previousPanel", tr("&Previous Panel"), tr("Shift+F6"), [this] { focusPanel(-1); }});
    addCommand(
        menu,
        {"resetLayout", tr("&Reset Layout"), {}, [this] { resetLayout(); }, tr("Put every panel back in its place")});
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    const auto present = [](QDialog* dialog) {
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    };
    addCommand(menu, {"shortcuts", tr("&Keys and Mouse"), Qt::Key_F1,
                      [=, this] { present(new ShortcutsDialog(*menuBar(), this)); }});
    const auto about = [=, this] {
        const QString text =
            tr("Spindrift %1\nA workbench for fluid simulation.\n\nFree software under the GNU General "
               "Public License, version 3.")
                .arg(QApplication::applicationVersion());
        auto* box = new QMessageBox(QMessageBox::NoIcon, tr("About"), text, QMessageBox::Close, this);
        box->setIconPixmap(windowIcon().pixmap(64));
        present(box);
    };
    addCommand(menu, {"about", tr("&About Spindrift"), {}, about});
}

void MainWindow::addTools() {
    QToolBar* bar = addToolBar(tr("Tool Bar"));
    bar->setObjectName("toolBar");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto addGroup = [&](const QList<QAction*>& commands) {
        if (!bar->actions().empty()) bar->addSeparator();
        bar->addActions(commands);
    };
    for (const char* name : {"open", "save", "undo", "redo", "frameAll", "screenshot"})
        action(name)->setPriority(QAction::LowPriority);
    addGroup({action("gallery"), action("open"), action("save")});
    addGroup({action("undo"), action("redo")});
    addGroup(findChild<QActionGroup*>("tools")->actions());
    addGroup({action("frameAll"), action("screenshot"), action("exportVideo")});
}

}  // namespace spindrift::inline window
