#include "core/io/assimp_import.h"

#include <assimp/postprocess.h>
#include <fmt/format.h>

#include <algorithm>

#include "core/base/errors.h"
#include "core/base/language.h"
#include "core/base/text.h"

namespace spindrift::inline io {
namespace {

constexpr unsigned importSteps = aiProcess_ValidateDataStructure | aiProcess_Triangulate;

const aiScene& checkedScene(const aiScene* scene, const Assimp::Importer& importer) {
    if (scene != nullptr) return *scene;
    std::string cause(trimmed(importer.GetErrorString()).substr(0, 200));
    if (const std::size_t name = cause.find("$$$___magic___$$$"); name != std::string::npos)
        cause.replace(name, 17, "*");
    std::ranges::replace_if(cause, [](char letter) { return letter < ' '; }, '?');
    throw InputError(message("it is damaged or not a mesh: {}", cause));
}

}  // namespace

const aiScene& importFile(Assimp::Importer& importer, const std::filesystem::path& path) {
    return checkedScene(importer.ReadFile(path.string(), importSteps), importer);
}

const aiScene& importBytes(Assimp::Importer& importer, std::string_view bytes, const char* format) {
    return checkedScene(importer.ReadFileFromMemory(bytes.data(), bytes.size(), importSteps, format), importer);
}

TriangleMesh trianglesOf(const aiMesh& mesh) {
    TriangleMesh result;
    for (const aiVector3D& vertex : std::span(mesh.mVertices, mesh.mNumVertices))
        result.vertices.emplace_back(vertex.x, vertex.y, vertex.z);
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        if (face.mNumIndices == 3) result.triangles.push_back({face.mIndices[0], face.mIndices[1], face.mIndices[2]});
    }
    return result;
}

void addPolygons(TriangleMesh& mesh, const std::vector<Polygon>& polygons) {
    // Assimp gets each polygon as an OBJ face with corners of its own, moved to the origin. Only its cuts are used.
    std::string text = "o polygons\n";
    std::vector<std::uint32_t> vertexOfCorner;
    for (const Polygon& polygon : polygons) {
        if (polygon.size() == 3) mesh.triangles.push_back({polygon[0], polygon[1], polygon[2]});
        if (polygon.size() <= 3) continue;
        std::string face = "f";
        for (const std::uint32_t vertex : polygon) {
            const Vec3d corner = mesh.vertices[vertex] - mesh.vertices[polygon.front()];
            text += fmt::format("v {:.8e} {:.8e} {:.8e}\n", corner.x, corner.y, corner.z);
            vertexOfCorner.push_back(vertex);
            face += fmt::format(" {}", vertexOfCorner.size());
        }
        text += face + '\n';
    }
    if (vertexOfCorner.empty()) return;
    Assimp::Importer importer;
    const aiScene& scene = importBytes(importer, text, "obj");
    for (const auto& [a, b, c] : trianglesOf(**scene.mMeshes).triangles)
        mesh.triangles.push_back({vertexOfCorner.at(a), vertexOfCorner.at(b), vertexOfCorner.at(c)});
}

}  // namespace spindrift::inline io
