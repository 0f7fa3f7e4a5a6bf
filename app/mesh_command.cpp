#include <fmt/core.h>

#include <iostream>
#include <set>

#include "app/commands.h"
#include "app/console.h"
#include "app/request.h"
#include "core/base/errors.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/formats/particle_file.h"
#include "core/geometry/cloud.h"
#include "core/io/obj.h"
#include "core/io/output_file.h"
#include "core/io/ply.h"
#include "core/surface/reconstruction.h"

namespace spindrift {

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
std::vector<fs::path> targetsOf(const std::vector<fs::path>& files, const Options& options,
                                std::string_view extension) {
    std::vector<fs::path> targets;
    std::set<fs::path> taken;
    for (const fs::path& file : files) {
        const fs::path stem = (file.extension() == ".gz" ? file.stem() : file).stem();
        const fs::path& target = targets.emplace_back((options.output.value_or("out") / stem).concat(extension));
        std::error_code absent;
        if (!fs::exists(file, absent)) throw InputError(file.string() + ": there is no such file");
        if (!taken.insert(target).second)
            throw InputError(fmt::format("two of the files would both become {}", target.string()));
        if (fs::equivalent(file, target, absent))
            throw InputError(
                fmt::format("{} would replace its own particles; choose another --output", target.string()));
        if (!options.overwrite && fs::exists(target, absent))
            throw InputError(
                fmt::format("{} exists; add --overwrite to replace it, or choose another --output", target.string()));
    }
    return targets;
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
    const std::vector<fs::path> targets = targetsOf(files, options, asObj ? ".obj" : ".ply");
    const double spacing = spacingOf(files, options);
    for (std::size_t i = 0; i < files.size(); ++i) {
        const PointData data = read(files[i]);
        blaming(files[i].string(), [&] { checkReach(data.positions, spacing); });
        const SurfaceMesh mesh = reconstructSurface(
            {.spacing = spacing, .positions = data.positions, .velocities = data.velocities()}, settings);
        std::error_code reportedOnWriting;
        fs::create_directories(targets[i].parent_path(), reportedOnWriting);
        replaceFile(targets[i], asObj ? formatSurfaceObj(mesh) : formatPly(mesh));
        std::cout << fmt::format("{}: {} particles, {} triangles\n", targets[i].string(),
                                 formatCount(static_cast<double>(data.positions.size())),
                                 formatCount(static_cast<double>(mesh.triangles.size())))
                  << std::flush;
    }
    return 0;
}

}  // namespace spindrift
