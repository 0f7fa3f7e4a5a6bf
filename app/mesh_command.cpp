#include <fmt/format.h>

#include <iostream>
#include <set>

#include "app/commands.h"
#include "app/console.h"
#include "app/request.h"
#include "core/base/errors.h"
#include "core/base/system/parallel.h"
#include "core/base/text.h"
#include "core/geometry/cloud.h"
#include "core/io/bytes/output_file.h"
#include "core/io/obj/obj_writer.h"
#include "core/io/particle_file.h"
#include "core/io/ply/ply_writer.h"
#include "core/runtime/folders/owned_folder.h"
#include "core/surface/reconstruction.h"

namespace spindrift::app {

namespace fs = std::filesystem;

namespace {

/// In the order of the numbers in their names.
std::vector<fs::path> particleFilesIn(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code unknown;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, unknown)) {
        if (isParticleFile(entry.path())) files.push_back(entry.path());
    }
    std::ranges::sort(files, {}, [](const fs::path& file) { return std::pair(file.native().size(), file); });
    return files;
}

std::vector<fs::path> sequenceOf(const std::vector<std::string>& arguments) {
    std::vector<fs::path> files;
    for (const std::string& argument : arguments) {
        const fs::path path = argument;
        const std::size_t before = files.size();
        std::error_code unknown;
        if (fs::is_directory(path, unknown)) {
            std::ranges::copy(particleFilesIn(path), std::back_inserter(files));
        } else if (lowerCase(path.extension().string()) == ".pvd") {
            for (const CollectedFile& file : blaming(argument, [&] { return readCollection(path); }))
                files.push_back(file.path);
        } else {
            files.push_back(path);
        }
        if (files.size() == before) throw InputError(argument + " holds no files of particles");
    }
    if (files.empty())
        throw InputError("mesh needs a file of particles, a folder of them, or a .pvd; see 'spindrift mesh --help'");
    return files;
}

/// Each surface is named after its particles.
NamePatterns surfaceNamesOf(const std::vector<fs::path>& files, const fs::path& folder, std::string_view extension) {
    NamePatterns names;
    std::set<std::string> taken;
    for (const fs::path& file : files) {
        const fs::path stem = (file.extension() == ".gz" ? file.stem() : file).stem();
        const fs::path target = folder / names.emplace_back(stem.string().append(extension));
        std::error_code absent;
        if (!fs::exists(file, absent)) throw InputError(file.string() + ": there is no such file");
        if (!taken.insert(names.back()).second)
            throw InputError(fmt::format("two of the files would both become {}", target.string()));
        if (fs::equivalent(file, target, absent))
            throw InputError(
                fmt::format("{} would replace its own particles; choose another --output", target.string()));
    }
    return names;
}

void checkSurfaces(OwnedFolder& folder, const NamePatterns& names, bool overwrite) {
    const std::vector<std::string> earlier = folder.find(names);
    for (const std::string& name : earlier) {
        if (startsLikeOwnPly(folder.path() / name)) folder.adopt(name);
        folder.checkReplaceable(name);
    }
    if (!earlier.empty() && !overwrite) {
        throw InputError(fmt::format("{} exists; add --overwrite to replace it, or choose another --output",
                                     (folder.path() / earlier.front()).string()));
    }
}

PointData read(const fs::path& file) {
    return blaming(file.string(), [&] { return readParticleFile(file); });
}

/// One for the whole sequence, so that the surface does not flicker. Its largest file has the most inner particles.
double spacingOf(const std::vector<fs::path>& files, const Options& options) {
    const fs::path largest = std::ranges::max(files, {}, [](const fs::path& file) {
        std::error_code unknown;
        return fs::file_size(file, unknown);
    });
    const std::optional<double> estimate = estimateSpacing(read(largest).positions);
    if (options.spacing) {
        const double given = numberOf("--spacing", *options.spacing, {1e-7, 1e4});
        if (estimate && (given > 4 * *estimate || given < *estimate / 1.5))
            tell("warning",
                 fmt::format("The particles lie about {:.3g} apart, and not {:.3g}. The spacing is twice their radius.",
                             *estimate, given));
        if (estimate && given > 8 * *estimate) throw InputError("--spacing is far too large for these particles");
        return given;
    }
    if (!estimate)
        throw InputError(largest.string() + ": it has too few particles to tell their spacing; give --spacing");
    tell("note", fmt::format("The spacing is about {:.4g}; --spacing sets another.", *estimate));
    return *estimate;
}

}  // namespace

int meshCommand(const Options& options) {
    const ThreadBudget budget(threadsOf(options));
    const bool asObj = wordOf("--export", options.exports.value_or("surface"), {"surface", "obj"}) == 1;
    const SurfaceSettings settings{.grid = numberOf("--grid", options.grid.value_or("1"), {0.25, 2})};
    const std::vector<fs::path> files = sequenceOf(options.files);
    OwnedFolder folder(options.output.value_or("out"));
    const NamePatterns names = surfaceNamesOf(files, folder.path(), asObj ? ".obj" : ".ply");
    checkSurfaces(folder, names, options.overwrite);
    const double spacing = spacingOf(files, options);
    folder.claim(names);
    for (std::size_t i = 0; i < files.size(); ++i) {
        const fs::path target = folder.path() / names[i];
        const PointData data = read(files[i]);
        blaming(files[i].string(), [&] { checkReach(data.positions, spacing); });
        Frame frame{.spacing = spacing};
        frame.particleSets[fluidSet] = {.positions = data.positions, .velocities = data.velocities()};
        addLiquidFields(data, frame.particleSets[fluidSet]);
        const SurfaceMesh mesh = reconstructSurface(frame, settings);
        replaceFile(target, asObj ? formatSurfaceObj(mesh) : formatPly(mesh));
        std::cout << fmt::format("{}: {} particles, {} triangles\n", target.string(),
                                 formatCount(static_cast<double>(data.positions.size())),
                                 formatCount(static_cast<double>(mesh.triangles.size())))
                  << std::flush;
    }
    return 0;
}

}  // namespace spindrift::app
