#include "core/io/obj/obj_writer.h"

#include <fmt/format.h>

#include <optional>
#include <utility>

namespace spindrift::inline io {
namespace {

template <class Vector>
void appendVectors(std::string& text, std::string_view kind, const std::vector<Vector>& vectors) {
    for (const Vector& one : vectors) text += fmt::format("{} {} {} {}\n", kind, one.x, one.y, one.z);
}

}  // namespace

std::string formatObj(const TriangleMesh& mesh) {
    std::string text;
    appendVectors(text, "v", mesh.vertices);
    for (const auto& [a, b, c] : mesh.triangles) text += fmt::format("f {} {} {}\n", a + 1, b + 1, c + 1);
    return text;
}

std::string formatSurfaceObj(const SurfaceMesh& mesh) {
    std::string text;
    appendVectors(text, "v", mesh.positions);
    appendVectors(text, "vn", mesh.normals);
    std::optional<std::uint8_t> phase;
    for (const auto& [a, b, c] : mesh.triangles) {
        if (!mesh.phases.empty() && std::exchange(phase, mesh.phases[a]) != mesh.phases[a])
            text += fmt::format("o phase{}\n", unsigned{mesh.phases[a]});
        text += fmt::format("f {0}//{0} {1}//{1} {2}//{2}\n", a + 1, b + 1, c + 1);
    }
    return text;
}

}  // namespace spindrift::inline io
