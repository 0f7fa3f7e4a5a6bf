#include <QAbstractSlider>
#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

#include "core/runtime/scene_source.h"
#include "tests/support/workbench.h"
#include "ui/plots/time_plot.h"
#include "ui/window/gallery_dialog.h"

using namespace spindrift;
using namespace spindrift::test;

namespace {

std::size_t samplesIn(const TimePlot* plot, CurveRole role) {
    const Plot shown = plot->shown();
    const auto curve = std::ranges::find(shown.curves, role, &PlotCurve::role);
    return curve == shown.curves.end() ? 0 : curve->table->rows();
}

void trigger(const QWidget* plot, const char* name) {
    plot->findChild<QAction*>(name)->trigger();
}

}  // namespace

class WindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void playPauseStepDropAndReset() {
        Workbench bench;
        bench.command("step");
        QVERIFY(until([&] { return bench.steps() == 1; }));
        bench.command("drop");
        QVERIFY(until([&] { return bench.particles() == 512 + 34; }));
        bench.playUntil(0.3);
        const auto* plot = bench.find<TimePlot>("iterations");
        const std::size_t steps = bench.steps();
        QCOMPARE(samplesIn(plot, CurveRole::Result), steps);

        bench.command("reset");
        QVERIFY(until([&] { return bench.find<QLabel>("readout")->text().contains("512 particles"); }));
        QCOMPARE(bench.time(), 0);
        QCOMPARE(samplesIn(plot, CurveRole::Result), 0);
        QCOMPARE(samplesIn(plot, CurveRole::EarlierRun), steps);
        bench.command("compare");
        QCOMPARE(samplesIn(plot, CurveRole::EarlierRun), 0);
    }

    void theTimelineStepsBackAndReplays() {
        Scene scene = closedDam(0.1);
        scene.duration = 0.2;
        Workbench bench(scene);
        bench.command("play");
        QVERIFY(until([&] { return !bench.run().playing(); }));
        VERIFY_NEAR(bench.time(), 0.2, 1e-9);
        bench.command("stepBack");
        VERIFY_NEAR(bench.time(), 5.0 / 30, 1e-9);
        auto* plot = bench.find<TimePlot>("timeStep");
        // Until the plot is redrawn, a click is read against its old axis.
        QVERIFY(until([&] {
            QTest::mouseClick(plot, Qt::LeftButton, {}, plot->rect().center());
            return std::abs(bench.time() - 0.1) <= 0.04;
        }));
        const FramePointer kept = bench.run().timeline().at(6);
        bench.command("replay");
        QVERIFY(until([&] { return bench.time() > 0.25; }));
        QVERIFY(bench.run().timeline().at(6) == kept);
    }

    void liveEditsApplyAtOnceAndOthersAskForAReset() {
        Workbench bench;
        bench.command("step");
        QVERIFY(until([&] { return bench.steps() == 1; }));
        const double before = bench.time();
        bench.select("Solver");
        bench.type("solver.time_step", "0.001");
        bench.settle();
        bench.command("step");
        QVERIFY(until([&] { return bench.steps() == 2; }));
        VERIFY_NEAR(bench.time() - before, 0.001, 5e-5);
        QCOMPARE(bench.notice("resetNotice"), "");

        bench.select("Scene");
        bench.choose("resolution", "8k");
        bench.settle();
        QVERIFY(!bench.notice("resetNotice").isEmpty() && bench.particles() == 512);
        QTest::mouseClick(bench.find<QAbstractButton>("resetNotice"), Qt::LeftButton);
        QVERIFY(until([&] { return bench.particles() == 8000; }));
        QVERIFY(bench.find<QLineEdit>("spacing")->text().isEmpty());
    }

    void badInputIsExplainedAndChangesNothing() {
        Workbench bench;
        const Scene before = bench.scene();
        bench.type("spacing", "fine");
        VERIFY_CONTAINS(bench.notice(), "Spacing must be a number");
        QCOMPARE(bench.find<QLineEdit>("spacing")->text(), "0.1");
        bench.dropFile(writeFile(bench.path("broken.json"), "{\"format\": 1,"));
        VERIFY_CONTAINS(bench.notice(), "broken.json: line 1");
        bench.dropFile(writeFile(bench.path("broken.STL"), "no mesh"));
        QVERIFY(until([&] { return bench.find<QLabel>("status")->text().contains("cannot be imported"); }));
        QVERIFY(bench.scene() == before && !bench.document().isModified());
    }

    void aDescriptionIsKeptHoweverItsTypingEnds() {
        Workbench bench;
        auto* field = bench.find<QPlainTextEdit>("description");
        field->setFocus();
        QVERIFY(until([&] { return field->hasFocus(); }));
        QTest::keyClicks(field, "A dam");
        QTest::keyClick(field, Qt::Key_Return);
        QCOMPARE(bench.scene().description, "A dam");
        QTest::keyClick(field, Qt::Key_End);  // straight after Return, Space would play
        QTest::keyClicks(field, " breaks");
        bench.command("reset");
        QCOMPARE(bench.scene().description, "A dam breaks");
        field->setFocus();
        QTest::keyClicks(field, ".");
        QTest::keyClick(field, Qt::Key_Tab);
        QCOMPARE(bench.scene().description, "A dam breaks.");
        bench.command("undo");
        QCOMPARE(field->toPlainText(), "A dam breaks");
    }

    void aProblemLeadsToItsField() {
        Workbench bench;
        bench.type("spacing", "0.00001");
        bench.select("Solver");
        bench.settle();
        auto* problems = bench.find<QListWidget>("problems");
        VERIFY_CONTAINS(problems->item(0)->text(), "memory");
        bench.command("play");
        QVERIFY(!bench.run().playing() && bench.notice().contains("cannot run"));
        QTest::mouseClick(problems->viewport(), Qt::LeftButton, {}, {30, 8});
        QCOMPARE(bench.window().focusWidget(), bench.find<QLineEdit>("spacing"));
    }

    void oldDefaultsAreReplacedInOneClickAndOneUndoStep() {
        Scene old = closedDam(0.1);
        sphOf(old).solver.method = Method::Iisph;
        sphOf(old).solids[0].wall = WallKind::Slip;
        Workbench bench(old);
        bench.settle();
        const auto* problems = bench.find<QListWidget>("problems");
        VERIFY_CONTAINS(problems->item(0)->text(), "act like sand");
        const QString summary = bench.find<QLabel>("summary")->text();
        VERIFY_CONTAINS(summary, "Pa s, from smoothing");

        bench.press("followAdvice");
        bench.settle();
        QVERIFY(sphOf(bench.scene()) == sphOf(closedDam(0.1)));
        QVERIFY(problems->count() == 0 && bench.find<QPushButton>("followAdvice")->isHidden());
        QVERIFY(bench.find<QLabel>("summary")->text() != summary);
        bench.document().saveAs(bench.path("saved.json"));
        QVERIFY(!contentOf(bench.path("saved.json")).contains("method"));
        bench.command("undo");
        QVERIFY(sphOf(bench.scene()) == sphOf(old));
    }

    void objectsAreRenamedDuplicatedAndDeleted() {
        Workbench bench;
        bench.command("add.solids.sphere");
        bench.command("rename");
        auto* field = bench.find<QTreeWidget>("tree")->findChild<QLineEdit*>();
        QTest::keyClicks(field, "ball");
        QTest::keyClick(field, Qt::Key_Return);
        QVERIFY(until([&] { return sphOf(bench.scene()).solids.back().name == "ball"; }));
        bench.command("duplicate");
        QCOMPARE(sphOf(bench.scene()).solids.back().name, "ball 2");
        bench.select("ball");
        bench.command("delete");
        QCOMPARE(sphOf(bench.scene()).solids.size(), 2);
        for (int i = 0; i < 4; ++i) bench.command("undo");
        QVERIFY(sphOf(bench.scene()).solids.size() == 1 && !bench.document().isModified());
    }

    void divergenceKeepsSceneAndTimeline() {
        Scene scene = closedDam(0.1);
        scene.timeScale = 30;
        scene.solver.timeStep = 0.5;
        Workbench bench(scene);
        bench.command("play");
        QVERIFY(until([&] { return bench.notice().contains("diverged"); }));
        QVERIFY(!bench.run().playing() && !bench.run().timeline().empty() && bench.scene().solver == scene.solver);
        bench.select("Solver");
        bench.type("solver.time_step", "");
        bench.command("reset");
        bench.playUntil(1);
        QCOMPARE(bench.notice(), "");
    }

    void closingAsksAboutUnsavedWork() {
        Workbench bench;
        bench.type("name", "kept");
        QVERIFY(!bench.window().close());
        bench.press("keepEditing");
        QVERIFY(bench.window().isVisible());
        bench.window().close();
        bench.press("saveChanges");
        bench.chooseFile(bench.path("kept.json"));
        QVERIFY(until([&] { return !bench.window().isVisible(); }));
        QCOMPARE(loadScene(bench.path("kept.json").toStdString()).name, "kept");
    }

    void workThatWasNeverSavedIsOfferedBack() {
        const QTemporaryDir settings;
        Workbench(closedDam(0.1), settings.path()).type("name", "rescued");
        Workbench bench(emptyScene(), settings.path());
        bench.press("restoreWork");
        QVERIFY(until([&] { return bench.scene().name == "rescued"; }));
        QVERIFY(bench.document().isModified() && sphOf(bench.scene()).fluids.size() == 1);
    }

    void layoutThemeAndRecentFilesAreRemembered() {
        const QTemporaryDir settings;
        {
            Workbench bench(emptyScene(), settings.path());
            bench.dropFile(samplePath("scene-format-1.json"));
            bench.command("darkTheme");
            bench.find<QDockWidget>("steerDock")->close();
            QVERIFY(bench.window().close());
        }
        Workbench bench(emptyScene(), settings.path());
        QVERIFY(bench.find<QDockWidget>("steerDock")->isHidden());
        QVERIFY(until([&] { return bench.window().palette().base().color().lightness() < 60; }));
        bench.command("resetLayout");
        QVERIFY(bench.find<QDockWidget>("steerDock")->isVisible());
        auto* recent = bench.find<QMenu>("recent");
        Q_EMIT recent->aboutToShow();
        recent->actions().front()->trigger();
        QCOMPARE(bench.document().title(), "scene-format-1.json");
    }

    void itFitsASmallScreenAndNamesItsControls() {
        Workbench bench;
        bench.command("add.emitters.round");
        bench.settle();
        const QSize least = bench.window().minimumSizeHint();
        QVERIFY(least.width() < 1366 && least.height() < 700);
        for (const QWidget* widget : bench.window().findChildren<QWidget*>()) {
            if ((widget->focusPolicy() & Qt::TabFocus) == 0 || !widget->isVisible() ||
                widget->focusProxy() != nullptr || widget->inherits("QTabBar"))
                continue;
            QVERIFY2(!widget->accessibleName().isEmpty() || !widget->property("text").toString().isEmpty(),
                     widget->metaObject()->className());
        }
    }

    void theGalleryOpensScenesAndClosingMidRunIsClean() {
        for (const std::string_view name : builtInSceneNames())
            QVERIFY2(!thumbnailOf(QString::fromUtf8(name.data(), std::ssize(name))).isNull(),
                     std::string(name).c_str());
        Workbench bench;
        bench.command("gallery");
        auto* scenes = bench.find<QListWidget>("scenes");
        QTest::keyClicks(scenes, "Infl");
        QTest::keyClick(scenes, Qt::Key_Return);
        QVERIFY(until([&] { return bench.time() > 0.1; }));
        VERIFY_CONTAINS(bench.window().windowTitle(), "Inflow");
        QVERIFY(bench.run().playing() && bench.window().close());
    }

    void plotsZoomExportAndTakeMeasurements() {
        Workbench bench;
        bench.dropFile(samplePath("scene-format-1-geometry.json"));
        bench.settle();
        bench.command("play");
        QVERIFY(until([&] { return !bench.run().playing(); }));
        auto* plot = bench.find<TimePlot>("probe.level");
        QVERIFY(plot->isVisible());
        trigger(plot, "loadMeasurements");
        bench.chooseFile(writeFile(bench.path("gauges.csv"), "t (ms);left (mm);right (mm)\n0;190,5;1\n900;210;2\n"));
        bench.window().findChild<QInputDialog*>()->accept();
        QCOMPARE(plot->readOut(0).back(), "left: 0.1905 m");

        plot->repaint();  // the wheel works on the axis that was drawn
        turnWheel(plot, plot->rect().center(), 3);
        QVERIFY(plot->options().zoom.value().from > 0);
        trigger(plot, "logScale");
        trigger(plot, "exportPng");
        bench.chooseFile(bench.path("height"));
        QCOMPARE(QImage(bench.path("height.png")).size(), QSize(1600, 800));
        trigger(plot, "exportCsv");
        bench.chooseFile(bench.path("height"));
        const std::vector<double> heights = columnOf(bench.path("height.csv"), "level (m)");
        QCOMPARE(heights.size(), bench.steps());
        VERIFY_NEAR(heights.front(), 0.2, 0.02);
        const auto* profiler = bench.find<QTreeWidget>("profiler");
        QVERIFY(until([&] { return profiler->findItems("pressure", Qt::MatchExactly).size() == 1; }));
    }

    void theDialogExportsAPlayableVideo() {
        Workbench bench;
        bench.command("exportVideo");
        bench.type("seconds", "0.8");
        bench.type("width", "201");
        bench.type("file", bench.path("missing/a"));
        bench.press("export");
        VERIFY_CONTAINS(bench.find<QLabel>("status")->text(), "does not exist");
        bench.type("file", bench.path("my <b> film"));
        bench.find<QCheckBox>("captions")->click();
        bench.press("export");
        QVERIFY(until([&] { return bench.find<QPushButton>("export")->isEnabled(); }));
        VERIFY_CONTAINS(bench.find<QLabel>("status")->text(), "Saved");
        QCOMPARE(describeVideo(bench.path("my <b> film.mp4")), "h264,202,90,yuv420p,10/1,8");
    }

    void captionsAreDrawnWithNoDisplay() {
        Shell shell;
        const auto picture = [&](const QString& captions) {
            shell.run({"run", "dam", "--particles", "500", "--frames", "1", "-r", "640x360", "--export", "frames",
                       "--output", captions, "--set", "view.mode=particles", "--set", "view.captions=" + captions});
            return QImage(QDir(shell.path(captions + "/frames")).entryInfoList(QDir::Files).at(0).filePath());
        };
        const QImage with = picture("true");
        const QImage without = picture("false");
        for (const QRect& corner : {QRect(0, 0, 80, 30), QRect(0, 320, 80, 40)})
            QVERIFY(with.copy(corner) != without.copy(corner));
        QCOMPARE(with.copy(200, 0, 440, 360), without.copy(200, 0, 440, 360));
    }

    void aCancelledExportLeavesNothing() {
        Workbench bench;
        bench.command("exportVideo");
        bench.type("seconds", "900");
        bench.press("export");
        QVERIFY(until([&] { return bench.find<QLabel>("status")->text().contains("left"); }));
        bench.press("close");
        QVERIFY(until([&] { return bench.find<QLabel>("status")->text().contains("Cancelled"); }));
        QVERIFY(QDir(bench.path(".")).entryList(QDir::Files | QDir::Hidden).empty());
    }
};

int main(int argc, char** argv) {
    return runWindowTest<WindowTest>(argc, argv);
}

#include "window_test.moc"
