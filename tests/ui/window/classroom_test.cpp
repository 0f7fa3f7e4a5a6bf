#include <QDockWidget>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>

#include "tests/support/workbench.h"
#include "ui/document/wording.h"
#include "ui/plots/time_plot.h"

using namespace spindrift;
using namespace spindrift::test;

namespace {

QStringList problemsOf(Workbench& bench) {
    bench.settle();
    QStringList texts;
    for (const QListWidgetItem* item : bench.find<QListWidget>("problems")->findItems({}, Qt::MatchContains))
        texts << item->text();
    return texts;
}

bool isInFront(Workbench& bench, const char* dock) {
    return !bench.find<QDockWidget>(dock)->visibleRegion().isEmpty();
}

void pressKey(Qt::Key key) {
    QTest::keyClick(QApplication::focusWidget(), key);
    QApplication::processEvents();
}

int lightnessOfCorner(Workbench& bench) {
    const QImage picture = bench.viewport()->picture();
    return picture.isNull() ? -1 : picture.pixelColor(3, 3).lightness();
}

}  // namespace

/// What a teacher needs of the window.
class ClassroomTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWindowReopensWithinASmallerScreenAndFitsAProjector() {
        const QTemporaryDir settings;
        {
            Workbench large(emptyScene(), settings.path());
            large.window().resize(2500, 1500);
            QVERIFY(until([&] { return large.window().width() == 2500; }));
            large.window().close();
        }
        MainWindow window(closedDam(0.1), {}, {.settingsFolder = settings.path()});
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        QVERIFY(window.screen()->availableGeometry().contains(window.geometry()));
        const QSize least = window.minimumSizeHint();
        QCOMPARE(least.boundedTo({800, 560}), least);
    }

    void spacePlaysWhatWasJustTyped() {
        Workbench bench;
        QVERIFY(QTest::qWaitForWindowActive(&bench.window()));
        bench.type("name", "two words");
        QCOMPARE(bench.scene().name, "two words");
        QVERIFY(!bench.run().playing());
        pressKey(Qt::Key_Space);
        QVERIFY(bench.run().playing() && bench.scene().name == "two words");
        bench.command("play");
        bench.command("reset");
        bench.settle();

        auto* field = bench.find<QLineEdit>("spacing");
        field->setFocus();
        field->selectAll();
        QTest::keyClicks(field, "0.2 ");
        QVERIFY(until([&] { return bench.time() > 0; }));
        QCOMPARE(bench.particles(), 64);
        QVERIFY(!bench.run().needsReset());
    }

    void theKeyboardReachesEveryPanelAndTheFocusShows() {
        Workbench bench(loadScene("bead"));
        bench.viewport()->setFocus();
        QVERIFY(until([&] { return bench.viewport()->hasFocus(); }));
        const auto showsFocus = [] {
            const QList<QWidget*> rings = QApplication::focusWidget()->findChildren<QWidget*>("focusRing");
            return std::ranges::any_of(rings, [](const QWidget* ring) { return !ring->visibleRegion().isEmpty(); });
        };
        for (QList<QDockWidget*> left = bench.window().findChildren<QDockWidget*>(); !left.empty();) {
            pressKey(Qt::Key_F6);
            QCOMPARE(left.removeIf([](QWidget* dock) { return dock->isAncestorOf(QApplication::focusWidget()); }), 1);
            QVERIFY(until(showsFocus));
        }
        pressKey(Qt::Key_F6);
        QVERIFY(bench.viewport()->hasFocus());
        int stops = 0;
        do {
            pressKey(Qt::Key_Tab);
            QVERIFY2(showsFocus(), QApplication::focusWidget()->metaObject()->className());
        } while (!bench.viewport()->hasFocus() && ++stops < 300);
        QVERIFY(stops > 10 && stops < 300);
    }

    void aPlotIsEnlargedAndPutBackFromTheKeyboard() {
        Workbench bench;
        bench.playUntil(0.2);
        auto* plot = bench.find<TimePlot>("densityError");
        VERIFY_CONTAINS(plot->readOut(0.1).join(' '), "limit for the mean");
        const QSize small = plot->size();
        QTest::keyClick(plot, Qt::Key_Return);
        QVERIFY(QTest::qWaitForWindowExposed(plot) && plot->isWindow() && plot->height() > 2 * small.height());
        plot->repaint();
        for (int presses = 0; presses < 10; ++presses) QTest::keyClick(plot, Qt::Key_Right);
        QVERIFY(bench.time() > 0 && bench.time() < 0.15);
        QTest::keyClick(plot, Qt::Key_Escape);
        QVERIFY(until([&] { return plot->isVisible() && !plot->isWindow() && plot->size() == small; }));
    }

    void aCornerIsDraggedAndTheOpenTabStays() {
        Workbench bench(starterScene("newSmoke"));
        bench.command("add.solids.polygon");
        bench.settle();
        bench.type("solids[0].rotation", "90");
        bench.document().select({});
        bench.settle();
        bench.command("look");
        const PlaneSolid before = planeOf(bench.scene()).solids.front();
        const Projector projector = bench.viewport()->projector();
        QTest::mouseClick(bench.viewport(), Qt::LeftButton, {}, projector.pixelOf(before.placement.position).toPoint());
        QCOMPARE(bench.document().selection(), "solids[0]");
        QVERIFY(isInFront(bench, "viewDock"));

        const auto cornerOf = [&](const PlaneSolid& solid, std::size_t corner) {
            return projector.pixelOf(solid.poseAt(0).toWorld({std::get<PolygonShape>(solid.shape).points[corner], 0}));
        };
        drag(bench.viewport(), cornerOf(before, 2), {-40, 20});
        const PlaneSolid& after = planeOf(bench.scene()).solids.front();
        QVERIFY((cornerOf(after, 2) - cornerOf(before, 2) - QPointF(-40, 20)).manhattanLength() < 5);
        QVERIFY(cornerOf(after, 0) == cornerOf(before, 0) && cornerOf(after, 1) == cornerOf(before, 1));
        bench.command("undo");
        QVERIFY(planeOf(bench.scene()).solids.front() == before);
    }

    void aRodTakesTheLengthThatIsTyped() {
        Workbench bench(loadScene("bead"));
        bench.select("rod");
        bench.type("constraints[1].length", "0.6");
        VERIFY_NEAR(glm::distance(mechanismOf(bench.scene()).particles[1].position, {1, 0.3, 0}), 0, 1e-9);
        QCOMPARE(problemsOf(bench), QStringList());
    }

    void anEmptySceneSaysWhatToAdd() {
        Workbench bench(emptyScene());
        QCOMPARE(problemsOf(bench), {"Start with Add › Solids › Tank, and fill it with Add › Fluids."});
        bench.command("add.solids.tank");
        VERIFY_CONTAINS(problemsOf(bench).join('\n'), "Now add water");
        bench.command("newMechanics");
        bench.press("discardChanges");
        QVERIFY(until([&] { return problemsOf(bench).join('\n').startsWith("Draw a particle"); }));
    }

    void theFirstSceneRunsToItsEndWithNoWarning() {
        const Scene scene = loadScene(std::string(defaultSceneName));
        Simulation simulation = startSimulation(scene);
        for (int frame = 1; frame <= 30 * scene.duration.value(); ++frame) simulation.advanceTo(frame / 30.0);
        QVERIFY(validate(scene).warnings.empty() && validate(scene).advice.empty());
        QCOMPARE(simulation.statistics().warnings, std::vector<std::string>());
    }

    void problemsHaveTheWindowsLabels() {
        Workbench bench(loadScene("dam"));
        bench.select("water");
        bench.type("fluids[0].shape.max", "-1");
        VERIFY_CONTAINS(problemsOf(bench).front(),
                        "water › Highest corner is [-1, 0.8, 0.9]; it must be above Lowest corner");
        const auto worded = [&](const char* key, const char* text) {
            return inWindowWords({key, text}, bench.scene());
        };
        QCOMPARE(worded("solver", "lower solver.cfl, e.g. in my_file.json"),
                 "lower Solver › CFL number, e.g. in my_file.json");
        QCOMPARE(worded("solids[0].wall", R"(solids[0].wall of "tank" is "no_slip")"), R"(tank › Wall is "no slip")");
        QCOMPARE(worded("solids[0].name", R"(solids[0].name is "time_scale")"), R"(tank › Name is "time_scale")");
    }

    void theViewportFollowsTheThemeAndTheSceneStays_data() {
        QTest::addColumn<QString>("scene");
        for (const char* scene : {"dam", "bead"}) QTest::newRow(scene) << scene;
    }

    void theViewportFollowsTheThemeAndTheSceneStays() {
        QFETCH(const QString, scene);
        Workbench bench(loadScene(scene.toStdString()));
        bench.command("darkTheme");
        QVERIFY(until([&] { return lightnessOfCorner(bench) < 90; }));
        QVERIFY(!bench.document().isModified());
        bench.command("darkViewport");
        QVERIFY(until([&] { return lightnessOfCorner(bench) > 180; }));
        bench.command("darkViewport");
        bench.command("lightTheme");
        QVERIFY(until([&] { return lightnessOfCorner(bench) > 180; }));
    }
};

int main(int argc, char** argv) {
    return runWindowTest<ClassroomTest>(argc, argv);
}

#include "classroom_test.moc"
