#include "core/sph/local_frame.h"

#include "core/runtime/checkpoint.h"
#include "tests/support/support.h"

using namespace spindrift;
using namespace spindrift::test;

namespace {

constexpr double spacing = 0.05;
constexpr Vec3d farPlace = spacing * Vec3d(90'000, -70'000, 50'000);

/// With one of everything that has a place. Some shapes carry the distance themselves, and some by their position.
Scene everythingAt(const Vec3d& at, Method method) {
    Scene scene = sphScene({.duration = 1, .spacing = spacing, .domain = BoxShape{at - 1.0, at + 2.0}});
    SphScene& sph = sphOf(scene);
    sph.solver = {.method = method, .maxDensityError = partsOf(method).hasStateEquation() ? 0.01 : 0.001};
    sph.solids.push_back({.name = "tank", .shape = TankShape{at, at + Vec3d(0.6, 0.7, 0.3)}});
    sph.solids.push_back({.name = "paddle",
                          .shape = BoxShape{Vec3d(0), {0.06, 0.21, 0.16}},
                          .placement = {at + Vec3d(0.41, 0.11, 0.07)},
                          .motion = Motion{.spin = Vec3d(0, 0, 40), .pivot = at + Vec3d(0.4, 0.6, 0)}});
    sph.solids.push_back({.shape = SphereShape{at + Vec3d(0.27, 0.27, 0.14), 0.066}, .density = 600});
    sph.fluids.push_back({.shape = BoxShape{at, at + Vec3d(0.6, 0.2, 0.3)}});
    sph.fluids.push_back({.shape = BoxShape{Vec3d(0), {0.15, 0.1, 0.3}}, .placement = {at + Vec3d(0, 0.2, 0)}});
    sph.emitters.push_back({.position = at + Vec3d(0.11, 0.61, 0.14), .width = 0.1, .height = 0.1, .speed = 1.1});
    sph.drains.push_back({.shape = BoxShape{at + Vec3d(0.54, -0.1, -0.1), at + Vec3d(0.7, 0.04, 0.11)}});
    scene.events.push_back({.time = 0.02, .position = at + Vec3d(0.31, 0.52, 0.16), .volume = 0.001});
    scene.probes = {{.name = "pose", .type = ProbeKind::Pose, .solid = "paddle"},
                    {.name = "level", .type = ProbeKind::Height, .position = at + Vec3d(0.08, 0.01, 0.14)},
                    {.name = "load", .type = ProbeKind::Force, .solid = "tank"}};
    return scene;
}

}  // namespace

class LocalFrameTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFarSceneFlowsAsANearOne_data() {
        QTest::addColumn<Method>("method");
        QTest::addColumn<bool>("isGpu");
        for (std::size_t i = 0; i < methodTable.size(); ++i)
            QTest::newRow(std::string(methodTable[i].name).c_str()) << static_cast<Method>(i) << false;
        QTest::newRow("iisph on the GPU") << Method::Iisph << true;
        QTest::newRow("isph on the GPU") << Method::Isph << true;
    }

