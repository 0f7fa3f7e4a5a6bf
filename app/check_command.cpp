#include <fmt/format.h>

#include <iostream>

#include "app/commands.h"
#include "app/request.h"
#include "core/base/errors.h"
#include "core/base/system/parallel.h"
#include "core/base/text.h"
#include "core/scene/checks/validation.h"

namespace spindrift::app {
namespace {

constexpr double mostBytesToCount = 1e9;  // beyond this, building the scene would take more than moments

void printRow(std::string_view label, std::string_view value) {
    std::cout << fmt::format("  {:<20} {}\n", label, value);
}

void printFacts(const Facts& facts) {
    for (const Fact& fact : facts) printRow(fact.label, fact.value);
}

std::string viscosityOf(const Scene& scene, const Scales& scales) {
    const double own = materialOf(scene).viscosity;
    const double effective = scene.engine->effectiveViscosity(scene, scales);
    if (effective <= own) return fmt::format("{:.4g} Pa s", own);
    return fmt::format("{:.2g} Pa s from smoothing; the liquid's own is {:.4g} Pa s", effective, own);
}

std::string tensionOf(const Material& material, const Scales& scales) {
    const bool leftOut = material.surfaceTension > 0 && scales.tension == 0;
    return fmt::format("{:.4g} N/m{}", material.surfaceTension, leftOut ? ", too weak to matter and left out" : "");
}

std::string particlesOf(const Request& request, const Assessment& assessment) {
    if (request.device.isGpu) blaming(request.source, [&] { request.scene.engine->checkRoomOnGpu(request.scene); });
    if (assessment.bytes > mostBytesToCount) return "about " + formatCount(assessment.particles);
    const Simulation start = blaming(request.source, [&] { return startSimulation(request.scene, request.device); });
    std::string count = formatCount(static_cast<double>(start.engine().census().particles));
    if (!request.scene.engine->grows(request.scene)) return count;
    return fmt::format("{} at the start, up to {}", count, formatCount(assessment.particles));
}

}  // namespace

int checkCommand(const Options& options) {
    const Request request = requestOf(options);
    const ThreadBudget budget(request.plan.threads);
    const Scene& scene = request.scene;
    const Assessment assessment = validate(scene);
    const Scales scales = scalesOf(scene);

    const std::string particles = scene.can().hasLiquidParticles ? particlesOf(request, assessment) : "";
    std::cout << request.source << " is valid.\n";
    if (!particles.empty()) printRow("particles", particles);
    printFacts(scene.engine->overview(scene));
    if (scene.can().hasFluid()) {
        printRow("density", fmt::format("{:.5g} kg/m^3", materialOf(scene).density));
        printRow("viscosity", viscosityOf(scene, scales));
        printRow("surface tension", tensionOf(materialOf(scene), scales));
    }
    printRow("duration", fmt::format("{:.6g} s in {} frames", scales.duration, request.plan.frames));
    printRow("memory", "about " + formatBytes(assessment.bytes));
    printFacts(scene.engine->objectSizes(scene));
    const Vec3d domain = scales.domain.size();
    printRow("domain", scene.isFlat() ? fmt::format("{:.4g} x {:.4g} m", domain.x, domain.y) : formatSize(domain));
    for (const std::string& note : request.notes) std::cout << "note: " << note << '\n';
    for (const Problem& advice : assessment.advice) std::cout << "note: " << advice.text << '\n';
    for (const Problem& warning : assessment.warnings) std::cout << "warning: " << warning.text << '\n';
    return 0;
}

}  // namespace spindrift::app
