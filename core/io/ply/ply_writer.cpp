#include "core/io/ply/ply_writer.h"

#include <fmt/format.h>

#include "core/io/bytes/byte_writer.h"
#include "core/io/bytes/output_file.h"

namespace spindrift::inline io {

namespace {

std::string headerFor(std::string_view vertices, std::string_view faces, std::string_view moreProperties = {}) {
    std::string header = fmt::format("ply\nformat binary_little_endian 1.0\nelement vertex {}\n", vertices);
    for (const char* name : {"x", "y", "z", "nx", "ny", "nz", "vx", "vy", "vz"})
        header += fmt::format("property float {}\n", name);
    header += moreProperties;
    return header + fmt::format("element face {}\nproperty list uchar int vertex_indices\nend_header\n", faces);
}

}  // namespace

bool startsLikeOwnPly(const std::filesystem::path& file) {
    const std::string head = headOf(file, 512);
    const auto countAfter = [&](std::string_view words) {
        const std::size_t start = std::min(head.find(words), head.size() - words.size()) + words.size();
        return head.substr(start, head.find('\n', start) - start);
    };
    return head.starts_with("ply\nformat binary") &&
           head.starts_with(headerFor(countAfter("element vertex "), countAfter("element face ")));
}

std::string formatPly(const SurfaceMesh& mesh) {
    std::string more = mesh.phases.empty() ? "" : "property uchar phase\n";
    if (!mesh.colors.empty()) more += "property uchar red\nproperty uchar green\nproperty uchar blue\n";
    std::string bytes = headerFor(std::to_string(mesh.positions.size()), std::to_string(mesh.triangles.size()), more);
    for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
        appendValues(bytes, mesh.positions[i], mesh.normals[i], mesh.velocities[i]);
        if (!mesh.phases.empty()) appendValues(bytes, mesh.phases[i]);
        if (!mesh.colors.empty())
            appendValues(bytes, glm::u8vec3(255.0F * glm::clamp(mesh.colors[i], 0.0F, 1.0F) + 0.5F));
    }
    for (const SurfaceMesh::Triangle& triangle : mesh.triangles) appendValues(bytes, std::uint8_t{3}, triangle);
    return bytes;
}

}  // namespace spindrift::inline io