    void aFarSceneFlowsAsANearOne() {
        QFETCH(const Method, method);
        QFETCH(const bool, isGpu);
        constexpr double end = 0.06;
        const Vec3d gravity(1, -9, 0.5);
        const auto flowAt = [&](const Vec3d& at) {
            Scene scene = everythingAt(at, method);
            Simulation simulation = startSimulation(scene, {isGpu});
            scene.gravity = gravity;
            simulation.retune(scene);
            simulation.hold(Tool{at + Vec3d(0.2, 0.2, 0.15), 0.2, 10});
            const std::vector<StepReport> steps = stepsOf(simulation, end);
            double load = 0;  // the mean, since walls that only reflect take it in single blows
            for (const StepReport& step : steps) load += step.probes[8] * step.dt / end;
            return std::tuple(steps.back(), load, simulation.frame(), simulation.statistics());
        };
        const auto [near, nearLoad, nearFrame, nearTotals] = flowAt(Vec3d(0));
        const auto [far, farLoad, farFrame, farTotals] = flowAt(farPlace);

        QCOMPARE(far.particles, near.particles);
        QVERIFY(nearTotals.sunk > 0 && farTotals.sunk == nearTotals.sunk);
        VERIFY_NEAR(farTotals.meanIterations, nearTotals.meanIterations, 0.1 * nearTotals.meanIterations);
        VERIFY_NEAR(far.kineticEnergy / near.kineticEnergy, 1, 0.01);
        const double mass = 1000 * std::pow(spacing, 3) * static_cast<double>(near.particles);
        VERIFY_NEAR((far.potentialEnergy + mass * glm::dot(gravity, farPlace)) / near.potentialEnergy, 1, 1e-3);
        for (int axis = 0; axis < 3; ++axis) VERIFY_NEAR(far.probes[axis] - farPlace[axis], near.probes[axis], 1e-9);
        VERIFY_NEAR(far.probes[5], near.probes[5], 1e-9);
        VERIFY_NEAR(far.probes[6] - farPlace.y, near.probes[6], 0.02 * spacing);
        VERIFY_NEAR(farLoad, nearLoad, 0.02 * mass * standardGravity);
        VERIFY_NEAR(glm::distance(meanVector(farFrame->particles().positions) - farPlace,
                                  meanVector(nearFrame->particles().positions)),
                    0, 0.01 * spacing);
        for (std::size_t i = 0; i < nearFrame->poses.size(); ++i) {
            const Vec3d point = boundsOf(sphOf(everythingAt(Vec3d(0), method)).solids[i].shape).center();
            const Vec3d farPoint = boundsOf(sphOf(everythingAt(farPlace, method)).solids[i].shape).center();
            VERIFY_NEAR(
                glm::distance(farFrame->poses[i].toWorld(farPoint) - farPlace, nearFrame->poses[i].toWorld(point)), 0,
                0.02 * spacing);
        }
    }

    void aFarFillHasItsWater() {
        const auto waterAt = [](const Vec3d& at) {
            Scene scene = sphScene({.spacing = spacing});
            sphOf(scene).solids.push_back({.shape = TankShape{Vec3d(0), Vec3d(0.4)}, .placement = {at}});
            sphOf(scene).fluids.push_back({.shape = FillShape{at + 0.1, at.y + 0.2}});
            prepare(scene);
            return meanVector(frameAt(scene, 0)->particles().positions) - at;
        };
        VERIFY_NEAR(glm::distance(waterAt(farPlace), waterAt(Vec3d(0))), 0, 0.02 * spacing);
    }

    void aNearSceneKeepsItsCoordinates() {
        for (const std::string_view name : builtInSceneNames()) {
            const Scene scene = loadScene(std::string(name));
            QVERIFY(scene.isFlat() || simulationOriginOf(scene) == Vec3d(0));
        }
    }

    void aFarRunIsRestoredToTheBit() {
        const Scene scene = everythingAt(farPlace, Method::Isph);
        Simulation whole = startSimulation(scene);
        whole.advanceTo(0.04);
        Simulation restored = startSimulation(scene);
        restore(restored, stateOf(whole));
        QVERIFY(lastStep(restored, 0.08).probes == lastStep(whole, 0.08).probes);
    }

    void aFarCheckpointOfAnyFormatGoesOn_data() {
        QTest::addColumn<unsigned>("format");
        for (unsigned format = 1; format <= checkpointFormat; ++format) QTest::addRow("%u", format) << format;
    }

    void aFarCheckpointOfAnyFormatGoesOn() {
        QFETCH(const unsigned, format);
        const Checkpoint checkpoint =
            readCheckpoint(samplePath(QString("checkpoint-format-%1-far.bin").arg(format)).toStdString());
        QCOMPARE(checkpoint.reached.format, format);
        const Scene scene = parseScene(checkpoint.scene, "sample");
        QVERIFY(simulationOriginOf(scene) != Vec3d(0));
        Simulation resumed = startSimulation(scene);
        restore(resumed, checkpoint.reached.state, format);
        Simulation again = startSimulation(scene);
        restore(again, stateOf(resumed));
        Simulation anew = startSimulation(scene);
        anew.advanceTo(resumed.time());

        const double end = resumed.time() + 0.05;
        const StepReport step = lastStep(resumed, end);
        QCOMPARE(lastStep(again, end).kineticEnergy, step.kineticEnergy);
        VERIFY_NEAR(step.kineticEnergy / lastStep(anew, end).kineticEnergy, 1, 0.02);
        VERIFY_NEAR(glm::distance(meanVector(resumed.frame()->particles().positions),
                                  meanVector(anew.frame()->particles().positions)),
                    0, 0.1 * spacing);
    }
};

QTEST_GUILESS_MAIN(LocalFrameTest)
#include "local_frame_test.moc"
