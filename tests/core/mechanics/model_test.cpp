#include <nlohmann/json.hpp>

#include "core/mechanics/model/assembly.h"
#include "core/runtime/checkpoint.h"
#include "core/runtime/scene_source.h"
#include "core/scene/checks/validation.h"
#include "core/scene/json/scene_json.h"
#include "core/scene/live_changes.h"
#include "core/scene/probe_columns.h"
#include "core/validation/mechanics/mechanics_setups.h"
#include "tests/support/support.h"

using namespace spindrift;
using namespace spindrift::test;

class MechanicsSceneTest : public QObject {
    Q_OBJECT

    static Scene sample(const std::vector<Override>& overrides = {}) {
        return loadScene(samplePath("scene-format-1-mechanics.json").toStdString(), overrides);
    }

private Q_SLOTS:
    void aRodsLengthMovesWhatHangsFromIt() {
        const auto pendulum = [](const char* change) {
            return parseScene(R"({"format": 1, "engine": "mechanics",
                "particles": [{"name": "a", "position": [0.3, -0.4]}, {"name": "b", "position": [0.3, -1.4]}],
                "constraints": [{"type": "rod", "from": "a", "to_point": [0, 0], "length": 2},
                                {"type": "rod", "from": "a", "to": "b"},
                                {"type": "rod", "from_point": [5, 0], "to": "b"}]})",
                              "", std::array{parseOverride(change)});
        };
        const Scene free = pendulum(R"(constraints.2={"type": "rod", "from": "b", "to": "a"})");
        VERIFY_NEAR(glm::distance(mechanismOf(free).particles[0].position, {1.2, -1.6, 0}), 0, 1e-12);
        VERIFY_NEAR(glm::distance(mechanismOf(free).particles[1].position, {1.2, -2.6, 0}), 0, 1e-12);
        QVERIFY(sceneFromJson(sceneToJson(free)) == free);
        VERIFY_NEAR(glm::length(frameAt(free, 0.5)->particles(pointMassSet).positions[0]), 2, 1e-4);

        const Scene held = pendulum("name=held");
        VERIFY_NEAR(glm::distance(mechanismOf(held).constraints[0].to.point.value(), {-0.9, 1.2, 0}), 0, 1e-12);
        VERIFY_CONTAINS(failureOf([&] { pendulum("constraints.1.length=3"); }), "both of those are held");
    }

    void aTrailHasTheLastSecondsOfAParticlesWayAndResumes() {
        const Scene scene = parseScene(R"({"format": 1, "engine": "mechanics", "view": {"trails": 0.5},
            "particles": [{"position": [0, 0], "velocity": [2, 0]}], "chains": [{"from": [0, 1], "to": [1, 1]}]})",
                                       "");
        Simulation simulation = startSimulation(scene);
        for (int frame = 1; frame <= 10; ++frame) simulation.advanceTo(frame / 10.0);
        Simulation resumed = startSimulation(scene);
        restore(resumed, stateOf(simulation));
        const ParticleFields trails = resumed.frame()->particles(trailSet);
        QCOMPARE(trails.ids, (std::vector<std::uint32_t>{0, 0, 0, 0, 0, 0, 21, 21, 21, 21, 21, 21}));
        for (std::size_t k = 0; k < 6; ++k) {
            const double time = 1 - trails.field("age")[k];
            VERIFY_NEAR(time, 0.5 + 0.1 * static_cast<double>(k), 1e-6);
            VERIFY_NEAR(glm::distance(Vec2d(trails.positions[k]), {2 * time, -9.81 * time * time / 2}), 0, 1e-5);
        }
    }

    void theStoredSampleOpensSavesAndRuns() {
        const Scene scene = sample();
        QVERIFY(scene.can().hasCells);
        QCOMPARE(mechanismOf(scene).solver.integrator, Integrator::Midpoint);
        QCOMPARE(mechanismOf(scene).constraints.at(3).to.object, "block");
        QCOMPARE(centerOfMassOf(planeOf(scene).solids.at(0)), Vec2d(0, 0.02));
        QVERIFY(parseScene(formatScene(scene), "saved") == scene);
        const StepReport last = stepsOf(scene, 0.2).back();
        QCOMPARE(last.particles, 3U + 6 + 12);
        QCOMPARE(last.probes.size(), 7U);
        QCOMPARE(probeColumnsOf(scene).at(2).name, "lift.x");
    }

    void aVacuumNeedsNoDomainAndSavesNoFluid() {
        const Scene scene = mechanicsScene(R"("particles": [{"position": [0, 0]}])");
        QVERIFY(!scene.can().hasCells);
        QVERIFY(!sceneToJson(scene).contains("material"));
        QVERIFY(parseScene(formatScene(scene), "saved") == scene);
    }

    void overridesReachItsObjects() {
        const Scene scene = sample({parseOverride("spacing=0.1"), parseOverride("particles.b.mass=3"),
                                    parseOverride("chains.rope.pinned=start"), parseOverride("medium=vacuum")});
        QCOMPARE(mechanismOf(scene).particles.at(1).properties.mass, 3.0);
        QCOMPARE(mechanismOf(scene).chains.at(0).pinned, ChainPins::Start);
        QVERIFY(!scene.can().hasCells);
    }

    void badInputIsRefusedByName_data() {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* change, const char* message) { QTest::newRow(change) << change << message; };
        row("springs.hanger.from=rpoe", R"(springs[0].from of "hanger" is "rpoe", and there is no particle or solid)");
        row("springs.hanger.to=blok", R"(did you mean "block"?)");
        row("springs.hanger.from=rope.6", R"(the chain has "rope.0" to "rope.5")");
        row("springs.1.to=sheet.1", R"(the cloth has "sheet.0.0" to "sheet.3.2")");
        row("particles.a.mass=0", R"(particles[0].mass of "a" is 0)");
        row("solids.block.density=0", R"(solids[0].density of "block" is 0)");
        row(R"(solids.block.shape={"type":"polygon","points":[[0,0],[1,1],[1,0],[0,1]]})",
            R"(of "block" crosses itself)");
        row(R"(solids.block.shape={"type":"tank","min":[0,0],"max":[1,1]})", "must be a box, a circle or a polygon");
        row("solids.block.density=null", "is for a free body");
        row("constraints.arm.to=a", "a link joins two");
        row("particles.b.position=-0.8,0.5", "lies on the corner");
        row("constraints.1.center=-0.6,0.7", "has no radius");
        row("constraints.2.direction=0,0", "is zero");
        row("constraints.2.center=0,0", "is not a known key");
        row("chains.rope.length=0.3", "at least the span");
        row("chains.rope.name=a", "already taken among the particles");
        row("cloths.sheet.solid=a", "no solid of that name");
        row("angular_springs.elbow.via=block", "no particle of that name");
        row("probes.tip.type=pressure", "pose or velocity");
        row("engine=grid", "is not a known key");
    }

    void badInputIsRefusedByName() {
        QFETCH(const QString, change);
        QFETCH(const QString, message);
        VERIFY_CONTAINS(failureOf([&] { sample({parseOverride(change.toStdString())}); }), message);
    }

    void rodsBetweenTwoPinsNeedSlack() {
        VERIFY_CONTAINS(
            failureOf([] { mechanicsScene(R"("chains": [{"from": [0, 0], "to": [1, 0], "pinned": "both"}])"); }),
            "no slack");
    }

    void everyParticleIsFoundByItsName() {
        const Assembly assembly(sample());
        for (std::size_t i = 0; i < assembly.particles.size(); ++i)
            QCOMPARE(assembly.find({assembly.nameOf(i)})->index, i);
        VERIFY_NEAR(glm::distance(assembly.startOf(*assembly.find({"sheet.end.end"})), Vec2d(0.6, -0.1)), 0, 1e-12);
    }

    void aChainHasEqualLinksAndReachesBothEnds() {
        Random random(1);
        for (int links = 2; links < 12; ++links) {
            Chain chain{.from = {Vec2d(random.vector(1)), 0}, .to = {Vec2d(random.vector(1)), 0}, .links = links};
            chain.length = random.between(1, 3) * glm::distance(chain.from, chain.to);
            const std::vector<Vec2d> joints = nodesOf(chain);
            QCOMPARE(joints.front(), Vec2d(chain.from));
            QCOMPARE(joints.back(), Vec2d(chain.to));
            for (int k = 0; k < links; ++k)
                VERIFY_NEAR(glm::distance(joints[k], joints[k + 1]), *chain.length / links, 1e-12);
        }
    }

    void momentsMatchASumOverPoints() {
        const PolygonShape hook{{{1, 1}, {1, 4}, {2, 4}, {2, 2}, {5, 2}, {5, 1}}};
        const OutlineMoments moments = outlineMomentsOf(hook);
        double count = 0;
        double squares = 0;
        Vec2d sum(0);
        for (int i = 0; i < 300 * 300; ++i) {
            const Vec2d point = (Vec2d(std::div(i, 300).quot, i % 300) + 0.5) / 50.0;
            if (signedDistance(hook, point) > 0) continue;
            ++count;
            sum += point;
            squares += glm::dot(point - moments.center, point - moments.center);
        }
        VERIFY_NEAR(moments.area, count / 2500, 1e-9);
        VERIFY_NEAR(glm::distance(moments.center, sum / count), 0, 1e-9);
        VERIFY_NEAR(moments.gyration, squares / count, 1e-3);
    }

    void aProbeOfTheFluidWarnsInAVacuum() {
        const Scene scene = mechanicsScene(R"("particles": [{"name": "a", "position": [0, 0]}],
            "probes": [{"type": "velocity", "particle": "a"}, {"type": "pressure", "position": [0, 0]}])");
        const std::vector<Problem> warnings = validate(scene).warnings;
        QCOMPARE(warnings.size(), 1);
        QCOMPARE(warnings.front().key, "probes[1]");
    }

    void heatExpandsALiquidLessThanAGas() {
        const std::string box =
            R"("domain": {"min": [0, 0], "max": [1, 1]}, "particles": [{"position": [0.5, 0.5]}], )";
        QCOMPARE(planeOf(mechanicsScene(box + R"("material": "water")")).heat.expansion, 2e-4);
        QCOMPARE(planeOf(mechanicsScene(box + R"("material": "air")")).heat.expansion, 3.4e-3);
    }

    void stiffnessAppliesLiveAndMassOnReset() {
        const Scene edited = sample({parseOverride("solver.integrator=euler"), parseOverride("coupling=false"),
                                     parseOverride("cloths.sheet.stiffness=7")});
        QVERIFY(withLiveChanges(sample(), edited) == edited);
        for (const char* change : {"particles.a.mass=2", "solids.block.position=0,0.1", "medium=vacuum"})
            QVERIFY(withLiveChanges(sample(), sample({parseOverride(change)})) == sample());
    }
};

QTEST_GUILESS_MAIN(MechanicsSceneTest)
#include "model_test.moc"
