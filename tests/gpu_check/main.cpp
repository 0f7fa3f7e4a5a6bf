// Tries a graphics card: the stages against the CPU's, the speed, and a frame of a video. It needs no Qt and no
// display.

#include <fmt/format.h>

#include <fstream>
#include <iostream>
#include <utility>

#include "core/base/system/parallel.h"
#include "core/gl/context_thread.h"
#include "core/gl/headless_context.h"
#include "core/gl/objects.h"
#include "core/gl/storage.h"
#include "core/runtime/engines.h"
#include "core/runtime/scene_source.h"
#include "core/surface/reconstruction.h"
#include "core/validation/experiment.h"
#include "ui/render/renderer.h"

using namespace spindrift;
using namespace spindrift::validation;

namespace {

struct Section {
    std::string text;
    bool passed = true;
};

Section sectionOf(const Figures& figures) {
    return {formatTable(figures), std::ranges::all_of(figures, &Figure::holds)};
}

Section describeDevice() {
    Section section;
    gl::ContextThread().call([&] {
        const gl::ComputeLimits limits = gl::ComputeLimits::query();
        const std::string name = gl::rendererName();
        section.text =
            fmt::format("{}{}\nOpenGL {}\n{} storage buffers in a shader, of up to {} bytes\n", name,
                        gl::isSoftwareRenderer(name) ? ", a software renderer" : "",
                        std::bit_cast<const char*>(glGetString(GL_VERSION)), limits.blocks, limits.blockBytes);
    });
    return section;
}

/// The share of the pixels that differ clearly, and the share of those in which the second picture is bluer than red.
std::pair<double, double> changeBetween(const Picture& before, const Picture& after) {
    constexpr int clearly = 8;
    double changed = 0;
    double blue = 0;
    for (std::size_t red = 0; red < after.pixels.size(); red += 4) {
        if (std::abs(after.pixels[red] - before.pixels[red]) < clearly) continue;
        ++changed;
        if (after.pixels[red + 2] > after.pixels[red]) ++blue;
    }
    return {changed / (after.size.width * after.size.height), blue / changed};
}

/// Of `floating`, simulated on the GPU and drawn as a video's frames are.
Section drawFrame() {
    constexpr PictureSize size{1280, 720};
    const Scene scene = loadScene("floating");
    Simulation simulation = startSimulation(scene, {.isGpu = true});
    simulation.advanceTo(0.02);
    const FramePointer frame = simulation.frame();
    const auto surface = std::make_shared<SurfaceMesh>(reconstructSurface(*frame, scene.view.surface));
    const Stage stage = stageOf(scene);
    const Camera camera = stage.cameraFor({}, static_cast<double>(size.width) / size.height);

    const gl::HeadlessContext context;
    Renderer renderer;
    renderer.setStage(stage);
    renderer.setView(scene.view);
    const Picture dry = renderer.drawPicture(camera, size);
    renderer.setWater(prepareWater(frame, scene.view, stage, surface));
    const Picture first = renderer.drawPicture(camera, size);
    const Stopwatch watch;
    const Picture second = renderer.drawPicture(camera, size);
    const double seconds = watch.seconds();
    gl::checkErrors();
    const auto [wet, blue] = changeBetween(dry, first);
    Section section =
        sectionOf({{"share of the picture that the water changes", wet, 0.03, 0.5},
                   {"share of that which is blue", blue, 0.8, 1},
                   {"share that differs when it is drawn again", changeBetween(first, second).first, {}, 0},
                   Figure::timing("ms to draw it", 1e3 * seconds)});
    section.text = fmt::format("Drawn by {}\n{}", gl::rendererName(), section.text);
    return section;
}

Section runPart(std::string_view name) try {
    const ExperimentOptions options{.threads = static_cast<int>(threadCount())};
    if (name == "device") return describeDevice();
    if (name == "stages") return sectionOf(stagesExperiment(options).figures);
    if (name == "frame") return drawFrame();
    if (name == "speed") return sectionOf(devicesExperiment(options).figures);
    return {"There is no such part.\n", false};
} catch (const std::exception& error) {
    return {fmt::format("{}\n", error.what()), false};
}

}  // namespace

int main(int argc, char** argv) {
    std::vector<std::string_view> parts(argv + 1, argv + argc);
    if (parts.empty() || parts.front().starts_with('-')) {
        std::cerr << "Usage: gpu-check REPORT [stages] [frame] [speed]\n";
        return 2;
    }
    const std::filesystem::path file = std::exchange(parts.front(), "device");
    if (parts.size() == 1) parts.insert(parts.end(), {"stages", "frame", "speed"});
    std::ofstream report(file, std::ios::app);
    bool passed = true;
    for (const std::string_view name : parts) {
        // Each is flushed, so that the report tells how far it got if the driver ends the program.
        if (!(report << "# " << name << std::endl)) break;
        const Section section = runPart(name);
        const std::string text = fmt::format("{}{}: {}\n\n", section.text, name, section.passed ? "passed" : "failed");
        report << text << std::flush;
        std::cout << text << std::flush;
        passed = passed && section.passed;
    }
    if (!report) std::cerr << "gpu-check: cannot write " << file << '\n';
    return passed && report ? 0 : 1;
}
