#pragma once

#include <pybind11/pybind11.h>

#include "app/python/snapshot.h"

// Results as NumPy arrays, each with its own memory. Vectors have two parts in a 2D scene.
namespace spindrift::app::python {

namespace py = pybind11;

py::dict particleArraysOf(const Snapshot& snapshot);
py::dict fieldArraysOf(const Snapshot& snapshot);
py::dict poseArraysOf(const Snapshot& snapshot);
py::dict surfaceArraysOf(const SurfaceMesh& surface);
/// With the top row first.
py::object pixelArrayOf(const Picture& picture);

/// Named as the columns of steps.csv.
py::dict stepArraysOf(const std::vector<StepReport>& steps);
/// Named as the columns of probes.csv. A probe with several also has them all under its own name.
py::dict probeArraysOf(const std::vector<StepReport>& steps, const Scene& scene);

}  // namespace spindrift::app::python
