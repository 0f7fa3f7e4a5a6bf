#include <QToolButton>

#include "core/runtime/brief_scene.h"
#include "core/scene/json/scene_json.h"
#include "tests/support/workbench.h"

#include <nlohmann/json.hpp>

using namespace spindrift;
using namespace spindrift::test;

namespace {

constexpr Vec3d frontOfBlock(0.5, 0.55, 0.4);

/// A block of 8 kg in the air above a puddle, seen from the front.
Scene blockInTank() {
    Scene scene = closedTank({1, 1, 0.6}, {Vec3d(0), {1, 0.1, 0.6}}, 0.05);
    sphOf(scene).solids.push_back(
        {.name = "block", .shape = BoxShape{Vec3d(-0.1), Vec3d(0.1)}, .placement = {{0.5, 0.5, 0.3}}, .density = 1000});
    scene.view.camera.position = {0.5, 0.5, 3};
    scene.view.camera.target = {0.5, 0.5, 0.3};
    return scene;
}

QPointF pixelAt(const Workbench& bench, const Vec3d& point) {
    return bench.viewport()->projector().pixelOf(point);
}

void sweep(Workbench& bench, const char* tool, const Vec3d& from, const Vec3d& to) {
    bench.settle();
    bench.command(tool);
    drag(bench.viewport(), pixelAt(bench, from), pixelAt(bench, to) - pixelAt(bench, from));
    bench.settle();
}

void clickAt(Workbench& bench, const char* tool, const Vec3d& place) {
    bench.settle();
    bench.command(tool);
    QTest::mouseClick(bench.viewport(), Qt::LeftButton, {}, pixelAt(bench, place).toPoint());
    bench.settle();
}

const SphScene& partsOf(Workbench& bench) {
    return sphOf(bench.scene());
}

}  // namespace

class RiggingToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRopeIsDraggedOutDrawnPickedAndMoved() {
        Workbench bench(blockInTank());
        const Vec3d onLid(0.5, 1, 0.3);
        const Vec3d middle = (frontOfBlock + onLid) / 2.0;
        const auto seen = [&] {
            return bench.viewport()->grab().toImage().pixelColor(pixelAt(bench, middle).toPoint());
        };
        sweep(bench, "rigRope", frontOfBlock, onLid);
        const Link rope = partsOf(bench).constraints.at(0);
        QCOMPARE(rope.to.object, "block");
        VERIFY_NEAR(glm::distance(rope.to.point.value(), frontOfBlock), 0, 0.01);
        VERIFY_NEAR(glm::distance(rope.from.point.value(), onLid), 0, 0.03);
        QVERIFY(until([&] { return seen().red() > seen().blue() + 30; }));

        clickAt(bench, "move", middle);
        QCOMPARE(bench.document().selection(), "constraints[0]");
        drag(bench.viewport(), pixelAt(bench, *rope.from.point) + QPointF(40, 0), {50, 0});
        bench.settle();
        QVERIFY(partsOf(bench).constraints.at(0).from.point.value().x > 0.55);
        QVERIFY(partsOf(bench).constraints.at(0).to == rope.to);
        bench.playUntil(0.5);
        QVERIFY(bench.run().frame()->poses[1].translation.y > 0.35);
    }

    void springsRodsAndHingesArePlacedAndUndone() {
        Workbench bench(blockInTank());
        sweep(bench, "rigSpring", {0.8, 0.9, 0}, frontOfBlock);
        sweep(bench, "rigRod", frontOfBlock, {0.2, 0.9, 0});
        sweep(bench, "rigRod", {0.2, 0.9, 0}, {0.8, 0.9, 0});  // it would hold nothing
        clickAt(bench, "rigHinge", {0.45, 0.45, 0.4});
        QCOMPARE(partsOf(bench).springs.size(), 1U);
        QCOMPARE(partsOf(bench).constraints.size(), 2U);
        QVERIFY(partsOf(bench).constraints[1].type == LinkKind::Hinge &&
                partsOf(bench).constraints[1].axis == Vec3d(0, 0, 1));
        QVERIFY(bench.run().scene().has_value());
        QVERIFY(sceneFromJson(briefJsonOf(bench.scene())) == bench.scene());
        for (int step = 0; step < 3; ++step) bench.command("undo");
        QVERIFY(partsOf(bench) == sphOf(blockInTank()));
    }

    void linksAndTheirProbesFollowTheirSolid() {
        Workbench bench(blockInTank());
        sweep(bench, "rigRod", frontOfBlock, {0.2, 0.9, 0});
        bench.command("add.probes.linkForce");
        bench.select("rod");
        bench.type("constraints[0].name", "stay");
        QCOMPARE(bench.scene().probes.at(0).link, "stay");
        bench.select("block");
        bench.type("solids[1].name", "crate");
        bench.type("solids[1].position", "0.6");
        QCOMPARE(partsOf(bench).constraints.at(0).to.object, "crate");
        VERIFY_NEAR(partsOf(bench).constraints.at(0).to.point.value().x, 0.6, 0.01);
        bench.settle();
        QVERIFY(bench.run().scene().has_value());
        bench.command("delete");
        QVERIFY(partsOf(bench).constraints.empty() && bench.scene().probes.empty());
    }

    void aBodyIsBallastedAndLockedInItsProperties() {
        Workbench bench(blockInTank());
        bench.select("block");
        bench.type("solids[1].mass", "3");
        QTest::mouseClick(bench.find<QToolButton>("solids[1].locked"), Qt::LeftButton);
        const Solid& block = partsOf(bench).solids[1];
        QVERIFY(!block.density && block.mass == 3 && block.locked == 1);
        bench.type("solids[1].mass", "");
        QCOMPARE(partsOf(bench).solids[1].locked, 0U);
    }

    void aConstraintChangesItsTypeAndTakesLimits() {
        Workbench bench(blockInTank());
        bench.command("add.constraints.chain");
        bench.choose("constraints[0].type", "hinge");
        bench.type("constraints[0].limits", "45", 1);
        const Link& hinge = partsOf(bench).constraints.at(0);
        QVERIFY(hinge.limits == Vec3d(0, 45, 0) && hinge.massPerLength == 0);
        bench.settle();
        QVERIFY(bench.run().scene().has_value());
    }
};

int main(int argc, char** argv) {
    return runWindowTest<RiggingToolsTest>(argc, argv);
}

#include "rigging_tools_test.moc"
