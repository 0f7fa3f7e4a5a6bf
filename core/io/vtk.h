#pragma once

#include <span>
#include <string>

#include "core/simulation/frame.h"

namespace spindrift {

/// A VTK unstructured grid of the particles, with their ids, velocities and every field.
std::string formatVtu(const Frame& frame);

/// A VTK image of a grid's cells, with their velocities, colours and every field.
std::string formatVti(const Frame& frame);

struct TimedFile {
    double time;
    std::string name;
};

/// A ParaView collection, which gives each file its time.
std::string formatPvd(std::span<const TimedFile> files);

}  // namespace spindrift
