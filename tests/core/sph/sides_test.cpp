#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <numbers>

#include "core/runtime/checkpoint.h"
#include "core/scene/checks/validation.h"
#include "core/scene/json/scene_json.h"
#include "core/sph/neighbours/neighbour_search.h"
#include "core/validation/flumes/flume.h"
#include "tests/support/support.h"

using namespace spindrift;
using namespace spindrift::test;

namespace {

constexpr double riverSpeed = 0.4;
constexpr double riverDepth = 0.2;

/// Its probes are the level and the flow.
Scene river(FlumeKind kind, double startDepth = riverDepth) {
    const Flume flume{.kind = kind,
                      .spacing = 0.025,
                      .length = 0.8,
                      .height = 0.4,
                      .depth = startDepth,
                      .left = {.type = SideKind::Inflow, .velocity = {riverSpeed, 0, 0}, .level = riverDepth},
                      .right = {.type = SideKind::Outflow, .level = riverDepth}};
    Scene scene = flume.scene();
    scene.probes = {flume.gauge("level", 0.4),
                    {.name = "flow",
                     .type = ProbeKind::Flow,
                     .position = Vec3d(0.5, 0.2, flume.width() / 2),
                     .direction = Vec3d(1, 0, 0),
                     .width = 1,
                     .height = 1}};
    return scene;
}

Scene widened(Scene scene, double width, SideKind banks) {
    scene.domain.value().max.z = width;
    std::get<BoxShape>(sphOf(scene).fluids.at(0).shape).max.z = width;
    sphOf(scene).sides[4] = sphOf(scene).sides[5] = {banks};
    return scene;
}

/// Water that repeats along x and z.
Scene endlessPool(const std::string& members = "") {
    return sceneFor("sph", R"("spacing": 0.025, "domain": {"min": [0, 0, 0], "max": [0.4, 0.4, 0.2]}, )" + members + R"(
        "sides": {"left": "periodic", "right": "periodic", "back": "periodic", "front": "periodic", "bottom": "slip"},
        "fluids": [{"shape": {"type": "box", "min": [0, 0, 0], "max": [0.4, 0.2, 0.2]}, "velocity": [0.5, 0, 0.2]}])");
}

std::string tankWith(const std::string& sides, const char* engine = "sph", const std::string& members = "") {
    const bool isFlat = engine == std::string("grid");
    return fmt::format(R"({{"format": 1, "engine": "{0}", "spacing": 0.02, "sides": {{{1}}}, {2}
        "domain": {{"min": [0, 0, 0], "max": [3, 0.6, {3}]}},
        "fluids": [{{"shape": {{"type": "box", "min": [0, 0, 0], "max": [3, 0.3, {3}]}}}}]}})",
                       engine, sides, members, isFlat ? 0 : 0.1);
}

}  // namespace

class SidesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPeriodicSearchAgreesWithBruteForce() {
        constexpr float spacing = 0.1F;
        Random random(7);
        for (int trial = 0; trial < 6; ++trial) {
            const Bounds cell{Vec3d(-0.3), Vec3d(-0.1) + glm::abs(random.vector(0.7))};
            Neighbourhood found{.periodicity = {cell, {trial % 2 == 0, trial % 3 == 0, true}}};
            std::vector<Vec3d> places(150);
            for (Vec3d& place : places) place = glm::mix(cell.min, cell.max, glm::abs(random.vector(1)));
            Particles particles;
            particles.add(places, Vec3(0));
            CellGrid cells(2 * spacing);
            cells.sort(particles.positions);
            particles.reorder(cells.order());
            findNeighbours(particles, cells, {.spacing = spacing}, found);
            for (std::size_t i = 0; i < particles.size(); ++i) {
                double density = 0;
                for (const Vec3d& place : places) {
                    found.periodicity.forEachShift(Bounds{place, place}.grown(2 * spacing), [&](const Vec3d& shift) {
                        const double q = glm::distance(place + shift, Vec3d(particles.positions[i])) / (2 * spacing);
                        density += 2 * std::pow(std::max(1 - q, 0.0), 3) - std::pow(std::max(1 - 2 * q, 0.0), 3);
                    });
                }
                VERIFY_NEAR(found.density[i], density / std::numbers::pi, 1e-3 * density);
            }
        }
    }

    void aStreamDoesNotFeelPeriodicSides() {
        const Scene scene = endlessPool(R"("probes": [{"name": "p", "type": "pressure", "position": [0, 0, 0]},
                                                      {"name": "h", "type": "height", "position": [0.4, 0, 0.1]}],)");
        Simulation simulation = startSimulation(scene);
        const StepReport last = lastStep(simulation, 1.5);
        QCOMPARE(last.particles, 16U * 8 * 8);
        VERIFY_NEAR(glm::distance(meanVector(simulation.frame()->particles().velocities), {0.5, 0, 0.2}), 0, 0.005);
        VERIFY_NEAR(last.probes.at(0) / (1000 * standardGravity * 0.2), 1, 0.02);
        VERIFY_NEAR(last.probes.at(1), 0.2, 0.004);
    }

    void aRaftDriftsThroughAPeriodicSideAtItsDraft() {
        const Scene scene = endlessPool(R"("solids": [{"name": "raft", "density": 500, "position": [0.3, 0.2, 0.1],
            "velocity": [0.5, 0, 0.2], "shape": {"type": "box", "min": [-0.1, -0.025, -0.05], "max": [0.1, 0.025, 0.05]}}],
            "probes": [{"name": "raft", "type": "pose", "solid": "raft"}],)");
        Simulation simulation = startSimulation(scene);
        const StepReport last = lastStep(simulation, 1.5);
        VERIFY_NEAR(last.probes.at(0), 0.3 + 0.5 * 1.5, 0.03);
        VERIFY_NEAR(last.probes.at(1), 0.2, 0.01);
        QCOMPARE(simulation.frame()->poses.size(), 1U);
        VERIFY_NEAR(simulation.frame()->poses[0].translation.x, last.probes.at(0) - 0.8, 1e-6);
    }

    void aPileOnAPeriodicSideHasTheLoadOfOneInTheMiddle() {
        const auto impulseAt = [](double x) {
            const Scene scene = endlessPool(fmt::format(R"("solids": [{{"name": "pile", "position": [{}, 0, 0.1],
                "shape": {{"type": "cylinder", "from": [0, 0, 0], "to": [0, 0.4, 0], "radius": 0.05}}}}],
                "probes": [{{"name": "load", "type": "force", "solid": "pile"}}],)",
                                                        x));
            return meanBetween(recordProbes(scene, 0.6).at("load.x"), 0.05, 0.6);
        };
        VERIFY_NEAR(impulseAt(0) / impulseAt(0.2), 1, 0.1);
    }

    void aRiverFindsItsLevelAndKeepsIt_data() {
        QTest::addColumn<bool>("isFlat");
        QTest::addColumn<double>("startDepth");
        QTest::addColumn<double>("width");
        QTest::addColumn<bool>("hasBanks");
        QTest::newRow("2D") << true << 0.2 << 1.0 << false;
        QTest::newRow("2D, too low") << true << 0.1 << 1.0 << false;
        QTest::newRow("3D, too high") << false << 0.275 << 0.05 << false;
        QTest::newRow("3D, 2.6 spacings wide") << false << 0.2 << 0.065 << false;
        QTest::newRow("3D, 4.6 spacings between banks") << false << 0.2 << 0.115 << true;
    }

    void aRiverFindsItsLevelAndKeepsIt() {
        QFETCH(const bool, isFlat);
        QFETCH(const double, startDepth);
        QFETCH(const double, width);
        QFETCH(const bool, hasBanks);
        Scene scene = river(isFlat ? FlumeKind::Grid : FlumeKind::Slice, startDepth);
        if (!isFlat) scene = widened(scene, width, hasBanks ? SideKind::Slip : SideKind::Periodic);
        Simulation simulation = startSimulation(scene);
        const auto particles = static_cast<double>(lastStep(simulation, 7).particles);
        Curve level;
        Curve flow;
        for (const StepReport& step : stepsOf(simulation, 10)) {
            append(level, step.time, step.probes.at(0));
            append(flow, step.time, step.probes.at(1));
            VERIFY_NEAR(static_cast<double>(step.particles) / particles, 1, 0.05);
        }
        VERIFY_NEAR(meanOf(level.y) / riverDepth, 1, 0.03);
        VERIFY_NEAR(meanOf(flow.y) / (riverSpeed * riverDepth * width), 1, 0.02);
        QCOMPARE(simulation.statistics().warnings, std::vector<std::string>());
    }

    void anInflowPoursOnlyAboveTheBed() {
        Scene scene = widened(river(FlumeKind::Slice), 0.2, SideKind::Slip);
        sphOf(scene).solids = {{.shape = WedgeShape{{-1, 0, 0}, {2, 0.13, 0.2}, Rise::Back}, .wall = WallKind::Slip}};
        sphOf(scene).fluids[0].velocity.x = riverSpeed;
        const double section = 0.2 * (riverDepth - 0.13 / 2);
        VERIFY_NEAR(meanBetween(recordProbes(scene, 5).at("flow"), 2, 5) / (riverSpeed * section), 1, 0.02);
    }

    void aStreamStartsWithoutABlow() {
        Scene scene = widened(river(FlumeKind::Slice), 0.3, SideKind::Slip);
        sphOf(scene).fluids[0].velocity.x = riverSpeed;
        sphOf(scene).solids = {{.name = "pier", .shape = CylinderShape{{0.3, 0, 0.15}, {0.3, 0.4, 0.15}, 0.05}}};
        scene.probes = {{.name = "load", .type = ProbeKind::Force, .solid = "pier", .coefficients = true}};
        const Curve drag = recordProbes(scene, 0.5).at("load.cd");
        QVERIFY(std::ranges::max(drag.y) < 3 * meanBetween(drag, 0.25, 0.5));
    }

    void aRiverGoesOnFromItsStateWithTheSameBits() {
        for (const FlumeKind kind : {FlumeKind::Grid, FlumeKind::Slice}) {
            Simulation whole = startSimulation(river(kind));
            whole.advanceTo(1);
            Simulation restored = startSimulation(river(kind));
            restore(restored, stateOf(whole));
            QCOMPARE(lastStep(restored, 1.5).probes, lastStep(whole, 1.5).probes);
        }
    }

    void aFarRiverHasTheSameDepth() {
        const Vec3d far(400, 300, 0);
        Scene scene = river(FlumeKind::Slice);
        const double depth = meanBetween(recordProbes(scene, 2).at("level"), 1, 2);
        scene.domain = {scene.domain.value().min + far, scene.domain.value().max + far};
        sphOf(scene).fluids[0].placement.position = far;
        sphOf(scene).sides[0].level = sphOf(scene).sides[1].level = riverDepth + far.y;
        scene.probes = {{"level", ProbeKind::Height, scene.probes[0].position.value() + far}};
        VERIFY_NEAR(meanBetween(recordProbes(scene, 2).at("level"), 1, 2) - far.y, depth, 0.003);
    }

    void noClosedSideLeaks_data() {
        QTest::addColumn<int>("seed");
        const int count = std::max(12, qEnvironmentVariableIntValue("SPINDRIFT_RANDOM_SCENES"));
        for (int seed = 0; seed < count; ++seed) QTest::addRow("%d", seed) << seed;
    }

    void noClosedSideLeaks() {
        QFETCH(const int, seed);
        Random random(seed);
        const Vec3d corner = random.vector(2);
        const Vec3d size(random.between(0.5, 0.8), random.between(0.4, 0.5), random.between(0.25, 0.4));
        Scene scene = sphScene({.spacing = 0.04, .domain = BoxShape{corner, corner + size}});
        constexpr std::array kinds{SideKind::Slip, SideKind::NoSlip, SideKind::Periodic};
        for (std::size_t side = 0; side < 6; side += 2)
            sphOf(scene).sides.at(side) = sphOf(scene).sides.at(side + 1) = {kinds.at(random.below(side == 2 ? 2 : 3))};
        const Vec3d water = size * Vec3d(random.between(0.4, 1), 0.6, 1);
        sphOf(scene).fluids = {{.shape = BoxShape{corner, corner + water}, .velocity = random.vector(1)}};
        const Placement placement{corner + size * Vec3d(random.between(0.25, 0.75), 0.5, 0.5), random.vector(180)};
        sphOf(scene).solids = {{.shape = BoxShape{Vec3d(-0.06), Vec3d(0.06)}, .placement = placement}};
        if (seed % 3 != 0) sphOf(scene).solids[0].density = random.between(200, 2000);

        Simulation simulation = startSimulation(scene);
        const std::vector<StepReport> steps = stepsOf(simulation, 1.5);
        QCOMPARE(simulation.statistics().leftDomain, 0);
        QVERIFY(boundsOf(scene.domain.value()).contains(simulation.frame()->poses.at(0).translation));
        QVERIFY(std::ranges::max(steps, {}, &StepReport::maxSpeed).maxSpeed < 10 * scalesOf(scene).speed);
        VERIFY_NEAR(simulation.statistics().meanDensityError, 0, 0.002);
    }

    void sidesAreSavedAsTheyWereRead() {
        const Scene scene = parseScene(tankWith(R"("left": {"type": "waves", "spectrum": "jonswap", "height": 0.04,
            "period": 0.8, "seed": 5}, "right": {"type": "outflow", "level": 0.3}, "bottom": {"type": "no_slip", "roughness": 0.01})"),
                                       "tank");
        QVERIFY(sphOf(sceneFromJson(sceneToJson(scene))).sides == sphOf(scene).sides);
        QCOMPARE(sphOf(scene).sides[0].seed, 5);
        VERIFY_CONTAINS(validate(scene).warnings.at(0).text, "the back side, which is open");
    }

    void wrongSidesAreRefusedWithTheCause_data() {
        QTest::addColumn<QString>("sides");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* sides, const char* cause) { QTest::newRow(cause) << sides << cause; };
        add(R"("left": "periodic")", "so the right side must be too");
        add(R"("right": {"type": "outflow", "level": 0.7})", "outside the domain");
        add(R"("right": {"type": "absorbing", "length": 3.5})", "the domain is only 3 m long");
        add(R"("left": {"type": "waves", "height": 0.05, "period": 1.2}, "right": "absorbing")",
            "meets the opposite one");
        add(R"("left": {"type": "waves", "height": 0.15, "period": 0.7})", "would break at the maker");
        add(R"("left": {"type": "waves", "height": 0.25, "spectrum": "solitary", "length": 1})", "up to 0.234 m high");
        add(R"("left": {"type": "waves", "height": 0.05})", "sides.left.period is missing");
        add(R"("left": {"type": "slip", "level": 0.2})", "has no use");
        add(R"("bottom": "absorbing")", "upright");
        add(R"("left": {"type": "inflow", "velocity": [-1, 0, 0]})", "does not point into");
    }

    void wrongSidesAreRefusedWithTheCause() {
        QFETCH(const QString, sides);
        QFETCH(const QString, cause);
        for (const char* engine : {"sph", "grid"})
            VERIFY_CONTAINS(failureOf([&] { parseScene(tankWith(sides.toStdString(), engine), "tank"); }), cause);
    }

    void whatOnlyIsphOrTheCpuHasIsRefusedElsewhere() {
        const std::string sides = R"("back": "periodic", "front": "periodic")";
        VERIFY_CONTAINS(
            failureOf([&] { parseScene(tankWith(sides, "sph", R"("solver": {"method": "iisph"},)"), "tank"); }),
            "only the method isph");
        VERIFY_CONTAINS(failureOf([&] { startSimulation(parseScene(tankWith(sides), "tank"), {.isGpu = true}); }),
                        "no periodic sides");
    }
};

QTEST_GUILESS_MAIN(SidesTest)
#include "sides_test.moc"
