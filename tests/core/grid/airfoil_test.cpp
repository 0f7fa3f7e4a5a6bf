#include "core/scene/probe_columns.h"
#include "tests/support/support.h"

using namespace spindrift;
using namespace spindrift::test;

namespace {

/// Its probes give lift, its coefficient, drag, its coefficient, and then the whole force.
Scene wingScene(double degrees, double camber, double height = 0) {
    Scene scene = loadScene("wing");
    planeOf(scene).solids[0].shape = AirfoilShape{.angleOfAttack = degrees, .camber = camber};
    planeOf(scene).solids[0].placement.position.y = height;
    scene.probes.push_back({.name = "all", .type = ProbeKind::Force, .solid = "wing"});
    return scene;
}

std::vector<double> loadsOf(const Scene& scene) {
    Simulation simulation = startSimulation(scene);
    return lastStep(simulation, 0.6).probes;
}

}  // namespace

class AirfoilTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itHasItsChordThicknessCamberAndAngle() {
        Random random(25);
        for (int trial = 0; trial < 200; ++trial) {
            const AirfoilShape airfoil{random.between(0.01, 10), random.between(-180, 180), random.between(0.01, 0.4),
                                       random.between(-0.1, 0.1), random.between(0.2, 0.8)};
            const PolygonShape polygon = airfoil.polygon();
            QVERIFY(!crossingOf(polygon) && signedAreaOf(polygon) > 0);
            const double angle = glm::radians(airfoil.angleOfAttack);
            const Vec2d along = airfoil.chord * Vec2d(std::cos(angle), -std::sin(angle));
            for (const double end : {-0.25, 0.75}) VERIFY_NEAR(signedDistance(airfoil, end * along), 0, 1e-9);
            // The integral of the thickness's polynomial.
            const double area = 0.68088 * airfoil.thickness * airfoil.chord * airfoil.chord;
            VERIFY_NEAR(outlineMomentsOf(airfoil).area / area, 1.03, 0.04);
            const Vec2d top = (airfoil.camberPosition - 0.25) * along + airfoil.camber * leftPerp(along);
            QVERIFY(signedDistance(airfoil, top) < -0.15 * airfoil.thickness * airfoil.chord);
        }
        VERIFY_NEAR(extentOf(AirfoilShape{}).size().y, 0.12, 2e-4);
    }

    void itsLiftFollowsThinAirfoilTheoryWhereverItLiesInTheGrid() {
        // cl = 2 pi (alpha - alpha_0), where a camber of 1% at 0.4 has alpha_0 = -1.04 degrees.
        const double slope = glm::radians(360.0) * glm::radians(1.0);
        for (const double height : {0.0, 0.008}) {
            VERIFY_NEAR(loadsOf(wingScene(-3, 0, height))[1] / (-3 * slope), 1, 0.15);
            VERIFY_NEAR(loadsOf(wingScene(0, 0.04, height))[1] / (4.16 * slope), 1, 0.15);
        }
    }

    void aStalledOnesEddiesLeaveThroughTheOutflow() {
        Scene scene = wingScene(25, 0.02);
        planeOf(scene).cells = 132;
        Simulation simulation = startSimulation(scene);
        QVERIFY(simulation.advanceTo(1.5, [](const StepReport& step) { return step.maxSpeed < 7 * 15; }));
    }

    void liftAndDragAreTheForcesParts() {
        const std::vector<double> raised = loadsOf(wingScene(3, 0));
        QVERIFY(std::abs(raised[3]) < raised[1] / 10);
        VERIFY_NEAR(raised[0], raised[5], 1e-9);
        VERIFY_NEAR(raised[2], raised[4], 1e-9);
        VERIFY_NEAR(raised[0] / raised[1], findMaterialPreset("air")->density * 15 * 15 / 2, 1e-6);
    }

    void aComponentIsOneColumnUnderTheProbesNameIn3dToo() {
        Scene scene = loadScene("dam", std::array{parseOverride("particles=500")});
        const Probe force{.name = "all", .type = ProbeKind::Force, .solid = "tank"};
        scene.probes = {force, force};
        scene.probes[0].name = "lift";
        scene.probes[0].component = ForceComponent::Lift;
        QCOMPARE(probeColumnsOf(scene).front().name, "lift");
        Simulation simulation = startSimulation(scene);
        const std::vector<double> values = lastStep(simulation, 0.1).probes;
        QCOMPARE(values.size(), 7);
        QVERIFY(values[0] < -100);
        VERIFY_NEAR(values[0], values[2], 1e-9);
        scene.probes[0].type = ProbeKind::Pose;
        VERIFY_CONTAINS(failureOf([&] { validate(scene); }), "component is for the force on a solid");
    }

    void aFreeOneFallsAndRestsOnTheFloor() {
        const Scene scene =
            parseScene(R"({"format": 1, "engine": "mechanics", "domain": {"min": [-1, 0], "max": [1, 1]},
            "solids": [{"shape": {"type": "airfoil", "chord": 0.5}, "position": [0, 0.2], "density": 500}]})",
                       "");
        VERIFY_NEAR(extentOf(planeOf(scene).solids[0].shape, frameAt(scene, 2)->poses[0]).min.y, 0, 0.005);
    }
};

QTEST_GUILESS_MAIN(AirfoilTest)
#include "airfoil_test.moc"
