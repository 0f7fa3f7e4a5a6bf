#include "core/io/gltf/gltf_file.h"

#include <assimp/DefaultIOSystem.h>

#include <algorithm>
#include <charconv>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <nlohmann/json.hpp>

#include "core/base/language.h"
#include "core/base/precision.h"
#include "core/base/text.h"
#include "core/io/assimp_import.h"
#include "core/io/bytes/byte_reader.h"
#include "core/io/mesh_parts.h"

// Assimp reads the vertices. It passes over the extensions that it lacks and rounds the nodes' places to floats, so
// those come from the file's JSON.
namespace spindrift::inline io {
namespace {

using GltfJson = nlohmann::json;

constexpr int deepestJson = 100;
constexpr int deepestNode = 1000;

/// Turns the errors of JSON that is not as glTF has it into InputErrors.
template <class Work>
auto withGltfErrors(const Work& work) {
    try {
        return work();
    } catch (const GltfJson::exception& error) {
        const std::string_view cause = error.what();
        throw InputError(message("it is damaged or not a mesh: {}", excerpt(cause.substr(cause.find(' ') + 1), 200)));
    }
}

GltfJson documentOf(std::string_view bytes) {
    if (bytes.starts_with("glTF")) {
        ByteReader reader(bytes);
        reader.take(12);  // the magic word, the version and the file's length
        const std::size_t length = reader.count(numberTypeOf("uint"), Encoding::LittleEndian);
        reader.take(4);  // the chunk's type
        bytes = reader.take(length);
    }
    return GltfJson::parse(bytes, [](int depth, GltfJson::parse_event_t /*event*/, GltfJson& /*value*/) {
        if (depth > deepestJson) throw InputError(message("it is damaged: its parts are nested too deeply"));
        return true;
    });
}

/// Null, which is an empty range, if there is none.
const GltfJson& memberOf(const GltfJson& object, const char* key) {
    static const GltfJson none;
    return object.contains(key) ? object.at(key) : none;
}

/// Version 2 refers to things by their numbers, and version 1 by their names.
const GltfJson& entryOf(const GltfJson& document, const char* list, const GltfJson& reference) {
    const GltfJson& entries = document.at(list);
    return reference.is_string() ? entries.at(reference.get<std::string>()) : entries.at(reference.get<std::size_t>());
}

/// Those that Assimp reads, and those that only affect the look.
bool isHarmlessExtension(std::string_view name) {
    constexpr std::array<std::string_view, 10> stems{"KHR_draco_mesh_compression",
                                                     "KHR_binary_glTF",
                                                     "KHR_materials_",
                                                     "KHR_texture_",
                                                     "EXT_texture_",
                                                     "MSFT_texture_",
                                                     "KHR_lights_",
                                                     "EXT_lights_",
                                                     "KHR_techniques_",
                                                     "KHR_xmp"};
    return std::ranges::any_of(stems, [&](std::string_view stem) { return name.starts_with(stem); });
}

[[noreturn]] void refuseExtension(std::string_view name) {
    throw InputError(
        message("it needs the glTF extension {}, which cannot be read; export it without that", excerpt(name)));
}

void checkExtensions(const GltfJson& document) {
    for (const GltfJson& name : memberOf(document, "extensionsRequired")) {
        if (!isHarmlessExtension(name.get<std::string>())) refuseExtension(name.get<std::string>());
    }
    // A file may call these optional, though its shape is another without them.
    for (const GltfJson& node : memberOf(document, "nodes")) {
        for (const char* name : {"EXT_mesh_gpu_instancing", "KHR_node_visibility"}) {
            if (memberOf(node, "extensions").contains(name)) refuseExtension(name);
        }
    }
    constexpr int floatComponents = 5126;
    for (const GltfJson& mesh : memberOf(document, "meshes")) {
        for (const GltfJson& primitive : memberOf(mesh, "primitives")) {
            const GltfJson& positions = memberOf(memberOf(primitive, "attributes"), "POSITION");
            if (!positions.is_null() &&
                entryOf(document, "accessors", positions).at("componentType") != floatComponents)
                refuseExtension("KHR_mesh_quantization");
        }
    }
}

std::string percentDecoded(std::string_view uri) {
    std::string name;
    for (; !uri.empty(); uri.remove_prefix(1)) {
        const std::string_view code = uri.substr(1, 2);
        const char* const end = std::to_address(code.end());
        unsigned char byte = 0;
        const bool isEscape = uri.front() == '%' && code.size() == 2 &&
                              std::from_chars(std::to_address(code.begin()), end, byte, 16).ptr == end;
        name += isEscape ? static_cast<char>(byte) : uri.front();
        if (isEscape) uri.remove_prefix(2);
    }
    return name;
}

/// A buffer's name is a URI, but some programs write it as it stands.
std::filesystem::path bufferFileOf(const std::filesystem::path& folder, const std::string& uri) {
    std::error_code unknown;
    if (std::filesystem::exists(folder / uri, unknown)) return (folder / uri).lexically_normal();
    std::string name = percentDecoded(uri);
    std::ranges::replace(name, '\\', '/');
    return (folder / name).lexically_normal();
}

/// Assimp would take each URI as it stands.
struct BufferOpener final : Assimp::IOSystem {
    explicit BufferOpener(const std::filesystem::path& mesh) : folder(mesh.parent_path().string() + '/') {}

