#include <fmt/format.h>

#include <numbers>

#include "core/base/errors.h"
#include "core/base/language.h"
#include "core/geometry/cloud.h"
#include "core/io/mesh_file.h"
#include "core/io/particle_file.h"
#include "core/sph/model/splishsplash/parts.h"

// Their particles start further apart than they come to rest. Each fluid is therefore scaled about its middle, until it
// holds as much as they do.
namespace spindrift::sph::splishsplash {
namespace {

/// The distances between their particles along each axis, in diameters.
Vec3d pitchOfPacking(int denseMode) {
    constexpr double row = std::numbers::sqrt3 / 2;
    constexpr double layer = std::numbers::sqrt2 / std::numbers::sqrt3;
    return {denseMode == 2 ? layer : 1, denseMode > 0 ? row : 1, 1};
}

int takePacking(Conversion& conversion, const ForeignObject& source) {
    const int denseMode = source.take("denseMode", 0, {0, 2});
    if (denseMode != 0) conversion.note(message("Dense packings become a cubic lattice."));
    return denseMode;
}

double shrinkageOf(int denseMode) {
    const Vec3d pitch = pitchOfPacking(denseMode);
    return std::cbrt(particleShare / (pitch.x * pitch.y * pitch.z));
}

Json& addFluid(Conversion& conversion, const ForeignObject& source, const Json& shape) {
    if (source.asksFor("initialAngularVelocity")) conversion.note(message("A fluid's initial spin is left out."));
    Json& fluids = conversion.scene["fluids"];
    return fluids.emplace_back(Json{{"name", fmt::format("fluid {}", fluids.size() + 1)},
                                    {"shape", shape},
                                    {"material", conversion.materialOf(source)},
                                    {"velocity", neat(source.take("initialVelocity", Vec3d(0)))}});
}

void addBlock(Conversion& conversion, const ForeignObject& block) {
    const auto corner = [&](const char* key) {
        return takeScale(block) * block.take(key, Vec3d(0)) + block.take("translation", Vec3d(0));
    };
    const int denseMode = takePacking(conversion, block);
    const Vec3d pitch = conversion.diameter * pitchOfPacking(denseMode);
    const Vec3d stagger = denseMode == 0 ? Vec3d(0) : Vec3d(pitch.x, 0, pitch.z);
    const Vec3d counts = glm::round((corner("end") - corner("start") - stagger) / pitch) - 1.0;
    if (smallest(counts) <= 1) {
        conversion.note(message("{} is too thin to hold particles, and is left out.", block.pathOf("end")));
        return;
    }
    // Their first particle lies a whole diameter inside the block.
    const Vec3d middle = corner("start") + conversion.diameter + stagger / 4.0 + (counts - 1.0) * pitch / 2.0;
    const Vec3d half = shrinkageOf(denseMode) * counts * pitch / 2.0;
    addFluid(conversion, block, {{"type", "box"}, {"min", neat(middle - half)}, {"max", neat(middle + half)}});
    conversion.sources.push_back(middle);
}

/// What a file holds, in its own units.
struct FileContent {
    Bounds bounds;
    std::optional<double> spacing;  // of its particles
};

FileContent contentOfFile(const std::filesystem::path& path, bool isMesh) {
    FileContent content;
    if (isMesh) {
        for (const Vec3d& vertex : readMeshFile(path).vertices) content.bounds.include(vertex);
        return content;
    }
    const PointData data = readParticleFile(path);
    for (const auto& position : data.positions) content.bounds.include(Vec3d(position));
    content.spacing = estimateSpacing(data.positions);
    return content;
}

void addModel(Conversion& conversion, const ForeignObject& model) {
    const auto file = model.take<std::string>("particleFile", "");
    const bool isMesh = !isParticleFile(file) || lowerCase(file).ends_with(".ply");
    if (isMesh && model.takeSwitch("invert"))
        throw InputError(message("this SPlisHSPlasH scene needs {}, which Spindrift does not have",
                                 message("liquid around a mesh ({})", model.pathOf("invert"))));
    const FileContent content =
        blaming(originOfFile(model, "particleFile"), [&] { return contentOfFile(conversion.folder / file, isMesh); });

    const Vec3d scale = isMesh ? takeScale(model) : Vec3d(takeScale(model).x);
    double shrinkage = isMesh ? shrinkageOf(takePacking(conversion, model)) : 1;
    if (content.spacing) shrinkage = conversion.spacing() / (scale.x * *content.spacing);
    Json shape = fileShape(isMesh ? "mesh" : "particles", file, shrinkage * scale);
    if (!isMesh) shape["use_velocities"] = false;  // initialVelocity replaces them, even where it is left at zero

    Pose pose = takePose(model, {1, 0, 0});
    const Vec3d middle = content.bounds.empty() ? Vec3d(0) : scale * content.bounds.center();
    conversion.sources.push_back(pose.toWorld(middle));
    pose.translation = pose.toWorld((1 - shrinkage) * middle);
    place(pose, addFluid(conversion, model, shape));
}

}  // namespace

void importFluids(Conversion& conversion) {
    for (const ForeignObject& block : conversion.root.list("FluidBlocks")) addBlock(conversion, block);
    for (const ForeignObject& model : conversion.root.list("FluidModels")) addModel(conversion, model);
}

}  // namespace spindrift::sph::splishsplash
