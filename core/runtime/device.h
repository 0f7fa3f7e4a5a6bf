#pragma once

#include "core/gl/context_maker.h"
#include "core/simulation/simulation.h"

namespace spindrift {

/// Where to simulate. It belongs to the machine, and is no part of a scene.
struct Device {
    bool isGpu = false;
    gl::ContextMaker window;  // of a context that shares with the viewport's, if there is one
};

/// A valid scene at time zero. Throws an InputError if the device lacks what the scene needs.
Simulation startSimulation(const Scene& scene, const Device& device);
/// Only that check, as far as it can be made without the device.
void checkForDevice(const Scene& scene, const Device& device);
/// The rest of it, which opens the device.
void checkRoomOnDevice(const Scene& scene, const Device& device);

}  // namespace spindrift
