// The processor time that a frame of a video takes, over all threads.

#include <fmt/format.h>

#include <ctime>

#include "core/base/system/parallel.h"
#include "core/gl/headless_context.h"
#include "core/gl/objects.h"
#include "core/runtime/engines.h"
#include "core/runtime/scene_source.h"
#include "core/sph/sph_descriptor.h"
#include "core/surface/reconstruction.h"
#include "ui/render/renderer.h"

using namespace spindrift;

namespace {

double processorMilliseconds() {
    return 1e3 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

}  // namespace

int main() {
    constexpr PictureSize size{1280, 720};
    constexpr int timedFrames = 20;
    Scene scene = loadScene("dam");
    sph::sphOf(scene).particles = 32'768;
    Simulation simulation = startSimulation(scene);
    std::vector<FramePointer> frames;
    for (int index = 0; index <= timedFrames; ++index) {
        simulation.advanceTo(0.1 * index);
        frames.push_back(simulation.frame());
    }

    releaseThreads();
    const ThreadBudget budget(1);  // waiting threads would count
    const Stage stage = stageOf(scene);
    const Camera camera = stage.cameraFor({}, static_cast<double>(size.width) / size.height);
    const gl::HeadlessContext context;
    Renderer renderer;
    renderer.setStage(stage);
    renderer.setView(scene.view);
    double meshing = 0;
    double drawing = 0;
    for (const FramePointer& frame : frames) {
        const double start = processorMilliseconds();
        const auto surface = std::make_shared<SurfaceMesh>(reconstructSurface(*frame, scene.view.surface));
        const double meshed = processorMilliseconds();
        renderer.setWater(prepareWater(frame, scene.view, stage, surface));
        renderer.drawPicture(camera, size);
        if (frame == frames.front()) continue;  // the shaders are compiled for it
        meshing += (meshed - start) / timedFrames;
        drawing += (processorMilliseconds() - meshed) / timedFrames;
    }
    fmt::print("meshing {:.0f} ms and drawing {:.0f} ms for each frame, with {}\n", meshing, drawing,
               gl::rendererName());
}
