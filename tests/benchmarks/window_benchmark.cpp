// How long the window's event loop is held, and how soon commands take effect, with half a million particles running.
// It needs a display: xvfb-run -a -s "-screen 0 1400x900x24" build/release/tests/window_benchmark

#include <fmt/format.h>

#include <QLabel>

#include "core/runtime/scene_source.h"
#include "tests/support/workbench.h"

using namespace spindrift;
using namespace spindrift::test;

namespace {

/// The longest time between two turns of the event loop, less what the viewport spent drawing in it.
class StallMeter : public QObject {
public:
    explicit StallMeter(const Viewport* viewport) {
        connect(viewport, &Viewport::drawn, this, [this](double seconds) { drawing_ += seconds; });
        startTimer(1, Qt::PreciseTimer);
    }

    void report(std::string_view phase, double seconds) {
        timerEvent(nullptr);
        fmt::print("{:<36} {:>10.0f} {:>10.0f} {:>12.0f}\n", phase, 1000 * seconds, 1000 * std::exchange(longest_, 0),
                   1000 * std::exchange(longestDrawing_, 0));
    }

protected:
    void timerEvent(QTimerEvent* /*event*/) override {
        longest_ = std::max(longest_, sinceTurn_.seconds() - drawing_);
        longestDrawing_ = std::max(longestDrawing_, std::exchange(drawing_, 0));
        sinceTurn_.restart();
    }

private:
    Stopwatch sinceTurn_;
    double drawing_ = 0;
    double longest_ = 0;
    double longestDrawing_ = 0;
};

}  // namespace

int main(int argc, char** argv) {
    prepareWindows();
    const QApplication application(argc, argv);
    Workbench bench;
    LiveRun& run = bench.run();
    QTest::qWait(1000);
    StallMeter meter(bench.viewport());
    const auto trigger = [&](const char* name) { bench.window().findChild<QAction*>(name)->trigger(); };
    const auto measure = [&](std::string_view phase, const std::function<void()>& act,
                             const std::function<bool()>& done) {
        const Stopwatch watch;
        act();
        // Qt Test's own wait sleeps between turns, which would hold the solver's next job back.
        while (!done()) QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        meter.report(phase, watch.seconds());
    };
    const auto isDrawn = [&] { return run.frame() && bench.viewport()->shownFrame() == run.frame(); };
    const auto status = [&] { return bench.find<QLabel>("status")->text(); };
    fmt::print("{:<36} {:>10} {:>10} {:>12}\n", "", "done (ms)", "held (ms)", "drawing (ms)");

    Scene scene = loadScene("dam");
    scene.view.mode = ViewMode::Particles;
    measure("open the default dam", [&] { bench.document().replace(scene, {}); }, isDrawn);
    measure("play 5 s of it, as particles", [&] { trigger("play"); }, [&] { return run.frame()->time >= 5; });
    trigger("play");

    scene.view = {};
    scene.spacing.reset();
    sphOf(scene).particles = 512'000;
    measure("open, until the fill is drawn", [&] { bench.document().replace(scene, {}); }, isDrawn);
    measure("run three frames", [&] { trigger("play"); }, [&] { return run.timeline().last() >= 3; });
    measure("pause", [&] { trigger("play"); }, [&] { return !run.playing(); });
    measure("scrub, until it is drawn", [&] { run.seek(1); }, isDrawn);
    run.seek(run.timeline().last());
    run.setPlaying(true);
    measure("edit while it runs", [&] { bench.type("gravity", "1"); }, [&] { return !run.isReviewing(); });
    run.setPlaying(false);
    measure("reset, until the fill is back", [&] { trigger("reset"); }, [&] { return run.frame() != nullptr; });
    measure("open the export dialog", [&] { trigger("exportVideo"); }, [&] { return !status().isEmpty(); });
    measure(
        "export, for 5 s",
        [&] {
            bench.press("export");
            QTest::qWait(5000);
        },
        [] { return true; });
    measure("cancel", [&] { bench.press("close"); }, [&] { return status().contains("Cancelled"); });
    bench.press("close");

    Random random(1);
    for (int batch = 0; batch < 1000; ++batch) {
        std::vector<StepReport> steps(1000);
        for (int i = 0; StepReport & step : steps)
            step = {.time = batch + i++ / 1e3,
                    .dt = random.between(0, 1e-3),
                    .iterations = static_cast<int>(random.below(9)),
                    .densityError = random.between(0, 1e-3)};
        bench.window().log().add(steps, 1e-3);
        QApplication::processEvents();
    }
    measure("plot a million steps", [] { QTest::qWait(500); }, [] { return true; });
    fmt::print("{} particles\n", bench.particles());
}
