#include <fmt/format.h>

#include "core/mechanics/contacts/impacts.h"
#include "core/validation/mechanics/mechanics_setups.h"
#include "tests/support/support.h"

using namespace spindrift;
using namespace spindrift::test;

namespace {

constexpr const char* floorText = R"({"name": "floor", "shape": {"type": "box", "min": [-3, -0.2], "max": [6, 0]}})";

/// Its underside falls 1 m.
Scene dropped(const char* shape, double restitution) {
    return mechanicsScene(fmt::format(
        R"("solids": [{}, {{"name": "b", "shape": {}, "position": [0, 1.05], "density": 1000, "restitution": {}}}],
           "probes": [{{"name": "b", "type": "pose", "solid": "b"}}])",
        floorText, shape, restitution));
}

constexpr const char* ballText = R"({"type": "circle", "radius": 0.05})";
constexpr const char* cubeText = R"({"type": "box", "min": [-0.05, -0.05], "max": [0.05, 0.05]})";

Scene stackOf(const std::vector<double>& densities) {
    std::string solids = floorText;
    for (int k = 0; const double density : densities)
        solids += fmt::format(R"(, {{"shape": {}, "position": [0, {}], "density": {}}})", cubeText, 0.05 + 0.1 * k++,
                              density);
    return mechanicsScene(fmt::format(R"("solids": [{}])", solids));
}

}  // namespace

class ContactsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anElasticBodyComesBackToItsHeight() {
        for (const char* shape : {ballText, cubeText}) {
            Simulation simulation = startSimulation(dropped(shape, 1));
            simulation.advanceTo(9);
            double highest = 0;
            for (const StepReport& step : stepsOf(simulation, 10)) highest = std::max(highest, step.probes[1]);
            VERIFY_NEAR(highest, 1.05, 0.001);
        }
    }

    void anInelasticBallComesToRest() {
        Simulation simulation = startSimulation(dropped(ballText, 0.8));
        simulation.advanceTo(5);  // its bounces add up to 4.1 s
        for (const StepReport& step : stepsOf(simulation, 6)) VERIFY_NEAR(step.maxSpeed, 0, 1e-4);
    }

    void aRowOfTouchingBallsPassesTheBlowAlong() {
        std::string solids = fmt::format(
            R"({{"shape": {}, "position": [-0.2, 0], "velocity": [1, 0], "density": 7800, "restitution": 1}})",
            ballText);
        for (int k = 0; k < 4; ++k)
            solids += fmt::format(
                R"(, {{"name": "b{}", "shape": {}, "position": [{}, 0], "density": 7800, "restitution": 1}})", k,
                ballText, 0.1 * k);
        const Scene scene = mechanicsScene(fmt::format(R"("gravity": [0, 0], "solids": [{}],
            "probes": [{{"type": "velocity", "solid": "b1"}}, {{"type": "velocity", "solid": "b3"}}])",
                                                       solids));
        Simulation simulation = startSimulation(scene);
        const std::vector<StepReport> steps = stepsOf(simulation, 0.3);
        for (const StepReport& step : steps) VERIFY_NEAR(step.probes[0], 0, 1e-3);
        VERIFY_NEAR(steps.back().probes[2], 1, 1e-3);
    }

    void randomImpactsKeepMomentumAndGainNoEnergy() {
        const MultibodySystem system(stackOf({100, 900, 7800}));
        Random random(5);
        for (int trial = 0; trial < 300; ++trial) {
            State state = system.start;
            for (std::size_t i = 0; i < system.size(); ++i)
                state.velocity[i] = system.mass[i] > 0 ? random.between(-1, 1) : 0;
            std::vector<Touch> touches;
            for (std::size_t lower = 1; lower < 3; ++lower) {
                const double y = 0.1 * static_cast<double>(lower);
                Touch touch{{system.parts[lower].first, system.parts[lower + 1].first},
                            {0, 1},
                            {},
                            random.between(0, 2),
                            random.between(0, 1)};
                for (int k = 0; k <= trial % 2; ++k) touch.points.emplace_back(random.between(-0.05, 0.05), y);
                touches.push_back(touch);
            }
            const State before = state;
            resolveImpacts(system, touches, 1e-3, state);
            QVERIFY(system.kineticEnergy(state) <= (1 + 1e-12) * system.kineticEnergy(before));
            Vec2d gained(0);
            for (const RigidPart& part : system.parts)
                gained += system.mass[part.first] *
                          (pairAt(state.velocity, part.first) - pairAt(before.velocity, part.first));
            VERIFY_NEAR(glm::length(gained), 0, 1e-10);
        }
    }

    void stacksStand() {
        for (const std::vector<double>& densities : {std::vector(20, 600.0), std::vector{78.0, 7800.0}}) {
            const Vec3d top = frameAt(stackOf(densities), 6)->poses.back().translation;
            VERIFY_NEAR(top.x, 0, 0.005);
            VERIFY_NEAR(top.y / (0.1 * static_cast<double>(densities.size()) - 0.05), 1, 0.01);
        }
    }

    void wallsHoldFarFromTheOrigin() {
        const Scene scene = mechanicsScene(fmt::format(R"("domain": {{"min": [50000, 0], "max": [50001, 1]}},
            "solids": [{{"shape": {}, "position": [50000.5, 0.5], "velocity": [2, 0], "density": 500}}])",
                                                       ballText));
        const Vec3d place = frameAt(scene, 1.5)->poses[0].translation;
        VERIFY_NEAR(place.x, 50000.5, 0.451);
        VERIFY_NEAR(place.y, 0.05, 0.002);
    }

    void aThinBodyElsewhereDoesNotSlowAFastOne() {
        const Scene scene = mechanicsScene(fmt::format(R"("solver": {{"time_step": 0.005}}, "solids": [{},
            {{"shape": {{"type": "box", "min": [0, 0], "max": [0.5, 0.5]}}, "density": 500, "velocity": [5, 0], "friction": 0}},
            {{"shape": {{"type": "box", "min": [-0.8, 0], "max": [-0.6, 0.002]}}, "density": 500}}])",
                                                       floorText));
        VERIFY_NEAR(frameAt(scene, 0.2)->poses[1].translation.x, 1, 0.005);
    }
};

QTEST_GUILESS_MAIN(ContactsTest)
#include "contacts_test.moc"
