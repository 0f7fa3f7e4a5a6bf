#include "core/runtime/device.h"

#include "core/gpu/gpu_engine.h"
#include "core/gpu/support.h"
#include "core/runtime/engines.h"

namespace spindrift {

Simulation startSimulation(const Scene& scene, const Device& device) {
    return device.isGpu ? Simulation(scene, makeGpuEngine(scene, device.window)) : startSimulation(scene);
}

void checkForDevice(const Scene& scene, const Device& device) {
    if (device.isGpu) checkForGpu(scene);
}

void checkRoomOnDevice(const Scene& scene, const Device& device) {
    if (device.isGpu) checkRoomOnGpu(scene);
}

}  // namespace spindrift
