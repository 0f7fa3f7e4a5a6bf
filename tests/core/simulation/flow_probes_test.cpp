#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <numbers>

#include "core/runtime/checkpoint.h"
#include "core/scene/force_coefficients.h"
#include "core/scene/json/scene_json.h"
#include "core/scene/probe_columns.h"
#include "tests/support/support.h"

using namespace spindrift;
using namespace spindrift::test;

namespace {

/// A bar of water, 0.12 m square, that flies along x into two sinks. The first takes its lower third.
Scene flyingBar(const std::string& probes, double x = 0) {
    return sceneFor("sph", fmt::format(R"("spacing": 0.02, "gravity": [0, 0, 0], "duration": 1,
        "domain": {{"min": [{1}, 0, 0], "max": [{2}, 0.12, 0.12]}},
        "fluids": [{{"shape": {{"type": "box", "min": [0, 0, 0], "max": [0.4, 0.12, 0.12]}}, "position": [{0}, 0, 0],
                    "velocity": [0.5, 0, 0], "material": {{"density": 1000, "viscosity": 0.001}}}}],
        "sinks": [{{"name": "low", "shape": {{"type": "box", "min": [0.4, -1, -1], "max": [1, 0.04, 1]}}, "position": [{0}, 0, 0]}},
                  {{"name": "high", "shape": {{"type": "box", "min": [0.4, 0.04, -1], "max": [1, 1, 1]}}, "position": [{0}, 0, 0]}}],
        "probes": [{3}])",
                                       x, x - 0.1, x + 0.6, probes));
}

/// The mean of each column over the steps.
std::vector<double> meansOf(const std::vector<StepReport>& steps) {
    std::vector<double> means(steps.front().probes.size());
    for (const StepReport& step : steps) {
        for (std::size_t k = 0; k < means.size(); ++k) means[k] += step.probes[k] * step.dt / steps.back().time;
    }
    return means;
}

Scene windTunnel(const std::string& probes, const char* engine = "grid") {
    return sceneFor(engine, fmt::format(R"("cells": 32, "domain": {{"min": [0, 0], "max": [2, 1]}}, {}
        "sides": {{"left": {{"type": "inflow", "velocity": [2, 0]}}, "right": "outflow"}},
        "solids": [{{"name": "post", "shape": {{"type": "circle", "center": [0.8, 0.45], "radius": 0.2}}}}],
        "probes": [{}])",
                                        engine == std::string("grid") ? "" : R"("medium": "fluid",)", probes));
}

QStringList columnNamesOf(const Scene& scene) {
    QStringList names;
    for (const ProbeColumn& column : probeColumnsOf(scene)) names << asText(column.name);
    return names;
}

}  // namespace

class FlowProbesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBarOfWaterGivesItsSpeedTimesItsSection_data() {
        QTest::addColumn<double>("x");
        QTest::addColumn<bool>("onGpu");
        QTest::newRow("near") << 0.0 << false;
        QTest::newRow("far") << 500.0 << false;
        QTest::newRow("gpu") << 0.0 << true;
    }

    void aBarOfWaterGivesItsSpeedTimesItsSection() {
        QFETCH(const double, x);
        QFETCH(const bool, onGpu);
        const Scene scene = flyingBar(fmt::format(R"(
            {{"type": "flow", "position": [{0}, 0.06, 0.06], "direction": [1, 0, 0], "width": 0.12, "height": 0.12}},
            {{"type": "flow", "position": [{0}, 0.06, 0.02], "direction": [-2, 0, 0], "width": 0.04, "height": 0.12}},
            {{"type": "flow", "position": [{0}, 0.06, 0.06], "direction": [1, 0, 1], "radius": 0.2}},
            {{"type": "flow", "sink": "low"}}, {{"type": "flow", "sink": "high"}},
            {{"type": "volume", "shape": {{"type": "box", "min": [{1}, 0, 0], "max": [{0}, 0.12, 0.12]}}}},
            {{"type": "velocity", "position": [{1}, 0.06, 0.06], "to": [{0}, 0.06, 0.06], "count": 2}})",
                                                  x + 0.28, x + 0.15),
                                      x);
        Simulation simulation = startSimulation(scene, {onGpu});
        const std::vector<double> means = meansOf(stepsOf(simulation, 0.12));
        const double flow = 0.5 * 0.12 * 0.12;
        VERIFY_NEAR(means[0] / flow, 1, 0.01);
        VERIFY_NEAR(means[1] / flow, -1.0 / 3, 0.01);
        VERIFY_NEAR(means[2] / flow, 1, 0.02);
        VERIFY_NEAR(means[3] / flow, 1.0 / 3, 0.03);
        VERIFY_NEAR(means[4] / flow, 2.0 / 3, 0.03);
        VERIFY_NEAR((means[3] + means[4]) * 0.12 / std::pow(0.02, 3), static_cast<double>(simulation.statistics().sunk),
                    1e-6);
        VERIFY_NEAR(means[5] / (0.13 * 0.12 * 0.12), 1, 0.02);
        VERIFY_NEAR(means[6], 0.5, 0.01);
        VERIFY_NEAR(means[9], 0.5, 0.01);
    }

    void aSectionOnASolidMeasuresTheFlowPastIt() {
        Scene scene = flyingBar("");
        sphOf(scene).solids = {{.name = "cart",
                                .shape = SphereShape{{0, 1, 0}, 0.05},
                                .motion = Motion{.keys = {{.time = 0}, {.time = 1, .position = {0.2, 0, 0}}}}}};
        scene.probes = {{.type = ProbeKind::Flow,
                         .position = Vec3d(0.2, 0.06, 0.06),
                         .solid = "cart",
                         .direction = Vec3d(1, 0, 0),
                         .radius = 0.1}};
        VERIFY_NEAR(meansOf(stepsOf(scene, 0.06))[0] / (0.3 * 0.12 * 0.12), 1, 0.01);
    }

    void aRowReadsAsItsProbesWouldOneByOne() {
        Random random(22);
        for (const char* type : {"pressure", "height", "velocity", "temperature"}) {
            Scene row = windTunnel(fmt::format(R"({{"name": "g", "type": "{}", "position": [0, 0]}})", type));
            Probe& probe = row.probes.front();
            const Vec3d from(random.between(0.1, 0.5), random.between(0.1, 0.9), 0);
            const Vec3d to(random.between(1.1, 1.9), random.between(0.1, 0.9), 0);
            Scene single = row;
            single.probes.clear();
            for (int k = 0; k < 3; ++k)
                single.probes.push_back({"g." + std::to_string(k), probe.type, glm::mix(from, to, k / 2.0)});
            std::tie(probe.position, probe.to, probe.count) = std::tuple(from, to, 3);
            QCOMPARE(columnNamesOf(row), columnNamesOf(single));
            QCOMPARE(stepsOf(row, 0.03).back().probes, stepsOf(single, 0.03).back().probes);
        }
    }

    void aChannelHasOneFlowAtEverySection_data() {
        QTest::addColumn<QString>("engine");
        for (const char* engine : {"grid", "mechanics"}) QTest::newRow(engine) << engine;
    }

    void aChannelHasOneFlowAtEverySection() {
        QFETCH(const QString, engine);
        Scene scene = windTunnel(R"({"type": "volume", "shape": {"type": "box", "min": [0.3, -1], "max": [1.33, 2]}},
            {"type": "flow", "position": [0, 0.5], "direction": [-1, 0], "height": 1})",
                                 qPrintable(engine));
        Random random(5);
        for (int k = 0; k < 20; ++k) {
            scene.probes.push_back({.type = ProbeKind::Flow,
                                    .position = Vec3d(random.between(0.4, 1.6), 0.5, 0),
                                    .direction = Vec3d(1, random.between(-0.5, 0.5), 0),
                                    .radius = 3});
        }
        const std::vector<double> values = stepsOf(scene, 0.1).back().probes;
        VERIFY_NEAR(values[0], 1.03 - std::numbers::pi * 0.04, 0.003);
        VERIFY_NEAR(values[1], -2, 0.002);
        for (std::size_t k = 2; k < values.size(); ++k) VERIFY_NEAR(values[k], 2, 0.01);
    }

    void whatATankLosesIsWhatItsSinkTakes() {
        const Scene scene = sceneFor("grid", R"("cells": 40, "domain": {"min": [0, 0], "max": [1, 0.5]},
            "fluids": [{"shape": {"type": "box", "min": [0, 0], "max": [0.5, 0.3]}}],
            "sinks": [{"name": "dry", "shape": {"type": "box", "min": [0, 0.45], "max": [0.1, 0.5]}},
                      {"name": "end", "shape": {"type": "box", "min": [0.8, 0], "max": [1, 0.5]}}],
            "probes": [{"type": "flow", "sink": "dry"}, {"type": "flow", "sink": "end"},
                       {"type": "flow", "position": [0.5, 0.25], "direction": [1, 0], "height": 0.5},
                       {"type": "volume", "shape": {"type": "box", "min": [0, 0], "max": [0.5, 0.5]}},
                       {"type": "volume", "shape": {"type": "box", "min": [0, 0], "max": [1, 0.5]}}])");
        Simulation simulation = startSimulation(scene);
        const std::vector<StepReport> steps = stepsOf(simulation, 0.6);
        const std::vector<double> means = meansOf(steps);
        QCOMPARE(means[0], 0);
        VERIFY_NEAR(0.6 * means[1] / (0.15 - steps.back().probes[4]), 1, 0.02);
        VERIFY_NEAR(0.6 * means[2] / (0.15 - steps.back().probes[3]), 1, 0.04);

        Simulation resumed = startSimulation(scene);
        restore(resumed, stateOf(simulation));
        QCOMPARE(lastStep(resumed, 0.62).probes, lastStep(simulation, 0.62).probes);
    }

    void coefficientsFollowFromTheForce() {
        const Scene scene = windTunnel(R"({"name": "f", "type": "force", "solid": "post", "coefficients": true},
            {"name": "g", "type": "force", "solid": "post", "reference_speed": 1, "reference_length": 0.1, "direction": [0, 3]})");
        QCOMPARE(columnNamesOf(scene).mid(0, 5).join(' '), "f.x f.y f.rz f.cd f.cl");
        const std::vector<double> values = stepsOf(scene, 0.1).back().probes;
        const double density = materialOf(scene).density;
        QVERIFY(values[0] > 0);
        VERIFY_NEAR(values[3], values[0] / (density * 4 * 0.4 / 2), 1e-9);
        VERIFY_NEAR(values[4], values[1] / (density * 4 * 0.4 / 2), 1e-9);
        VERIFY_NEAR(values[8], values[1] / (density * 0.1 / 2), 1e-9);
        VERIFY_NEAR(values[9], -values[0] / (density * 0.1 / 2), 1e-9);
    }

    void theReferenceAreaIsTheWettedShadow() {
        Scene scene = flyingBar("");
        sphOf(scene).solids = {{"ball", SphereShape{{0.2, 0.06, 0.06}, 0.03}},
                               {"pile", CylinderShape{{0.3, -1, 0.06}, {0.3, 1, 0.06}, 0.02}}};
        scene.probes = {{.type = ProbeKind::Force, .solid = "ball", .coefficients = true},
                        {.type = ProbeKind::Force, .solid = "pile", .coefficients = true}};
        VERIFY_NEAR(forceReferenceOf(scene.probes[0], scene).size / (std::numbers::pi * 0.03 * 0.03), 1, 0.005);
        VERIFY_NEAR(forceReferenceOf(scene.probes[1], scene).size / (0.04 * 0.12), 1, 0.005);
        const std::vector<double> values = stepsOf(scene, 0.01).back().probes;
        QVERIFY(values[0] > 0);
        for (int axis = 0; axis < 3; ++axis)
            VERIFY_NEAR(values[6 + axis] * 500 * 0.25 * std::numbers::pi * 0.03 * 0.03, values[axis], 0.01 * values[0]);
    }

    void aSavedSceneKeepsItsProbes() {
        for (const Scene& scene :
             {flyingBar(
                  R"({"type": "volume", "shape": {"type": "sphere", "radius": 0.1}}, {"type": "flow", "sink": "low"})"),
              windTunnel(R"({"type": "volume", "shape": {"type": "circle", "radius": 0.1}},
                            {"type": "force", "solid": "post", "reference_length": 2})")})
            QVERIFY(sceneFromJson(sceneToJson(scene)).probes == scene.probes);
    }

    void mistakesAreNamed_data() {
        QTest::addColumn<QString>("probe");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* probe, const char* cause) { QTest::newRow(cause) << probe << cause; };
        row(R"("flow", "position": [0, 0, 0], "radius": 1)", "direction is missing");
        row(R"("flow", "position": [0, 0, 0], "radius": 1, "direction": [0, 0, 0])", "direction is zero");
        row(R"("flow", "position": [0, 0, 0], "width": 1, "direction": [1, 0, 0])", "a width and a height");
        row(R"("flow", "sink": "lo")", "the name of a sink: low or high");
        row(R"("flow", "sink": "low", "radius": 1)", "radius is for a flow through a section");
        row(R"("volume")", "shape is missing");
        row(R"("volume", "shape": {"type": "tank", "min": [0, 0, 0], "max": [1, 1, 1]})", "use a box");
        row(R"("height", "position": [0, 0, 0], "count": 3)", "to is missing");
        row(R"("height", "position": [0, 0, 0], "to": [1, 0, 0])", "2 or more");
        row(R"("height", "position": [0, 0, 0], "coefficients": true)", "is for the force on a solid");
        row(R"("flow", "sink": "low", "to": [1, 0, 0], "count": 2)", "is for a row");
    }

    void mistakesAreNamed() {
        QFETCH(const QString, probe);
        QFETCH(const QString, cause);
        VERIFY_CONTAINS(failureOf([&] { flyingBar(R"({"type": )" + probe.toStdString() + '}'); }), cause);
    }
};

QTEST_GUILESS_MAIN(FlowProbesTest)
#include "flow_probes_test.moc"