    Assimp::IOStream* Open(const char* file, const char* mode) override {
        const std::string_view path = file;
        const std::string uri(path.substr(path.starts_with(folder) ? folder.size() : 0));
        return files.Open(bufferFileOf(folder, uri).c_str(), mode);
    }
    void Close(Assimp::IOStream* file) override { files.Close(file); }
    bool Exists(const char* file) const override { return files.Exists(file); }
    char getOsSeparator() const override { return files.getOsSeparator(); }

    Assimp::DefaultIOSystem files;
    std::string folder;
};

std::vector<std::filesystem::path> buffersIn(const GltfJson& document, const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    for (const GltfJson& buffer : memberOf(document, "buffers")) {
        const std::string uri = buffer.value("uri", "");
        if (uri.empty() || uri.starts_with("data:")) continue;
        const std::filesystem::path file = bufferFileOf(folder, uri);
        if (std::ranges::count(files, file) == 0) files.push_back(file);
    }
    return files;
}

glm::dmat4 transformOfNode(const GltfJson& node) {
    if (node.contains("matrix")) return glm::make_mat4(node.at("matrix").get<std::array<double, 16>>().data());
    const auto [x, y, z, w] = node.value("rotation", std::array<double, 4>{0, 0, 0, 1});
    const Vec3d scale = glm::make_vec3(node.value("scale", std::array<double, 3>{1, 1, 1}).data());
    const Vec3d shift = glm::make_vec3(node.value("translation", std::array<double, 3>{}).data());
    glm::dmat4 matrix = glm::mat4_cast(glm::dquat(w, x, y, z));
    for (int axis = 0; axis < 3; ++axis) matrix[axis] *= scale[axis];
    matrix[3] = {shift, 1};
    return matrix;
}

/// Walks Assimp's nodes beside the file's, which are in the same order.
class GltfAssembler {
public:
    GltfAssembler(const GltfJson& document, const aiScene& scene) : document_(&document), scene_(&scene) {}

    TriangleMesh assemble() {
        const GltfJson shown = document_->value("scene", GltfJson(0));
        const GltfJson& roots = memberOf(entryOf(*document_, "scenes", shown), "nodes");
        if (roots.size() == 1) {
            addNode(*scene_->mRootNode, roots.front(), glm::dmat4(1), 0);
        } else {
            addChildren(*scene_->mRootNode, roots, glm::dmat4(1), 0);
        }
        checkMeshRounding(whole_, coarsestStep_);
        return std::move(whole_);
    }

private:
    void addChildren(const aiNode& parent, const GltfJson& references, const glm::dmat4& transform, int depth) {
        if (depth > deepestNode) throw InputError(message("it is damaged: its parts are nested too deeply"));
        if (references.size() != parent.mNumChildren) throw InputError(message("it is damaged: a node is missing"));
        for (std::size_t i = 0; const aiNode* child : std::span(parent.mChildren, parent.mNumChildren))
            addNode(*child, references.at(i++), transform, depth + 1);
    }

