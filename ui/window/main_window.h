#pragma once

#include <QMainWindow>
#include <memory>

#include "ui/document/preferences.h"
#include "ui/painting/video_settings.h"
#include "ui/panels/scene_tree.h"
#include "ui/plots/run_log.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/notice_bar.h"
#include "ui/window/file_commands.h"
#include "ui/workers/live_run.h"

class QLabel;

namespace spindrift::inline window {

struct WindowOptions {
    int threads = 1;
    VideoSettings video;  // what the export dialog starts with
    QString videoFolder;
    QString settingsFolder;
    bool usesGpu = false;
};

/// The workbench. It wires the document, the run and the panels together. Actions and docks are found by their names.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Scene scene, const QString& source, WindowOptions options);
    ~MainWindow() override;
    MainWindow(const MainWindow&) = delete;
    MainWindow& operator=(const MainWindow&) = delete;

    Document& document() { return document_; }
    LiveRun& run() { return run_; }
    RunLog& log() { return log_; }

    /// Whether it was closed only to change the language.
    bool wantsReopening() const { return wantsReopening_; }
    /// A window in the chosen language, with the old one's scene and unsaved changes.
    static std::unique_ptr<MainWindow> reopened(std::unique_ptr<MainWindow> old);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    // In main_window_menus.cpp.
    void addFileMenu();
    void addEditMenu();
    void addAddMenu();
    void fillAddMenu(QMenu* menu);
    /// Shows the tools and commands that the scene has a use for.
    void fitCommandsToScene();
    void addSimulationMenu();
    void addDeviceMenu(QMenu* parent);
    void addToolsMenu();
    void addViewMenu();
    void addCameraCommands(QMenu* menu);
    void addWindowMenu();
    void addHelpMenu();
    void addTools();
    void chooseTimelineBudget();

    // In main_window_language.cpp.
    void addLanguageMenu(QMenu* parent);
    void chooseLanguage(const QString& code);

    // In main_window_docks.cpp.
    void addCenter();
    void addEditingDocks();
    void addResultDocks();
    QDockWidget* addDock(const char* name, const QString& title, QWidget* content);
    void resetLayout();
    /// It may have been closed on a larger one.
    void fitToScreen();
    /// Gives the focus to the panel so many places on, of the viewport and the open docks.
    void focusPanel(int step);
    /// Brings a dock back and to the front.
    void reveal(const char* name);

    QAction* action(const char* name) const;
    void connectRun();
    void showError(const QString& cause);
    void showTitle();
    /// Runs it once the last edit has been reviewed.
    void whenReviewed(const std::function<void()>& then);
    void saveScreenshot();
    void showVideoFrame();
    void exportVideo();
    void studyConvergence();

    WindowOptions options_;
    Preferences preferences_;
    Document document_;
    LiveRun run_;
    RunLog log_;
    FileCommands files_;
    Viewport* viewport_;
    NoticeBar* notice_;
    NoticeBar* resetNotice_;
    SceneTree* tree_ = nullptr;
    QList<QDockWidget*> docks_;  // in a fixed order, which that of the children is not
    QLabel* stepStatus_;
    std::size_t shownWarnings_ = 0;
    bool mayClose_ = false;
    bool wantsReopening_ = false;
};

}  // namespace spindrift::inline window
