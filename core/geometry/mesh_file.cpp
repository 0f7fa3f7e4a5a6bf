#include "core/geometry/mesh_file.h"

#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <algorithm>
#include <assimp/Importer.hpp>

#include "core/base/errors.h"
#include "core/base/input_file.h"
#include "core/base/language.h"
#include "core/base/text.h"
#include "core/geometry/mesh_checks.h"

namespace spindrift {
namespace {

constexpr std::size_t largestMeshFile = 2'000'000'000;  // bytes
constexpr double farthestVertex = 1e12;
constexpr unsigned importSteps =
    aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_PreTransformVertices;

TriangleMesh trianglesOf(const aiScene* scene, const Assimp::Importer& importer) {
    if (scene == nullptr) {
        std::string cause(trimmed(importer.GetErrorString()).substr(0, 200));
        if (const std::size_t name = cause.find("$$$___magic___$$$"); name != std::string::npos)
            cause.replace(name, 17, "*");
        std::ranges::replace_if(cause, [](char letter) { return letter < ' '; }, '?');
        throw InputError(message("it is damaged or not a mesh: {}", cause));
    }
    TriangleMesh all;
    for (const aiMesh* mesh : std::span(scene->mMeshes, scene->mNumMeshes)) {
        const auto first = static_cast<std::uint32_t>(all.vertices.size());
        for (const aiVector3D& vertex : std::span(mesh->mVertices, mesh->mNumVertices)) {
            if (!Bounds{Vec3d(0), Vec3d(0)}
                     .grown(farthestVertex)
                     .contains(all.vertices.emplace_back(vertex.x, vertex.y, vertex.z))) {
                throw InputError(message("it is damaged: a vertex is infinite or not a number"));
            }
        }
        for (const aiFace& face : std::span(mesh->mFaces, mesh->mNumFaces)) {
            if (face.mNumIndices == 3)
                all.triangles.push_back({first + face.mIndices[0], first + face.mIndices[1], first + face.mIndices[2]});
        }
    }
    if (all.triangles.empty()) throw InputError(message("it has no triangles; export it with its faces"));
    return all;
}

TriangleMesh parse(std::string_view bytes, const char* format) {
    Assimp::Importer importer;
    return trianglesOf(importer.ReadFileFromMemory(bytes.data(), bytes.size(), importSteps, format), importer);
}

}  // namespace

TriangleMesh parseObj(std::string_view text) {
    return parse(checkedObj(std::string(text)), "obj");
}

TriangleMesh readMeshFile(const std::filesystem::path& path) {
    const std::string extension = lowerCase(path.extension().string());
    std::string bytes = readFile(path, largestMeshFile);
    if (trimmed(bytes).empty()) throw InputError(message("it is empty"));
    if (extension == ".stl") return parse(checkedStl(std::move(bytes)), "stl");
    if (extension == ".ply") return parse(checkedPly(std::move(bytes)), "ply");
    if (extension == ".obj") return parseObj(bytes);
    if (extension != ".gltf" && extension != ".glb") {
        throw InputError(
            message("its name must end in .stl, .obj, .ply, .gltf or .glb; export it in one of those formats"));
    }
    Assimp::Importer importer;  // by its path, since it may keep its data in files beside it
    return trianglesOf(importer.ReadFile(path.string(), importSteps), importer);
}

}  // namespace spindrift
