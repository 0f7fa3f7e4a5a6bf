#pragma once

#include <string>

#include "core/geometry/triangle_mesh.h"
#include "core/surface/surface_mesh.h"

namespace spindrift {

std::string formatObj(const TriangleMesh& mesh);
/// With its normals.
std::string formatSurfaceObj(const SurfaceMesh& mesh);

}  // namespace spindrift
