#include <QAction>
#include <QLabel>

#include "core/gl/context_thread.h"
#include "tests/support/workbench.h"
#include "ui/render/renderer.h"
#include "ui/workers/window_context.h"

using namespace spindrift;
using namespace spindrift::test;

class DeviceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theMenuMovesTheRunToTheGpuAndBack() {
        Workbench bench;
        const auto status = [&] { return bench.find<QLabel>("stepStatus")->text(); };
        bench.command("gpuDevice");
        bench.settle();
        bench.run().hold(Tool{{0.4, 0.9, 0.5}, 1, 50});
        bench.playUntil(0.15);
        QVERIFY(meanVector(bench.run().frame()->particles().positions).y > 0.45);
        const gl::ContextThread thread(windowContextMaker());
        VERIFY_CONTAINS(status(), asText(thread.renderer()));
        QCOMPARE(status().contains("Software renderer"), thread.isSoftware());

        bench.command("cpuDevice");
        bench.settle();
        QCOMPARE(bench.time(), 0.0);
        bench.playUntil(0.05);
        QVERIFY(status().endsWith("CPU"));
    }

    void aSceneThatItCannotRunIsExplainedAndGoesToTheCpu() {
        Scene scene = closedDam(0.1);
        sphOf(scene).emitters.push_back({.position = {1.5, 1, 0.5}, .width = 0.5, .height = 0.5, .speed = 1});
        scene.duration = 3200;  // 800,000 particles, whose lists are more than the 128 MB of llvmpipe's buffers
        if (failureOf([&] { scene.engine->checkRoomOnGpu(scene); }).empty()) QSKIP("This GPU has room for the scene.");
        Workbench bench(scene);
        bench.command("gpuDevice");
        QVERIFY(until([&] { return bench.notice().contains("on the GPU"); }));
        QVERIFY(bench.window().findChild<QAction*>("cpuDevice")->isChecked());
        bench.playUntil(0.05);
        QVERIFY(bench.particles() > 0);
        bench.command("newSmoke");
        bench.settle();
        QVERIFY(!bench.window().findChild<QAction*>("gpuDevice")->isEnabled());
    }

    void particlesAreDrawnFromTheEnginesBuffer() {
        gl::ContextThread drawer(windowContextMaker());
        if (!drawer.sharesWithWindow()) QSKIP("The display is not on the device that simulates.");
        Scene scene = closedDam(0.1);
        scene.view.mode = ViewMode::Particles;
        Simulation simulation = startSimulation(scene, {true, windowContextMaker()});
        simulation.advanceTo(0.1);
        const FramePointer frame = simulation.frame();
        const Stage stage = stageOf(scene);
        // With `blank`, the copy in the host's memory is of no use.
        const auto draw = [&](bool shares, bool blank) {
            auto water = std::make_shared<Water>(*prepareWater(frame, scene.view, stage));
            auto shown = std::make_shared<Frame>(*frame);
            if (blank) {
                std::ranges::fill(shown->particleSets[fluidSet].positions, Vec3(0));
                std::ranges::fill(water->particleValues, 0.0F);
            }
            water->shown = shown;
            Picture picture;
            drawer.call([&] {
                Renderer renderer;
                if (shares) renderer.shareWithEngines();
                renderer.setStage(stage);
                renderer.setView(scene.view);
                renderer.setWater(water);
                picture = renderer.drawPicture(cameraFor({}, stage.framed, 1), {96, 96});
            });
            return picture.pixels;
        };
        for (const ColorField field : {ColorField::Density, ColorField::Pressure}) {
            scene.view.colorBy = field;
            QVERIFY(draw(true, true) == draw(false, false));
        }
        QVERIFY(draw(false, true) != draw(false, false));

        for (int newer = 0; newer < 3; ++newer) simulation.frame();
        QVERIFY(frame->particles().resident.expired());
        QVERIFY(draw(true, false) == draw(false, false));
    }
};

int main(int argc, char** argv) {
    return runWindowTest<DeviceTest>(argc, argv);
}

#include "device_test.moc"
