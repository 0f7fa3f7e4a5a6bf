#include <fmt/format.h>

#include <numbers>

#include "core/bodies/hydrostatics.h"
#include "core/bodies/links/link_solver.h"
#include "core/scene/live_changes.h"
#include "tests/support/support.h"

using namespace spindrift;
using namespace spindrift::test;

namespace {

constexpr double pi = std::numbers::pi;
constexpr const char* cube = R"("shape": {"type": "box", "min": [-0.05, -0.05, -0.05], "max": [0.05, 0.05, 0.05]})";

/// With a drop of water out of the way, since a scene needs some. The solid `b` has a pose probe.
Scene dryRig(const std::string& members, const char* moreProbes = "") {
    return sceneFor("sph", fmt::format(R"("spacing": 0.02, "domain": {{"min": [-4, -4, -4], "max": [4, 4, 4]}},
        "solver": {{"time_step": 0.002}},
        "fluids": [{{"shape": {{"type": "sphere", "center": [-1, -1, -1], "radius": 0.03}}}}],
        "probes": [{{"name": "b", "type": "pose", "solid": "b"}}{}], {})",
                                       moreProbes, members));
}

constexpr const char* pullProbe = R"(, {"name": "pull", "type": "force", "link": "l"})";

/// One cube of 2 kg at the origin.
Scene riggedCube(const std::string& links, const char* more = "") {
    return dryRig(fmt::format(R"("solids": [{{"name": "b", {}, "mass": 2{}}}], {})", cube, more, links), pullProbe);
}

/// A ball under water, 0.16 m above the floor.
Scene tetheredBall(double density, const Link& link) {
    Scene scene = closedTank({0.3, 0.5, 0.3}, {Vec3d(0), {0.3, 0.36, 0.3}}, 0.02);
    sphOf(scene).solids.push_back(
        {.name = "b", .shape = SphereShape{Vec3d(0), 0.06}, .placement = {{0.15, 0.22, 0.15}}, .density = density});
    Link& added = (link.type == LinkKind::Spring ? sphOf(scene).springs : sphOf(scene).constraints).emplace_back(link);
    added.name = "l";
    added.from.point = link.from.point.value_or(Vec3d(0.15, 0, 0.15));
    added.to = {"b", Vec3d(0.15, 0.16, 0.15)};
    scene.probes = {{.name = "pull", .type = ProbeKind::Force, .link = "l"}};
    return scene;
}

double greatestOf(const Curve& curve, double start) {
    double greatest = -infinity;
    for (std::size_t i = 0; i < curve.x.size(); ++i) {
        if (curve.x[i] >= start) greatest = std::max(greatest, curve.y[i]);
    }
    return greatest;
}

}  // namespace

class LinksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSolverMeetsEveryRowOrHoldsItAtABound() {
        Random random(1);
        for (int trial = 0; trial < 200; ++trial) {
            std::vector<Body> bodies(1 + random.below(4));
            std::vector<Screw> velocities;
            for (Body& body : bodies) {
                body.inverseMass = std::pow(10, random.between(-2, 2));
                body.localInverseInertia = glm::dmat3(body.inverseMass);
                velocities.push_back({random.vector(1), random.vector(1)});
            }
            std::vector<LinkRow> rows(1 + random.below(5 * bodies.size()));
            for (std::size_t k = 0; k < rows.size(); ++k) {
                const auto body = static_cast<std::uint32_t>(k % bodies.size());
                rows[k] = {{body, body > 0 && random.below(2) == 0 ? body - 1 : ground},
                           {Screw{random.vector(1), random.vector(1)}, Screw{random.vector(1), random.vector(1)}}};
                if (random.below(2) == 0) rows[k].least = 0;
                if (random.below(3) == 0) rows[k].most = random.between(0.01, 1);
            }
            LinkSolver solver;
            solver.prepare(bodies, rows);
            solver.solve(velocities);
            for (const LinkRow& row : rows) {
                double rate = 0;
                row.forEachBody([&](std::uint32_t body, const Screw& lever) { rate += lever.dot(velocities[body]); });
                QVERIFY(row.impulse >= row.least - 1e-9 && row.impulse <= row.most + 1e-9);
                if (row.impulse > row.least + 1e-9) QVERIFY(rate < 0.01);
                if (row.impulse < row.most - 1e-9) QVERIFY(rate > -0.01);
            }
        }
    }

    void aSpringSwingsAtItsPeriodAndKeepsItsSwing() {
        const Records records = recordProbes(
            riggedCube(R"("springs": [{"name": "l", "from_point": [0, 1, 0], "to": "b", "stiffness": 200}])"), 4);
        const double sag = 2 * standardGravity / 200;
        Curve stretch = records.at("b.y");
        for (double& y : stretch.y) y += sag;
        VERIFY_NEAR(periodOf(stretch, 0, 0.1), 2 * pi * std::sqrt(2.0 / 200), 1e-3);
        VERIFY_NEAR(greatestOf(stretch, 3) / sag, 1, 0.002);
        VERIFY_NEAR(greatestOf(records.at("pull.y"), 3) / (4 * standardGravity), 1, 0.002);
    }

    void aWideSwingKeepsItsEnergy_data() {
        QTest::addColumn<QString>("link");
        QTest::addColumn<double>("inertia");  // about the pivot, over that of a point mass
        QTest::newRow("rod") << R"("type": "rod", "from_point": [0.5, 0, 0], "to": "b")" << 1.0;
        QTest::newRow("rope") << R"("type": "rope", "from_point": [0.5, 0, 0], "to": "b")" << 1.0;
        QTest::newRow("pin") << R"("type": "pin", "object": "b", "point": [0.5, 0, 0])" << 1 + 0.04 / 6;
        QTest::newRow("hinge") << R"("type": "hinge", "object": "b", "point": [0.5, 0, 0])" << 1 + 0.04 / 6;
    }

    /// From level: the period is 4 K(1/2) sqrt(L / g), and a point mass pulls with three times its weight.
    void aWideSwingKeepsItsEnergy() {
        QFETCH(const QString, link);
        QFETCH(const double, inertia);
        const Records records =
            recordProbes(riggedCube(R"("constraints": [{"name": "l", )" + link.toStdString() + "}]"), 5);
        Curve side = records.at("b.x");
        for (double& x : side.y) x -= 0.5;
        VERIFY_NEAR(periodOf(side, 0, 0.5),
                    4 * std::comp_ellint_1(std::sqrt(0.5)) * std::sqrt(0.5 * inertia / standardGravity), 0.003);
        VERIFY_NEAR(greatestOf(records.at("b.y"), 4), 0, 0.002);
        VERIFY_NEAR(greatestOf(records.at("pull.y"), 4) / (2 * standardGravity), 1 + 2 / inertia, 0.02);
    }

    void aRopeOnlyPulls() {
        const Records records = recordProbes(
            riggedCube(
                R"("constraints": [{"type": "rope", "name": "l", "from_point": [0, 0.5, 0], "to": "b", "length": 0.8}])"),
            1);
        VERIFY_NEAR(valueAt(records.at("b.y"), 0.2), -standardGravity * 0.02, 0.003);
        QCOMPARE(valueAt(records.at("pull.y"), 0.2), 0.0);
        VERIFY_NEAR(valueAt(records.at("b.y"), 1), -0.3, 1e-5);
        VERIFY_NEAR(meanBetween(records.at("pull.y"), 0, 1), 2 * standardGravity, 0.05);
    }

    void aLightChainCarriesAHeavyWeight() {
        const Records records = recordProbes(riggedCube(R"("constraints": [
            {"type": "rope", "name": "l", "from": "b", "to_point": [0.1, 0.5, 0], "mass_per_length": 0.002}])"),
                                             3);
        for (std::size_t i = 0; i < records.at("b.x").y.size(); ++i)
            VERIFY_NEAR(std::hypot(records.at("b.x").y[i] - 0.1, records.at("b.y").y[i] - 0.5), std::hypot(0.1, 0.5),
                        0.0025);
        VERIFY_NEAR(meanBetween(records.at("pull.y"), 0, 3) / standardGravity, -2, 0.02);
    }

    void aSliderRunsDownItsAxisToItsLimit() {
        const Records records =
            recordProbes(riggedCube(R"("constraints": [{"type": "slider", "name": "l", "object": "b",
            "point": [0, 0, 0.2], "axis": [3, -4, 0], "limits": [0, 0.5]}])"),
                         1);
        VERIFY_NEAR(valueAt(records.at("b.x"), 0.3), 0.6 * 0.8 * standardGravity * 0.045, 0.002);
        VERIFY_NEAR(valueAt(records.at("b.y"), 1), -0.4, 1e-5);
        VERIFY_NEAR(valueAt(records.at("b.rx"), 1), 0, 1e-3);
        VERIFY_NEAR(valueAt(records.at("pull.rx"), 1), 0.2 * 2 * standardGravity, 0.01);
    }

    void aMotorKeepsItsSpeedUpToALimitBeyondATurn() {
        const Records records = recordProbes(riggedCube(R"("constraints": [{"type": "hinge", "name": "l", "object": "b",
            "point": [0.2, 0, 0], "speed": 300, "limits": [0, 400]}])"),
                                             2);
        VERIFY_NEAR(valueAt(records.at("b.rz"), 0.3), 90, 0.01);
        VERIFY_NEAR(valueAt(records.at("b.rz"), 2), 40, 0.01);
        VERIFY_NEAR(valueAt(records.at("pull.rz"), 2), -2 * standardGravity * 0.2 * std::cos(glm::radians(40.0)), 0.01);
    }

    void aBrakeTakesItsTorqueAndCanBeChangedInARun() {
        const Scene scene = riggedCube(
            R"("constraints": [{"type": "hinge", "name": "l", "object": "b", "speed": 0, "max_torque": 0.1}])",
            R"(, "inertia": [0.3, 0.3, 0.5], "spin": [0, 0, 57.29578])");
        Simulation simulation = startSimulation(scene);
        VERIFY_NEAR(glm::radians(lastStep(simulation, 1).probes[5]), 1 - 0.2 / 2, 0.002);
        Scene edited = scene;
        sphOf(edited).constraints[0].strength = 0.8;
        QVERIFY(withLiveChanges(scene, edited) == edited);
        simulation.retune(edited);
        VERIFY_NEAR(glm::radians(lastStep(simulation, 2).probes[5]), 0.9 + 0.8 * 0.8 / (2 * 1.6), 0.003);
    }

    void aJointFollowsTheMovedSolidThatHoldsIt() {
        const Scene scene = dryRig(fmt::format(R"("solids": [{{"name": "b", {0}, "position": [0.5, 0, 0], "mass": 2}},
            {{"name": "arm", {0}, "motion": {{"spin": [0, 90, 0]}}}}],
            "constraints": [{{"type": "slider", "object": "b", "solid": "arm", "axis": [1, 0, 0]}}])",
                                               cube));
        const Vec3d place = frameAt(scene, 1)->poses[0].translation;
        VERIFY_NEAR(glm::distance(place, Vec3d(0, 0, -0.5 * std::cosh(pi / 2))), 0, 0.003);
    }

    void linkedBodiesKeepTheirMomentum() {
        Random random(2);
        for (int trial = 0; trial < 12; ++trial) {
            Scene scene = dryRig(fmt::format(R"("gravity": [0, 0, 0], "solids": [{{"name": "b", {0}, "mass": 2}},
                {{"name": "c", {0}, "position": [0.5, 0, 0], "mass": 0.5}}])",
                                             cube));
            std::vector<Solid>& solids = sphOf(scene).solids;
            solids[0].velocity = random.vector(0.5);
            solids[1].spin = random.vector(100);
            Link link{.type = static_cast<LinkKind>(trial % 6),
                      .from = {"b"},
                      .to = {"c", Vec3d(0.45, 0.02, 0)},
                      .axis = random.vector(1)};
            if (link.type == LinkKind::Spring) link.stiffness = 1e4;
            (link.stiffness ? sphOf(scene).springs : sphOf(scene).constraints).push_back(link);
            const FramePointer frame = frameAt(scene, 1);
            const Vec3d center = 0.8 * frame->poses[0].translation + 0.2 * frame->poses[1].translation;
            VERIFY_NEAR(glm::distance(center, Vec3d(0.1, 0, 0) + 0.8 * *solids[0].velocity), 0, 1e-6);
        }
    }

    void lockedAxesStayStill() {
        for (unsigned locked = 0; locked < 64; ++locked) {
            Scene scene = dryRig(fmt::format(
                R"("solids": [{{"name": "b", {}, "mass": 2, "velocity": [1, 2, 1], "spin": [10, 10, 10]}}])", cube));
            sphOf(scene).solids[0].locked = locked;
            const Pose pose = frameAt(scene, 0.1)->poses[0];
            const Screw moved{pose.translation, rotationVectorOf(pose.rotation)};
            for (int part = 0; part < 6; ++part) QCOMPARE(std::abs(moved[part]) < 1e-4, (locked >> part & 1U) != 0);
        }
    }

    void aFlapThatIsHingedOnAWallBearsOnlyItsWeight() {
        const Scene scene = dryRig(R"("solids": [
            {"name": "b", "shape": {"type": "box", "min": [0, -0.2, -0.1], "max": [0.02, 0, 0.1]}, "mass": 2, "rotation": [0, 0, 20]},
            {"shape": {"type": "tank", "min": [0, -0.5, -0.099], "max": [0.5, 0.2, 0.099]}}],
            "constraints": [{"type": "hinge", "name": "l", "object": "b", "point": [0, 0, 0]}])",
                                   pullProbe);
        const Records records = recordProbes(scene, 3);
        VERIFY_NEAR(valueAt(records.at("b.rz"), 3), 0, 0.2);
        VERIFY_NEAR(
            std::hypot(valueAt(records.at("pull.x"), 3), valueAt(records.at("pull.y"), 3)) / (2 * standardGravity), 1,
            0.05);
    }

    void aLightBallOnAStiffLinkPullsSteadily_data() {
        QTest::addColumn<double>("density");
        QTest::addColumn<int>("kind");
        QTest::addColumn<QString>("variant");
        QTest::newRow("air on a rope") << 1.2 << static_cast<int>(LinkKind::Rope) << "";
        QTest::newRow("foam on a spring") << 20.0 << static_cast<int>(LinkKind::Spring) << "";
        QTest::newRow("foam on a chain") << 20.0 << static_cast<int>(LinkKind::Rope) << "chain";
        QTest::newRow("air on a sinker") << 1.2 << static_cast<int>(LinkKind::Rope) << "sinker";
        QTest::newRow("foam on a rod, on the GPU") << 20.0 << static_cast<int>(LinkKind::Rod) << "gpu";
    }

    void aLightBallOnAStiffLinkPullsSteadily() {
        QFETCH(const double, density);
        QFETCH(const int, kind);
        QFETCH(const QString, variant);
        Link link{.type = static_cast<LinkKind>(kind), .massPerLength = variant == "chain" ? 0.05 : 0};
        if (link.type == LinkKind::Spring) link.stiffness = 1e7;
        if (variant == "sinker") link.from = {"sinker", Vec3d(0.15, 0.05, 0.15)};
        Scene scene = tetheredBall(density, link);
        if (variant == "sinker")
            sphOf(scene).solids.push_back(
                {.name = "sinker", .shape = BoxShape{{0.09, 0, 0.09}, {0.21, 0.05, 0.21}}, .density = 7000});
        Simulation simulation = startSimulation(scene, {.isGpu = variant == "gpu"});
        simulation.advanceTo(0.2);
        const double lift = (1000 - density) * standardGravity * volumeOf(SphereShape{Vec3d(0), 0.06});
        for (const StepReport& step : stepsOf(simulation, 0.5)) VERIFY_NEAR(-step.probes[1] / lift, 1, 0.04);
    }

    void aRigFarFromTheOriginPullsAlike() {
        Scene scene = tetheredBall(400, {.type = LinkKind::Rope, .massPerLength = 0.05});
        const double near = meanBetween(recordProbes(scene, 0.3).at("pull.y"), 0.2, 0.3);
        const Vec3d far(1000, 0, -500);
        for (Solid& solid : sphOf(scene).solids) solid.placement.position += far;
        sphOf(scene).fluids[0].placement.position += far;
        Link& chain = sphOf(scene).constraints[0];
        chain.from.point = *chain.from.point + far;
        chain.to.point = *chain.to.point + far;
        VERIFY_NEAR(meanBetween(recordProbes(scene, 0.3).at("pull.y"), 0.2, 0.3) / near, 1, 0.01);
        VERIFY_NEAR(frameAt(scene, 0.01)->particles(nodeSet).positions.at(0).x, 1000.15, 0.01);
    }

    void aBargeHasItsTextbookDraftAndMetacentricHeights() {
        Solid barge{.shape = BoxShape{{-1, 0, -0.2}, {1, 0.3, 0.2}},
                    .placement = {{5, 1, 0}, {0, 30, 0}},
                    .mass = 80,
                    .centerOfMass = Vec3d(0.05, 0.12, 0)};
        const Flotation afloat = flotationOf(barge, 1000, {0, 1, 0}).value();
        VERIFY_NEAR(afloat.draft, 0.1, 1e-6);
        VERIFY_NEAR(afloat.rollHeight, 0.05 - 0.12 + 0.16 / 1.2, 1e-6);
        VERIFY_NEAR(afloat.pitchHeight, 0.05 - 0.12 + 4 / 1.2, 1e-5);
        VERIFY_NEAR(afloat.eccentricity, 0.05, 1e-6);
        barge.mass = 241;
        QVERIFY(!flotationOf(barge, 1000, {0, 1, 0}));
    }

    void whatCannotBeRiggedIsRefusedByName_data() {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* change, const char* message) { QTest::newRow(change) << change << message; };
        row("constraints.hinge.object=flop",
            R"(object of "hinge" is "flop", and there is no solid of that name; did you mean "flap")");
        row("constraints.hinge.object=wall", "which is not free");
        row("constraints.hinge.solid=flap", "is the object itself");
        row("constraints.hinge.axis=0,0,0", R"(axis of "hinge" is zero)");
        row("constraints.hinge.limits=10,20", "0 must lie between them");
        row("constraints.hinge.limits=1,2,3", "two numbers [low, high]");
        row("constraints.hinge.max_torque=1", "is for a motor");
        row("constraints.hinge.length=1", "is not a known key");
        row("solids.flap.inertia=1,1,3", R"(inertia of "flap" is [1, 1, 3], which no body has)");
        row("solids.flap.inertia=1,1,0", "above 0");
        row("solids.flap.mass=1", "is given as well as density");
        row("solids.flap.center_of_mass=10,0,0", "in the shape's own frame");
        row("solids.flap.locked=x,w", "a list with any of x, y, z, rx, ry and rz");
        row("solids.wall.locked=x", "is for free bodies");
        row("probes.bearing.link=hinje", "it must be the name of a spring or a constraint: hinge");
        row("probes.bearing.type=pose", "must be force for a link");
        row(R"(springs=[{"to": "flap"}])", "give a fixed point as springs[0].from_point");
        row(R"(springs=[{"from": "wall", "to": "tank"}])", "is not free, and neither is from");
        row(R"(springs=[{"name": "hinge", "from": "wall", "to": "flap"}])", "are both called");
        row(R"(constraints=[{"type": "rope", "from": "wall", "to": "flap", "length": 0.01}])", "at least the span");
        row(R"(constraints=[{"type": "rope", "from": "wall", "to": "tank", "mass_per_length": 1}])", "leaves no slack");
    }

    void whatCannotBeRiggedIsRefusedByName() {
        QFETCH(const QString, change);
        QFETCH(const QString, message);
        VERIFY_CONTAINS(failureOf([&] { loadScene("gate", std::vector{parseOverride(change.toStdString())}); }),
                        message);
    }
};

QTEST_GUILESS_MAIN(LinksTest)
#include "links_test.moc"
