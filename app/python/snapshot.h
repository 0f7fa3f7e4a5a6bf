#pragma once

#include "app/python/steered_run.h"
#include "core/base/picture.h"
#include "core/geometry/mesh/surface_mesh.h"

namespace spindrift::app::python {

/// A frame, and what is needed to mesh and draw it after its run has gone on.
struct Snapshot {
    ScenePointer scene;
    FramePointer frame;
    int threads;

    // Both throw an InputError.
    SurfaceMesh surface() const;
    Picture draw(PictureSize size, std::string_view quality) const;
};

}  // namespace spindrift::app::python
