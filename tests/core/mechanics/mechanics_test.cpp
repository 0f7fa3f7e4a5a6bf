#include <fmt/format.h>

#include <numbers>

#include "core/base/system/parallel.h"
#include "core/mechanics/constraints/constraint_function.h"
#include "core/runtime/scene_source.h"
#include "core/validation/mechanics/mechanics_setups.h"
#include "tests/support/support.h"

using namespace spindrift;
using namespace spindrift::test;

namespace {

double energyOf(const StepReport& step) {
    return step.kineticEnergy + step.potentialEnergy;
}

Scene withIntegrator(Scene scene, Integrator integrator) {
    mechanismOf(scene).solver.integrator = integrator;
    return scene;
}

constexpr std::array stableIntegrators{Integrator::RungeKutta, Integrator::Implicit};

}  // namespace

class MechanicsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void jacobiansMatchFiniteDifferences() {
        Random random(1);
        for (int trial = 0; trial < 60; ++trial) {
            State state{Coordinates(9), Coordinates(9)};
            for (double& value : state.position) value = random.between(-1, 1);
            for (double& value : state.velocity) value = random.between(-1, 1);
            const auto kind = static_cast<ConstraintFunction::Kind>(trial % 3);
            const bool rotates = kind != ConstraintFunction::Kind::Angle;
            const ConstraintFunction function{
                kind, {0, rotates, random.vector(1)}, {3, rotates, random.vector(1)}, 0.3, {0.6, 0.8}, 6};
            const auto later = [&](double time) {
                State moved = state;
                for (std::size_t i = 0; i < 9; ++i) moved.position[i] += time * state.velocity[i];
                return function.evaluate(moved);
            };
            const ConstraintValue now = function.evaluate(state);
            VERIFY_NEAR(now.cDot, (later(1e-6).c - later(-1e-6).c) / 2e-6, 1e-6);
            VERIFY_NEAR(now.jacobian.dot(state.velocity), now.cDot, 1e-12);
            if (rotates) VERIFY_NEAR(now.bias, (later(1e-6).cDot - later(-1e-6).cDot) / 2e-6, 1e-5);
        }
    }

    void aDampedSpringFollowsItsFormula() {
        const Scene scene = mechanicsScene(R"("gravity": [0, 0], "drag": 0.5,
            "particles": [{"name": "p", "position": [1.2, 0], "mass": 2}],
            "springs": [{"from_point": [0, 0], "to": "p", "stiffness": 50, "damping": 3, "length": 1}],
            "probes": [{"type": "pose", "particle": "p"}])");
        const double frequency = std::sqrt(25.0 - 1);
        const double exact = 1 + 0.2 * std::exp(-1) * (std::cos(frequency) + std::sin(frequency) / frequency);
        VERIFY_NEAR(stepsOf(scene, 1).back().probes[0], exact, 1e-6);
    }

    void anAngularSpringSettlesAtItsAngle() {
        for (const Integrator integrator : stableIntegrators) {
            const Scene scene = mechanicsScene(R"("gravity": [0, 0], "drag": 3,
                "particles": [{"name": "a", "position": [0, 0]}, {"name": "b", "position": [1, 0]}, {"name": "c", "position": [2, 0]}],
                "constraints": [{"type": "rod", "from": "a", "to": "b"}, {"type": "rod", "from": "b", "to": "c"}],
                "angular_springs": [{"from": "a", "via": "b", "to": "c", "stiffness": 2, "angle": 70}])");
            const std::vector<Vec3> at =
                frameAt(withIntegrator(scene, integrator), 8)->particles(pointMassSet).positions;
            VERIFY_NEAR(glm::degrees(angleBetween(at[1] - at[0], at[2] - at[1])), 70, 0.01);
        }
    }

    void aBeadSlidesDownALineAndPressesOnIt() {
        const Scene scene = mechanicsScene(R"("particles": [{"name": "p", "position": [0, 0], "mass": 2}],
            "constraints": [{"type": "line", "object": "p", "direction": [4, -3]}])");
        const FramePointer frame = frameAt(scene, 1);
        VERIFY_NEAR(frame->particles(pointMassSet).positions[0].x, 0.8 * 0.6 * standardGravity / 2, 1e-5);
        VERIFY_NEAR(glm::distance(Vec2d(reactionIn(*frame, 0)), 2 * 0.8 * standardGravity * Vec2d(0.6, 0.8)), 0, 1e-4);
    }

    void theBeadKeepsItsEnergyAndItsHoop() {
        Scene scene = loadScene("bead");
        scene.probes[0].particle = "bead";
        const std::vector<StepReport> steps = stepsOf(scene, 10);
        for (const StepReport& step : steps) {
            VERIFY_NEAR(energyOf(step), energyOf(steps[0]), 1e-3);
            VERIFY_NEAR(std::hypot(step.probes[0], step.probes[1]), 0.5, 1e-5);
        }
    }

    void feedbackTakesDriftBack() {
        Scene scene = withIntegrator(loadScene("bead"), Integrator::Euler);
        scene.solver.timeStep = 0.001;
        const auto drift = [&] {
            return std::abs(glm::length(frameAt(scene, 1)->particles(pointMassSet).positions[0]) - 0.5);
        };
        const double held = drift();
        mechanismOf(scene).solver.feedback = 0;
        QVERIFY(held < drift() / 10);
        scene.solver.timeStep = 0.01;
        Simulation coarse = startSimulation(scene);
        coarse.advanceTo(1);
        VERIFY_CONTAINS(coarse.statistics().warnings.at(0), "A rod's length was off");
    }

    void redundantConstraintsChangeNothing() {
        const Scene scene =
            mechanicsScene(R"("particles": [{"name": "a", "position": [0, 0]}, {"name": "b", "position": [1, 0]},
                {"name": "c", "position": [1, 1]}, {"name": "d", "position": [0, 1]}],
            "constraints": [{"type": "pin", "object": "a"}, {"type": "rod", "from": "a", "to": "b"},
                {"type": "rod", "from": "b", "to": "c"}, {"type": "rod", "from": "c", "to": "d"},
                {"type": "rod", "from": "d", "to": "a"}, {"type": "rod", "from": "a", "to": "c"}])");
        Scene doubled = scene;
        for (const Constraint& constraint : mechanismOf(scene).constraints)
            mechanismOf(doubled).constraints.push_back(constraint);
        mechanismOf(doubled).constraints.push_back({.type = ConstraintKind::Rod, .from = {"b"}, .to = {"d"}});
        for (const Integrator integrator : stableIntegrators) {
            const FramePointer once = frameAt(withIntegrator(scene, integrator), 2);
            const FramePointer twice = frameAt(withIntegrator(doubled, integrator), 2);
            VERIFY_NEAR(
                glm::distance(once->particles(pointMassSet).positions[2], twice->particles(pointMassSet).positions[2]),
                0, 0.01);
            for (std::size_t i = 0; i < twice->particles(reactionSet).positions.size(); ++i)
                QVERIFY(glm::length(reactionIn(*twice, i)) < 200);
        }
    }

    void randomLinkagesKeepMomentumAndEnergy() {
        Random random(2);
        for (int trial = 0; trial < 8; ++trial) {
            Scene scene = mechanicsScene(R"("gravity": [0, 0], "particles": [{"name": "0", "position": [0, 0]}])");
            Mechanism& parts = mechanismOf(scene);
            Vec3d momentum(0);
            for (std::size_t i = 1; i < 7; ++i) {
                const ParticleProperties properties{.mass = random.between(0.2, 3),
                                                    .velocity = {Vec2d(random.vector(1)), 0}};
                momentum += properties.mass * properties.velocity;
                const LinkEnd own{std::to_string(i)};
                parts.particles.push_back({own.object, {Vec2d(random.vector(1)), 0}, properties});
                parts.constraints.push_back({{}, ConstraintKind::Rod, own, {std::to_string(random.below(i))}});
                parts.springs.push_back({{}, own, {std::to_string(random.below(i))}, 10, 0, 0});
            }
            const FramePointer last = frameAt(scene, 2);
            for (std::size_t i = 0; i < 7; ++i)
                momentum -= parts.particles[i].properties.mass * Vec3d(last->particles(pointMassSet).velocities[i]);
            VERIFY_NEAR(glm::length(momentum), 0, 1e-5);
            const std::vector<StepReport> steps = stepsOf(scene, 2);
            VERIFY_NEAR(energyOf(steps.back()) / energyOf(steps[0]), 1, 1e-3);
        }
    }

    void aClothHangsAsItsSpringsSay() {
        // With no diagonals each column is a row of springs, and each carries the particles below it.
        const Scene scene =
            mechanicsScene(R"("drag": 20, "cloths": [{"min": [0, -1], "max": [1, 0], "columns": 5, "rows": 6,
            "mass": 3, "stiffness": 150, "shear": 0, "bending": 0, "pinned": "top"}])");
        for (const Integrator integrator : stableIntegrators) {
            const Vec3 corner = frameAt(withIntegrator(scene, integrator), 2)->particles(pointMassSet).positions.back();
            VERIFY_NEAR(corner.y, -1 - 15 * 0.1 * standardGravity / 150, 1e-3);
        }
    }

    void onlyTheImplicitStepHoldsStiffCloth() {
        Scene scene = mechanicsScene(R"("solver": {"time_step": 0.01},
            "cloths": [{"min": [0, -1], "max": [1, 0], "stiffness": 50000, "velocity": [1, 0]}])");
        VERIFY_CONTAINS(startSimulation(scene).statistics().warnings.at(0), "Stiff springs");
        VERIFY_CONTAINS(failureOf([&] { frameAt(scene, 1); }), "the integrator implicit");
        const std::vector<StepReport> steps = stepsOf(withIntegrator(scene, Integrator::Implicit), 1);
        QVERIFY(energyOf(steps.back()) < energyOf(steps[0]));
    }

    void eulerBlowsUpWithAnExplanation() {
        for (const char* name : {"chain", "cloth", "whip"}) {
            Simulation simulation = startSimulation(loadScene(name));
            simulation.advanceTo(0.1);
            simulation.retune(withIntegrator(loadScene(name), Integrator::Euler));
            VERIFY_CONTAINS(failureOf([&] { simulation.advanceTo(8); }), "explicit Euler follows the tangent");
        }
    }

    void aHingedPlankHasItsPeriod() {
        const Scene scene = mechanicsScene(R"("solids": [{"name": "plank", "density": 500, "rotation": 2,
                "shape": {"type": "box", "min": [-0.05, -1], "max": [0.05, 0]}, "center_of_mass": [0, -0.7]}],
            "constraints": [{"type": "pin", "object": "plank", "point": [0, 0]}], "probes": [{"type": "pose", "solid": "plank"}])");
        const double period = 2 * std::numbers::pi * std::sqrt((1.01 / 12 + 0.49) / (0.7 * standardGravity));
        VERIFY_NEAR(stepsOf(scene, 2.25 * period).back().probes[2], 0, 0.005);
        VERIFY_NEAR(stepsOf(scene, 2.5 * period).back().probes[2], -2, 0.001);
    }

    void frictionOnASlopeIsCoulombs() {
        for (const Integrator integrator : stableIntegrators) {
            for (const double friction : {0.25, 0.6}) {
                const Scene scene = mechanicsScene(fmt::format(R"("gravity": [4, -8],
                    "particles": [{{"position": [-2, 0.05], "radius": 0.05}}],
                    "solids": [{{"shape": {{"type": "box", "min": [-3, -1], "max": [3, 0]}}, "friction": {0}}},
                        {{"shape": {{"type": "box", "min": [0, 0], "max": [0.4, 0.1]}}, "density": 500, "friction": {0}}}])",
                                                               friction));
                const FramePointer frame = frameAt(withIntegrator(scene, integrator), 1);
                const double way = std::max(4 - 8 * friction, 0.0) / 2;
                VERIFY_NEAR(frame->poses[1].translation.x, way, 0.04);
                VERIFY_NEAR(frame->particles(pointMassSet).positions[0].x, way - 2, 0.04);
            }
        }
    }

    void aBallBouncesByItsRestitutionAtAnySize() {
        for (const double size : {0.001, 1.0, 300.0}) {
            const Scene scene = mechanicsScene(fmt::format(R"("domain": {{"min": [0, 0], "max": [{0}, {0}]}},
                "solids": [{{"name": "ball", "shape": {{"type": "circle", "radius": {1}}}, "position": [{2}, {2}],
                             "density": 100, "restitution": 0.8}}], "probes": [{{"type": "pose", "solid": "ball"}}])",
                                                           size, 0.05 * size, 0.55 * size));
            const double fall = std::sqrt(size / standardGravity);
            VERIFY_NEAR(stepsOf(scene, 1.8 * fall).back().probes[1] / size, 0.05 + 0.5 * 0.64, 0.005);
        }
    }

    void aConcaveCupHoldsABall() {
        const Scene scene = mechanicsScene(R"("domain": {"min": [-1, 0], "max": [1, 2]}, "solids": [
            {"shape": {"type": "polygon", "points": [[-0.3, 0], [0.3, 0], [0.3, 0.4], [0.2, 0.4], [0.2, 0.1], [-0.2, 0.1],
                                                     [-0.2, 0.4], [-0.3, 0.4]]}, "density": 500, "position": [0, 0.1]},
            {"shape": {"type": "circle", "radius": 0.1}, "position": [0.03, 1], "density": 500}])");
        VERIFY_NEAR(frameAt(scene, 2)->poses[1].translation.y, 0.2, 0.003);
    }

    void aFastParticleHandsItsMomentumToAThinBody() {
        const Scene scene = mechanicsScene(R"("gravity": [0, 0], "solver": {"time_step": 0.004},
            "particles": [{"name": "p", "position": [-1, 0], "velocity": [30, 0], "radius": 0.005}],
            "solids": [{"name": "s", "shape": {"type": "box", "min": [0, -0.5], "max": [0.01, 0.5]}, "density": 200, "restitution": 1}],
            "probes": [{"type": "velocity", "particle": "p"}, {"type": "velocity", "solid": "s"}])");
        const std::vector<double> speeds = stepsOf(scene, 0.1).back().probes;
        VERIFY_NEAR(speeds[0], -10, 1e-6);
        VERIFY_NEAR(speeds[2], 20, 1e-6);
    }

    void aChainCarriesABall() {
        for (const Integrator integrator : stableIntegrators) {
            Scene scene = hangingChain(30, integrator);
            mechanismOf(scene).drag = 4;
            mechanismOf(scene).chains[0].properties.radius = 0.02;
            planeOf(scene).solids.push_back({.shape = SphereShape{Vec3d(0), 0.1}, .body = {.density = 100}});
            const FramePointer frame = frameAt(scene, 4);
            VERIFY_NEAR(frame->poses[0].translation.y, -0.425, 0.015);
            if (integrator == Integrator::RungeKutta) continue;  // its contacts come after its multipliers
            VERIFY_NEAR(reactionIn(*frame, frame->particles(reactionSet).positions.size() - 1).y / standardGravity,
                        (1 + std::numbers::pi) / 2, 0.02);
        }
    }

    void theHandCarriesAndThrows() {
        Simulation simulation = startSimulation(mechanicsScene(R"("gravity": [0, 0],
            "particles": [{"position": [0, 0]}, {"position": [0, 1]}])"));
        for (int frame = 0; frame < 240; ++frame) {
            simulation.hold(Tool{.center = {frame / 60.0, 0, 0}, .radius = 0.1, .grabs = true});
            simulation.advanceTo((frame + 1) / 60.0);
        }
        simulation.hold(std::nullopt);
        simulation.advanceTo(5);
        const FramePointer frame = simulation.frame();
        VERIFY_NEAR(frame->particles(pointMassSet).velocities[0].x, 1, 0.05);
        QCOMPARE(frame->particles(pointMassSet).positions[1], Vec3(0, 1, 0));
    }

    void aBodyInAFluidFeelsBuoyancyAndAddedMass() {
        // A cylinder far from walls takes its own volume of fluid along.
        for (const double density : {1.0, 500.0, 3000.0}) {
            const Scene scene =
                mechanicsScene(fmt::format(R"("domain": {{"min": [-1, -1], "max": [1, 1]}}, "material": "water",
                "solids": [{{"name": "s", "shape": {{"type": "circle", "radius": 0.12}}, "density": {}}}],
                "probes": [{{"type": "velocity", "solid": "s"}}])",
                                           density));
            const double exact = 0.1 * standardGravity * (1000 - density) / (1000 + density);
            VERIFY_NEAR(stepsOf(scene, 0.1).back().probes[1] / exact, 1, 0.06);
        }
    }

    void aLightWheelInHoneyStopsWithoutShaking() {
        const Scene scene =
            mechanicsScene(R"("domain": {"min": [-0.1, -0.1], "max": [0.1, 0.1]}, "cells": 40, "gravity": [0, 0],
            "material": "honey", "sides": {"left": "no_slip", "right": "no_slip"},
            "solids": [{"shape": {"type": "circle", "radius": 0.03}, "density": 20, "spin": 720, "wall": "no_slip"}])");
        const double initial = 20 * std::numbers::pi * std::pow(0.03, 4) / 4 * std::pow(4 * std::numbers::pi, 2);
        const std::vector<StepReport> steps = stepsOf(scene, 2);
        QVERIFY(steps.back().kineticEnergy < 1e-4 * initial);
    }

    void couplingCanBeSwitchedOffWhileItRuns() {
        Scene scene = mechanicsScene(
            R"("domain": {"min": [0, 0], "max": [2, 1]}, "cells": 48, "gravity": [0, 0], "material": "water",
            "sides": {"left": {"type": "inflow", "velocity": [1, 0]}, "right": "outflow"},
            "particles": [{"position": [0.2, 0.8], "mass": 5, "radius": 0.01}])");
        Simulation simulation = startSimulation(scene);
        simulation.advanceTo(0.5);
        // m dv/dt = rho r (1 - v)^2, less what the fluid gives way.
        const float speed = simulation.frame()->particles(pointMassSet).velocities[0].x;
        VERIFY_NEAR(speed, 0.5, 0.1);
        mechanismOf(scene).coupling = false;
        simulation.retune(scene);
        simulation.advanceTo(1);
        QCOMPARE(simulation.frame()->particles(pointMassSet).velocities[0].x, speed);
    }

    void theShipFloatsAndThenSinks() {
        Scene scene = loadScene("sinking-ship");
        planeOf(scene).cells = 80;
        const std::vector<StepReport> steps = stepsOf(scene, *scene.duration);
        for (const StepReport& step : steps)
            QVERIFY(step.time > planeOf(scene).emitters[0].start || step.probes[1] > 0.35);
        QVERIFY(steps.back().probes[1] < 0.1);
    }

    void resultsDoNotDependOnTheThreadCount() {
        for (const char* name : {"flag", "sinking-ship"}) {
            const auto energyWith = [&](int threads) {
                const ThreadBudget budget(threads);
                return energyOf(stepsOf(loadScene(name), 0.15).back());
            };
            QVERIFY(energyWith(1) == energyWith(3));
        }
    }
};

QTEST_GUILESS_MAIN(MechanicsTest)
#include "mechanics_test.moc"
