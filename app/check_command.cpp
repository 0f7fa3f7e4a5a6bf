#include <fmt/core.h>

#include <iostream>

#include "app/commands.h"
#include "app/request.h"
#include "core/base/errors.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/geometry/mesh.h"
#include "core/geometry/outline_moments.h"
#include "core/scene/assembly.h"
#include "core/scene/flow.h"
#include "core/scene/plane_grid.h"
#include "core/scene/validation.h"

namespace spindrift {
namespace {

constexpr double mostBytesToCount = 1e9;  // beyond this, building the scene would take more than moments

void printRow(std::string_view label, std::string_view value) {
    std::cout << fmt::format("  {:<20} {}\n", label, value);
}

std::string sizeOf(const Emitter& emitter) {
    const glm::dvec2 sides = sidesOf(emitter);
    return fmt::format("{:.4g} x {:.4g} m, up to {:.4g} m^3/s at {:.4g} m/s", sides.x, sides.y,
                       areaOf(emitter) * topSpeedOf(emitter), topSpeedOf(emitter));
}

std::string sizeOf(const PlaneEmitter& emitter) {
    return fmt::format("{:.4g} m across", 2 * emitter.radius);
}

template <class Object>
    requires std::is_same_v<decltype(Object::shape), Outline>
std::string sizeOf(const Object& object) {
    const Vec3d size = extentOf(object.shape, object.placement.pose()).size();
    std::string text = fmt::format("{:.4g} x {:.4g} m", size.x, size.y);
    if constexpr (std::is_same_v<Object, PlaneSolid>) {
        if (const auto density = object.body.density)
            text += fmt::format(", free, {:.4g} kg", *density * outlineMomentsOf(object.shape).area);
    }
    return text;
}

template <class Object>
std::string sizeOf(const Object& object) {
    std::string text = formatSize(placed(object).bounds.size());
    if (const auto* file = std::get_if<MeshShape>(&object.shape)) {
        const char* closure = file->hollow ? "hollow" : "closed";
        text += fmt::format(", {} triangles, {}",
                            formatCount(static_cast<double>(file->mesh->triangles().triangles.size())),
                            file->mesh->closed() ? closure : "open");
    }
    if constexpr (std::is_same_v<Object, Solid>) {
        if (object.density) text += fmt::format(", free, {:.4g} kg", *object.density * volumeOf(object.shape));
        if (object.motion) text += ", moved";
    }
    return text;
}

template <class Object>
void printSizes(const std::vector<Object>& objects, std::string_view kind, std::string_view list) {
    for (std::size_t i = 0; i < objects.size(); ++i)
        printRow(fmt::format("{} {}", kind, labelOf(objects[i].name, list, i)), sizeOf(objects[i]));
}

std::string tensionOf(const Material& material, const Scales& scales) {
    const bool leftOut = material.surfaceTension > 0 && scales.tension == 0;
    return fmt::format("{:.4g} N/m{}", material.surfaceTension, leftOut ? ", too weak to matter and left out" : "");
}

std::string particlesOf(const Request& request, const Assessment& assessment) {
    blaming(request.source, [&] { checkRoomOnDevice(request.scene, request.device); });
    if (assessment.bytes > mostBytesToCount) return "about " + formatCount(assessment.particles);
    const Simulation start = blaming(request.source, [&] { return startSimulation(request.scene, request.device); });
    std::string count = formatCount(static_cast<double>(start.engine().census().particles));
    if (request.scene.emitters.empty() && request.scene.events.empty()) return count;
    return fmt::format("{} at the start, up to {}", count, formatCount(assessment.particles));
}

void printSphScene(const Request& request, const Assessment& assessment, const Scales& scales) {
    const Scene& scene = request.scene;
    const std::string particles = particlesOf(request, assessment);
    std::cout << request.source << " is valid.\n";
    printRow("particles", particles);
    printRow("spacing", fmt::format("{:.4g} m", scales.spacing));
    printRow("water", fmt::format("{:.4g} m^3", scales.waterVolume));
    printRow("method", methodNames().at(static_cast<std::size_t>(scene.solver.method)));
}

void printPlaneScene(const Request& request) {
    const PlaneGrid grid = planeGridOf(request.scene);
    std::cout << request.source << " is valid.\n";
    if (Scene scene = request.scene; scene.isMechanical()) {
        const Assembly assembly(scene);
        const auto count = [](std::size_t number) { return formatCount(static_cast<double>(number)); };
        printRow("particles", count(assembly.particles.size()));
        printRow("springs", count(assembly.coils.size() + assembly.clothSprings.size() + assembly.bends.size()));
        printRow("constraints", count(assembly.ties.size()));
        const auto integrator = std::get<Choice>(scene.mechanism.solver.parameters().front().target);
        printRow("integrator", integrator.names.at(integrator.get()));
        if (!scene.hasGrid()) return;
    }
    printRow("cells", fmt::format("{} x {}", grid.cells.x, grid.cells.y));
    printRow("spacing", fmt::format("{:.4g} m", grid.spacing));
    printRow("fluid", request.scene.plane.freeSurface ? "liquid with a free surface" : "fills the domain");
}

void printObjects(const auto& lists) {
    printSizes(lists.fluids, "fluid", "fluids");
    printSizes(lists.solids, "solid", "solids");
    printSizes(lists.emitters, "emitter", "emitters");
    printSizes(lists.drains, "sink", "sinks");
}

}  // namespace

int checkCommand(const Options& options) {
    const Request request = requestOf(options);
    const ThreadBudget budget(request.plan.threads);
    const Scene& scene = request.scene;
    const Assessment assessment = validate(scene);
    const Scales scales = scalesOf(scene);

    scene.isPlane() ? printPlaneScene(request) : printSphScene(request, assessment, scales);
    if (!scene.isPlane() || scene.hasGrid()) {
        printRow("density", fmt::format("{:.5g} kg/m^3", materialOf(scene).density));
        printRow("viscosity", fmt::format("{:.4g} Pa s", materialOf(scene).viscosity));
        printRow("surface tension", tensionOf(materialOf(scene), scales));
    }
    printRow("duration", fmt::format("{:.6g} s in {} frames", scales.duration, request.plan.frames));
    printRow("memory", "about " + formatBytes(assessment.bytes));
    printObjects(scene);
    printObjects(scene.plane);
    printSizes(scene.plane.patches, "patch", "patches");
    const Vec3d domain = scales.domain.size();
    printRow("domain", scene.isPlane() ? fmt::format("{:.4g} x {:.4g} m", domain.x, domain.y) : formatSize(domain));
    for (const std::string& note : request.notes) std::cout << "note: " << note << '\n';
    for (const Problem& warning : assessment.warnings) std::cout << "warning: " << warning.text << '\n';
    return 0;
}

}  // namespace spindrift
