#include "core/scene/scene_files.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/embedded_file.h"
#include "core/base/input_file.h"
#include "core/base/language.h"
#include "core/base/text.h"
#include "core/formats/particle_file.h"
#include "core/geometry/cloud.h"
#include "core/geometry/mesh.h"
#include "core/geometry/mesh_file.h"

namespace spindrift {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t largestMotionFile = 200'000'000;  // bytes

/// Calls `visit(a shape or a Motion, key of its file)` for everything that names a file.
template <class Visit>
void forEachFile(Scene& scene, const Visit& visit) {
    const auto visitShapes = [&](auto& objects, std::string_view list) {
        for (std::size_t i = 0; i < objects.size(); ++i) {
            if (auto* shape = std::get_if<MeshShape>(&objects[i].shape)) visit(*shape, keyOf(list, i, "shape.file"));
            if (auto* shape = std::get_if<CloudShape>(&objects[i].shape)) visit(*shape, keyOf(list, i, "shape.file"));
        }
    };
    visitShapes(scene.fluids, "fluids");
    visitShapes(scene.solids, "solids");
    visitShapes(scene.drains, "sinks");
    const auto visitMotions = [&](auto& solids) {
        for (std::size_t i = 0; i < solids.size(); ++i) {
            std::optional<Motion>& motion = solids[i].motion;
            if (motion && !motion->file.empty()) visit(*motion, keyOf("solids", i, "motion.file"));
        }
    };
    visitMotions(scene.solids);
    visitMotions(scene.plane.solids);
}

fs::path locate(std::string name, const fs::path& folder) {
    if (name.empty() || name.starts_with(builtInPrefix)) return name;
    std::error_code unknown;
    if (!fs::exists(folder / name, unknown)) std::ranges::replace(name, '\\', '/');  // as typed on Windows
    const fs::path whole = fs::weakly_canonical(fs::absolute(folder / name, unknown), unknown);
    return whole.empty() ? folder / name : whole;
}

TriangleMesh readTriangles(const MeshShape& shape) {
    if (!shape.file.starts_with(builtInPrefix)) return readMeshFile(shape.path);
    std::vector<std::string_view> names;
    for (const EmbeddedFile& file : embeddedMeshes()) {
        if (file.name == shape.file.substr(builtInPrefix.size())) return parseObj(file.text);
        names.push_back(file.name);
    }
    throw InputError(message("the built-in meshes are {}", listOf(names, "and")));
}

}  // namespace

void FileLoader::load(MeshShape& shape) {
    shape.mesh = nullptr;
    std::error_code unknown;
    const Stamp file{shape.path, fs::last_write_time(shape.path, unknown)};
    const Vec3d metres = glm::abs(shape.toScene(Vec3d(1)));
    std::erase_if(meshes_, [](const auto& entry) { return entry.second.expired(); });
    std::weak_ptr<const Mesh>& known = meshes_[{file, {metres.x, metres.y, metres.z}, shape.up}];
    shape.mesh = known.lock();
    if (shape.mesh) return;
    if (!lastTriangles_ || file != lastFile_) lastTriangles_ = std::make_shared<TriangleMesh>(readTriangles(shape));
    lastFile_ = file;
    TriangleMesh triangles = *lastTriangles_;
    for (Vec3d& vertex : triangles.vertices) vertex = shape.toScene(vertex);
    known = shape.mesh = std::make_shared<const Mesh>(triangles);
}

void FileLoader::load(CloudShape& shape) {
    shape.cloud = nullptr;
    std::error_code unknown;
    const Stamp file{shape.path, fs::last_write_time(shape.path, unknown)};
    if (!lastCloud_.cloud || shape != lastCloud_ || file != lastCloudFile_) {
        PointData data = readParticleFile(shape.path);
        std::vector<Vec3> velocities = data.velocities();
        // A file's velocities are in its own unit too, but scaling a shape does not make it faster.
        const FileShape unscaled{.unit = shape.unit, .up = shape.up};
        for (Vec3& position : data.positions) position = shape.toScene(position);
        for (Vec3& velocity : velocities) velocity = unscaled.toScene(velocity);
        shape.cloud = std::make_shared<const Cloud>(std::move(data.positions), std::move(velocities));
        lastCloud_ = shape;
        lastCloudFile_ = file;
    }
    shape.cloud = lastCloud_.cloud;
    shape.min = shape.cloud->bounds().min;
    shape.max = shape.cloud->bounds().max;
}

void FileLoader::load(Motion& motion) {
    parseMotionTable(readTextFile(motion.path, largestMotionFile), motion);
}

std::vector<KeyError> FileLoader::load(Scene& scene, const fs::path& folder) {
    std::vector<KeyError> errors;
    forEachFile(scene, [&](auto& user, const std::string& key) {
        user.path = locate(user.file, folder);
        try {
            load(user);
        } catch (const InputError& error) {
            errors.emplace_back(key, message("is \"{}\": {}", excerpt(user.file, 300), error.what()));
        }
    });
    return errors;
}

void loadFiles(Scene& scene, const fs::path& folder) {
    if (const std::vector<KeyError> errors = FileLoader().load(scene, folder); !errors.empty())
        throw KeyError(errors.front());
}

void anchorFiles(Scene& scene, const fs::path& folder) {
    forEachFile(scene, [&](auto& user, const std::string& /*key*/) {
        user.path = locate(user.file, folder);
        user.file = user.path.generic_string();
    });
}

void loosenFiles(Scene& scene, const fs::path& folder) {
    forEachFile(scene, [&](auto& user, const std::string& /*key*/) {
        if (!user.path.is_absolute()) return;
        std::error_code unknown;
        const std::string relative = fs::relative(user.path, fs::absolute(folder, unknown), unknown).generic_string();
        if (!relative.empty() && !relative.starts_with("../../../")) user.file = relative;
    });
}

void rebaseFiles(Scene& scene, const fs::path& folder) {
    forEachFile(scene, [&](auto& user, const std::string& /*key*/) {
        if (user.file.starts_with(builtInPrefix) || fs::path(user.file).is_absolute()) return;
        std::error_code unknown;
        const fs::path relative = fs::relative(user.path, fs::absolute(folder, unknown), unknown);
        user.file = (relative.empty() ? user.path : relative).generic_string();
    });
}

std::vector<fs::path> filesOf(Scene scene) {
    std::vector<fs::path> files;
    forEachFile(scene, [&](const auto& user, const std::string& /*key*/) { files.push_back(user.path); });
    return files;
}

std::vector<NamedFile> namedFilesOf(Scene scene, const fs::path& folder) {
    rebaseFiles(scene, folder);
    std::vector<NamedFile> files;
    forEachFile(scene, [&](const auto& user, const std::string& /*key*/) {
        if (!user.file.starts_with(builtInPrefix)) files.push_back({user.file, user.path});
    });
    return files;
}

std::vector<NamedFile> gatherFiles(Scene& scene, const fs::path& folder) {
    std::vector<NamedFile> files;
    forEachFile(scene, [&](auto& user, const std::string& /*key*/) {
        if (user.file.starts_with(builtInPrefix)) return;
        auto known = std::ranges::find(files, user.path, &NamedFile::path);
        if (known == files.end())
            known = files.insert(
                known, {fmt::format("inputs/{}_{}", files.size() + 1, user.path.filename().string()), user.path});
        user.file = known->name;
        user.path = fs::absolute(folder / known->name);
    });
    return files;
}

}  // namespace spindrift
