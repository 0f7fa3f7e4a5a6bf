#pragma once

#include <map>

#include "core/scene/key_error.h"
#include "core/scene/scene.h"

namespace spindrift {

struct TriangleMesh;

/// Before a mesh's name, this means one of the meshes that are built into the program.
inline constexpr std::string_view builtInPrefix = "builtin:";

/// Reads the meshes, particles and motions that scenes name. A mesh that is still in use is read again only if its file
/// changed.
class FileLoader {
public:
    /// Names are relative to `folder`. Returns what could not be read; such a shape has no mesh.
    std::vector<KeyError> load(Scene& scene, const std::filesystem::path& folder);

private:
    using Stamp = std::pair<std::filesystem::path, std::filesystem::file_time_type>;

    void load(MeshShape& shape);
    void load(CloudShape& shape);
    static void load(Motion& motion);

    std::map<std::tuple<Stamp, std::array<double, 3>, UpAxis>, std::weak_ptr<const Mesh>> meshes_;
    Stamp lastFile_;
    std::shared_ptr<const TriangleMesh> lastTriangles_;  // since a mesh is often tried in several sizes
    Stamp lastCloudFile_;
    CloudShape lastCloud_;
};

/// Throws the first of those errors.
void loadFiles(Scene& scene, const std::filesystem::path& folder);

/// Respells the names of those files for a scene file that is saved in `folder`. Absolute ones stay.
void rebaseFiles(Scene& scene, const std::filesystem::path& folder);

/// Makes the names absolute, so that they hold wherever the scene is kept. Reads nothing.
void anchorFiles(Scene& scene, const std::filesystem::path& folder);
/// Makes them relative again, for the files that lie in or near `folder`.
void loosenFiles(Scene& scene, const std::filesystem::path& folder);

/// Where those files are.
std::vector<std::filesystem::path> filesOf(Scene scene);

struct NamedFile {
    std::string name;  // as a scene file spells it
    std::filesystem::path path;
};

/// For a scene file that is saved in `folder`. Built-in meshes are left out.
std::vector<NamedFile> namedFilesOf(Scene scene, const std::filesystem::path& folder);
/// Makes the scene name copies of its files within `folder`, and returns the originals with their copies' names.
std::vector<NamedFile> gatherFiles(Scene& scene, const std::filesystem::path& folder);

}  // namespace spindrift