    void addNode(const aiNode& imported, const GltfJson& reference, const glm::dmat4& outer, int depth) {
        const GltfJson& node = entryOf(*document_, "nodes", reference);
        const glm::dmat4 transform = outer * transformOfNode(node);
        const std::span meshes(scene_->mMeshes, scene_->mNumMeshes);
        for (const unsigned index : std::span(imported.mMeshes, imported.mNumMeshes))
            addPart(morphed(*meshes[index], memberOf(node, "weights")), transform);
        addChildren(imported, memberOf(node, "children"), transform, depth);
    }

    /// With its morph targets at the node's weights, or else at the mesh's.
    static TriangleMesh morphed(const aiMesh& mesh, const GltfJson& weights) {
        TriangleMesh part = trianglesOf(mesh);
        const std::span base(mesh.mVertices, mesh.mNumVertices);
        for (std::size_t k = 0; const aiAnimMesh* target : std::span(mesh.mAnimMeshes, mesh.mNumAnimMeshes)) {
            const double weight = weights.is_null() ? double{target->mWeight} : weights.at(k++).get<double>();
            if (!target->HasPositions() || target->mNumVertices != base.size()) continue;
            for (std::size_t i = 0; const aiVector3D& moved : std::span(target->mVertices, base.size())) {
                const aiVector3D change = moved - base[i];
                part.vertices[i++] += weight * Vec3d(change.x, change.y, change.z);
            }
        }
        return part;
    }

    void addPart(const TriangleMesh& part, const glm::dmat4& transform) {
        const glm::dmat3 linear(transform);
        const double stretch = largest({glm::length(linear[0]), glm::length(linear[1]), glm::length(linear[2])});
        coarsestStep_ = std::max(coarsestStep_, stretch * floatStepIn(boundsOf(part)));
        const auto first = static_cast<std::uint32_t>(whole_.vertices.size());
        for (const Vec3d& vertex : part.vertices) whole_.vertices.emplace_back(transform * glm::dvec4(vertex, 1));
        const bool isMirrored = glm::determinant(linear) < 0;
        for (const auto& [a, b, c] : part.triangles)
            whole_.triangles.push_back({first + a, first + (isMirrored ? c : b), first + (isMirrored ? b : c)});
    }

    const GltfJson* document_;
    const aiScene* scene_;
    TriangleMesh whole_;
    double coarsestStep_ = 0;  // between the floats of any part, as it is placed
};

}  // namespace

TriangleMesh readGltf(const std::filesystem::path& path, std::string_view bytes) {
    return withGltfErrors([&] {
        const GltfJson document = documentOf(bytes);
        checkExtensions(document);
        // Assimp would look elsewhere for a file of that name.
        for (const std::filesystem::path& buffer : buffersIn(document, path.parent_path())) {
            std::error_code unknown;
            if (!std::filesystem::is_regular_file(buffer, unknown))
                throw InputError(message("its buffer {} is missing", excerpt(buffer.string(), 300)));
        }
        const std::filesystem::path whole = std::filesystem::absolute(path);
        Assimp::Importer importer;
        importer.SetIOHandler(std::make_unique<BufferOpener>(whole).release());  // which it then owns
        return GltfAssembler(document, importFile(importer, whole)).assemble();
    });
}

std::vector<std::filesystem::path> gltfBuffersOf(const std::filesystem::path& path, std::string_view bytes) {
    return withGltfErrors([&] { return buffersIn(documentOf(bytes), path.parent_path()); });
}

}  // namespace spindrift::inline io
