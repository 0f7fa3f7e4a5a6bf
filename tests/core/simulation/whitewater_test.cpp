#include "core/base/system/parallel.h"
#include "core/runtime/checkpoint.h"
#include "tests/support/support.h"

using namespace spindrift;
using namespace spindrift::test;

namespace {

/// A column that falls against the far wall.
Scene surge(double size = 1) {
    Scene scene = closedTank(size * Vec3d(1.6, 1.2, 0.3), {Vec3d(0), size * Vec3d(0.5, 0.8, 0.3)}, size * 0.04);
    scene.whitewater.emplace();
    return scene;
}

std::size_t specksAt(const Scene& scene, double time) {
    return frameAt(scene, time)->particles(whitewaterSet).positions.size();
}

}  // namespace

class WhitewaterTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSurgeMakesEachKindInItsPlaceAndChangesNothing() {
        Scene scene = surge();
        const FramePointer frame = frameAt(scene, 1.2);
        const ParticleFields& specks = frame->particles(whitewaterSet);
        std::array<std::vector<Vec3>, 3> byKind;
        for (std::size_t i = 0; i < specks.positions.size(); ++i) {
            QVERIFY(boundsOf(sphOf(scene).solids.front().shape).grown(0.01).contains(Vec3d(specks.positions[i])));
            byKind.at(static_cast<std::size_t>(specks.field("kind")[i])).push_back(specks.positions[i]);
        }
        const auto& [spray, foam, bubbles] = byKind;
        QVERIFY(spray.size() > 10 && foam.size() > 100 && bubbles.size() > 100);
        QVERIFY(meanVector(spray).y > meanVector(foam).y && meanVector(foam).y > meanVector(bubbles).y);
        scene.whitewater.reset();
        QVERIFY(frameAt(scene, 1.2)->particles().positions == frame->particles().positions);
    }

    void calmWaterMakesNone() {
        Scene scene = closedTank(Vec3d(0.4), {Vec3d(0), {0.4, 0.2, 0.4}}, 0.04);
        scene.whitewater.emplace();
        QCOMPARE(specksAt(scene, 1), 0);
        sphOf(scene).fluids.front().velocity = {0.01, 0, 0};
        QCOMPARE(specksAt(scene, 1), 0);
    }

    void froudeScalingKeepsTheAmount() {
        const auto small = static_cast<double>(specksAt(surge(), 1));
        VERIFY_NEAR(static_cast<double>(specksAt(surge(100), 10)) / small, 1, 0.3);
    }

    void theCapHoldsAndFoamDiesAway() {
        Scene scene = surge();
        scene.whitewater = {.amount = 50, .lifetime = 0.1, .mostParticles = 500};
        Simulation simulation = startSimulation(scene);
        std::size_t most = 0;
        for (int frame = 1; frame < 30; ++frame) {
            simulation.advanceTo(0.05 * frame);
            most = std::max(most, simulation.frame()->particles(whitewaterSet).positions.size());
        }
        QVERIFY(most > 200 && most <= 500);
        // The waves go on making new ones, but none lasts seven lifetimes.
        const std::vector<std::uint32_t> old = simulation.frame()->particles(whitewaterSet).ids;
        simulation.advanceTo(simulation.time() + 0.7);
        const std::vector<std::uint32_t> now = simulation.frame()->particles(whitewaterSet).ids;
        QVERIFY(!old.empty() && std::ranges::find_first_of(now, old) == now.end());
    }

    void itResumesExactlyOnAnyThreadCount() {
        Simulation whole = startSimulation(surge());
        whole.advanceTo(0.7);
        Simulation resumed = startSimulation(surge());
        restore(resumed, stateOf(whole));
        whole.advanceTo(1);
        const ThreadBudget alone(1);
        resumed.advanceTo(1);
        const FramePointer frame = whole.frame();
        QVERIFY(!frame->particles(whitewaterSet).positions.empty());
        QVERIFY(resumed.frame()->particles(whitewaterSet).positions == frame->particles(whitewaterSet).positions);
    }
};

QTEST_GUILESS_MAIN(WhitewaterTest)
#include "whitewater_test.moc"
