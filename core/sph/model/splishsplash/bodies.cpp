#include <fmt/format.h>

#include <algorithm>

#include "core/base/errors.h"
#include "core/base/language.h"
#include "core/io/mesh_file.h"
#include "core/sph/model/splishsplash/parts.h"

namespace spindrift::sph::splishsplash {
namespace {

/// The box that a mesh is, if it is one.
std::optional<Bounds> boxOf(const TriangleMesh& file) {
    const TriangleMesh mesh = welded(file);
    Bounds box;
    for (const Vec3d& vertex : mesh.vertices) box.include(vertex);
    const auto isCorner = [&](const Vec3d& vertex) {
        return largest(glm::min(vertex - box.min, box.max - vertex)) < 1e-6 * largest(box.size());
    };
    const bool isBox =
        mesh.vertices.size() == 8 && mesh.triangles.size() == 12 && std::ranges::all_of(mesh.vertices, isCorner);
    return isBox ? std::optional(box) : std::nullopt;
}

/// A map has a side that is solid. Without maps a body is a shell of particles, which holds whatever starts in it.
Json shapeOfBody(const Conversion& conversion, const ForeignObject& body, const Pose& pose, bool isFree) {
    const auto file = body.take<std::string>("geometryFile", "");
    const Vec3d scale = takeScale(body);
    const bool usesMaps = conversion.settings.peek("boundaryHandlingMethod", 2) != 0;
    const bool isInverted = usesMaps && (isFree ? body.asksFor("mapInvert") : body.takeSwitch("mapInvert"));
    const bool isThickened = usesMaps && body.asksFor("mapThickness");
    const auto unit =
        blaming(originOfFile(body, "geometryFile"), [&] { return boxOf(readMeshFile(conversion.folder / file)); });
    if (!unit) {
        Json shape = fileShape("mesh", file, scale);
        if (usesMaps && !isFree) shape["interior"] = isInverted ? "hollow" : "solid";
        return shape;
    }
    Bounds box{scale * unit->min, scale * unit->max};
    if (isThickened && !isFree) box = box.grown(body.take("mapThickness", 0.0));  // a free one would gain mass
    const auto startsInside = [&](const Vec3d& source) { return box.contains(pose.toLocal(source)); };
    const bool isTank = !isFree && (usesMaps ? isInverted : std::ranges::any_of(conversion.sources, startsInside));
    Json shape{{"type", isTank ? "tank" : "box"}, {"min", neat(box.min)}, {"max", neat(box.max)}};
    if (isTank) shape["lid"] = true;
    return shape;
}

void addBody(Conversion& conversion, const ForeignObject& body) {
    const bool isFree = body.takeSwitch("isDynamic");
    const Pose pose = takePose(body, {1, 0, 0});
    const Json shape = shapeOfBody(conversion, body, pose, isFree);
    const bool isVessel = shape.contains("lid") || shape.value("interior", "") == "hollow";
    Json& solids = conversion.scene["solids"];
    Json solid{{"name", fmt::format("{} {}", isVessel ? "vessel" : "body", solids.size() + 1)}, {"shape", shape}};
    place(pose, solid);
    if (body.takeSwitch("isWall") && !isVessel) solid["opacity"] = 0;  // a vessel is see-through anyway
    if (conversion.sticksToWalls) solid["wall"] = "no_slip";
    if (isFree) {
        solid["density"] = body.take("density", 1.0, positive);
        solid["velocity"] = neat(body.take("velocity", Vec3d(0)));
        if (!body.has("density"))
            conversion.note(message("A free body without a density has 1 kg/m^3, as in SPlisHSPlasH."));
        conversion.note(message("Free bodies get Spindrift's friction, and do not bounce."));
    }
    solids.push_back(solid);
}

}  // namespace

void importBodies(Conversion& conversion) {
    for (const ForeignObject& body : conversion.root.list("RigidBodies")) {
        if (body.asksFor("geometryFile")) addBody(conversion, body);  // they pass over the others too
    }
}

}  // namespace spindrift::sph::splishsplash
