#include <fmt/format.h>

#include <numbers>

#include "core/geometry/plane/thin_skin.h"
#include "core/validation/mechanics/mechanics_setups.h"
#include "tests/support/support.h"

using namespace spindrift;
using namespace spindrift::test;

namespace {

constexpr const char* blockText = R"("shape": {"type": "box", "min": [-0.1, 0], "max": [0.1, 0.1]})";

/// A metre wide and 0.6 m deep, with probes for the pose of the solid `b` and the load on it.
Scene poolWith(const std::string& members, const char* measured = R"("solid": "b")") {
    return mechanicsScene(fmt::format(R"("domain": {{"min": [0, 0], "max": [1, 1]}}, "cells": 64,
        "fluids": [{{"shape": {{"type": "box", "min": [0, 0], "max": [1, 0.6]}}}}],
        "probes": [{{"name": "b", "type": "pose", "solid": "b"}}, {{"name": "load", "type": "force", {}}}], {})",
                                      measured, members));
}

Scene blockOnTheFloor(double density) {
    return poolWith(
        fmt::format(R"("solids": [{{"name": "b", {}, "position": [0.5, 0], "density": {}}}])", blockText, density));
}

}  // namespace

class InFluidTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBlockOnTheFloorHasItsBuoyancy() {
        VERIFY_NEAR(meanBetween(recordProbes(blockOnTheFloor(2000), 1).at("load.y"), 0.5, 1) / (9810 * 0.02), 1, 0.06);
    }

    void aCorkLeavesTheFloor() {
        for (const Vec3d& corner : {Vec3d(1, 0.6, 0), Vec3d(0.35, 0.9, 0)}) {
            Scene scene = blockOnTheFloor(240);
            planeOf(scene).fluids[0].shape = BoxShape{Vec3d(0), corner};
            QVERIFY(meanBetween(recordProbes(scene, 3).at("b.y"), 2, 3) > 0.7 * corner.x * corner.y);
        }
    }

    void aBlockOnTheFloorOfAFilledBoxIsNoPiston() {
        Scene scene = blockOnTheFloor(240);
        planeOf(scene).fluids.clear();
        planeOf(scene).freeSurface = false;
        QVERIFY(valueAt(recordProbes(scene, 1.5).at("b.y"), 1.5) > 0.3);
    }

    void aSkinHasTheAreaThatItsBeadsAdd() {
        const ThinSkin skin = thinSkinOf(BoxShape{Vec3d(0), {20, 0.2, 0}}, 1);
        double area = 0;
        for (const ThinSkin::Excess& part : skin.excess) area += part.area;
        VERIFY_NEAR(area + 20 * 0.2, 19.5 * 1.5 + std::numbers::pi * 0.75 * 0.75, 0.6);
        QVERIFY(thinSkinOf(BoxShape{Vec3d(0), {20, 2, 0}}, 1).beads.empty());
    }

    void aHullThinnerThanACellFloatsAtItsDraft() {
        const Scene scene =
            poolWith(R"("solids": [{"name": "b", "position": [0.5, 0.6], "density": 6503, "shape": {"type": "polygon",
            "points": [[-0.15, 0], [0.15, 0], [0.15, 0.2], [0.146, 0.2], [0.146, 0.004], [-0.146, 0.004], [-0.146, 0.2], [-0.15, 0.2]]}}])");
        VERIFY_NEAR(meanBetween(recordProbes(scene, 5).at("b.y"), 2, 5), 0.6 + 0.018 - 0.06, 0.006);
    }

    void aThinPlateOfMetalSinks() {
        const Scene scene = poolWith(R"("solids": [{"name": "b", "position": [0.5, 0.4], "density": 2700,
            "shape": {"type": "box", "min": [-0.1, 0], "max": [0.1, 0.002]}}])");
        QVERIFY(valueAt(recordProbes(scene, 2).at("b.y"), 2) < 0.3);
    }

    void aPistonRestsOnTheWaterThatItSealsIn() {
        Scene scene = poolWith(R"("solids": [{"name": "b", "position": [0, 0.6], "density": 2000,
            "shape": {"type": "box", "min": [0, 0], "max": [1, 0.1]}}])");
        scene.probes.push_back({"floor", ProbeKind::Pressure, Vec3d(0.5, 0.1, 0)});
        const Records records = recordProbes(scene, 2);
        VERIFY_NEAR(valueAt(records.at("b.y"), 2), 0.6, 0.004);
        VERIFY_NEAR(meanBetween(records.at("floor"), 1, 2) / (9810 * (0.5 + 0.2)), 1, 0.03);
    }

    void aPistonWithCargoPartsAClosedPipe() {
        Scene scene = poolWith(R"("solids": [
            {"shape": {"type": "box", "min": [0, 0], "max": [0.31, 1]}},
            {"shape": {"type": "box", "min": [0.69, 0], "max": [1, 1]}},
            {"name": "b", "density": 3000, "shape": {"type": "box", "min": [0.31, 0.4], "max": [0.69, 0.5]}},
            {"density": 3000, "shape": {"type": "box", "min": [0.45, 0.5], "max": [0.55, 0.6]}}])");
        planeOf(scene).fluids.clear();
        planeOf(scene).freeSurface = false;
        VERIFY_NEAR(valueAt(recordProbes(scene, 1).at("b.y"), 1), 0, 0.005);
    }

    void aRackOfDiscsGainsNoEnergyFromTheNooksBetweenThem() {
        Simulation simulation = startSimulation(loadScene("pool-in-fluid"));
        const std::vector<StepReport> steps = stepsOf(simulation, 0.3);
        const double start = steps.front().kineticEnergy;
        for (const StepReport& step : steps) QVERIFY(step.kineticEnergy < 1.02 * start);
        QVERIFY(steps.back().kineticEnergy < 0.6 * start);
    }

    void aLightBallOnAStiffLinkPullsSteadily_data() {
        QTest::addColumn<QString>("link");
        const QString ends = R"("name": "l", "from_point": [0.5, 0], "to": "b")";
        QTest::newRow("rod") << R"("constraints": [{"type": "rod", )" + ends + "}]";
        QTest::newRow("implicit rod") << R"("solver": {"integrator": "implicit"}, "constraints": [{"type": "rod", )" +
                                             ends + "}]";
        QTest::newRow("pin") << R"("constraints": [{"type": "pin", "name": "l", "object": "b"}])";
        QTest::newRow("spring") << R"("springs": [{"stiffness": 2e4, "damping": 600, )" + ends + "}]";
    }

    void aLightBallOnAStiffLinkPullsSteadily() {
        QFETCH(const QString, link);
        const std::string ball =
            R"("solids": [{"name": "b", "shape": {"type": "circle", "radius": 0.1}, "position": [0.52, 0.3], "density": 20}], )";
        Simulation simulation = startSimulation(poolWith(ball + link.toStdString(), R"("link": "l")"));
        simulation.advanceTo(1);
        const double lift = 980 * standardGravity * std::numbers::pi * 0.01;
        for (const StepReport& step : stepsOf(simulation, 3)) VERIFY_NEAR(-step.probes[4] / lift, 1, 0.04);
    }

    void aPendulumPullsWithThreeTimesItsWeight() {
        const Scene scene = mechanicsScene(R"("particles": [{"name": "bob", "position": [0.5, 0], "mass": 2}],
            "constraints": [{"type": "rod", "name": "l", "from_point": [0, 0], "to": "bob"}],
            "probes": [{"name": "pull", "type": "force", "link": "l", "position": [0, 0]}])");
        const Records records = recordProbes(scene, 1);
        VERIFY_NEAR(std::ranges::max(records.at("pull.y").y) / (2 * standardGravity), 3, 0.01);
        VERIFY_NEAR(std::ranges::max(records.at("pull.rz").y), 0, 0.3);
    }
};

QTEST_GUILESS_MAIN(InFluidTest)
#include "in_fluid_test.moc"
