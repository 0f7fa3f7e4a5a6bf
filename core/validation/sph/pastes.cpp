#include <fmt/format.h>

#include <numbers>

#include "core/validation/sph/liquid_setups.h"

namespace spindrift::validation {
namespace {

/// On an endless incline the stress grows with the depth, so the top slides as a plug.
void addFilm(const std::string& name, double yieldStress, double consistency, double flowIndex, Findings& findings) {
    constexpr double depth = 0.02;  // m
    constexpr int layers = 16;
    constexpr double spacing = depth / layers;
    constexpr double slope = 0.8;
    constexpr double drive = 1000 * standardGravity * slope;  // Pa/m
    Material paste = plainLiquid(1000, consistency);
    paste.yieldStress = yieldStress;
    paste.flowIndex = flowIndex;
    Scene scene = emptySlice({4 * spacing, 2 * depth}, 4 * spacing, spacing);
    scene.gravity.x = slope * standardGravity;
    sphOf(scene).sides.at(0) = sphOf(scene).sides.at(1) = {SideKind::Periodic};
    sphOf(scene).sides.at(2) = {SideKind::NoSlip};
    sphOf(scene).fluids = {{.shape = BoxShape{Vec3d(0), {4 * spacing, depth, 4 * spacing}}, .material = paste}};
    Simulation simulation = startSimulation(scene);
    simulation.advanceTo(2);

    const double sheared = depth - yieldStress / drive;
    const double power = 1 + 1 / flowIndex;
    const auto speedAt = [&](double height) {
        const double rest = std::max(sheared - height, 0.0);
        return std::pow(drive / consistency, power - 1) * (std::pow(sheared, power) - std::pow(rest, power)) / power;
    };
    const FramePointer frame = simulation.frame();
    std::array<Vec3d, layers> sums{};  // of heights, speeds and particles
    for (std::size_t i = 0; const Vec3& place : frame->particles().positions)
        sums.at(std::min(static_cast<int>(place.y / spacing), layers - 1)) +=
            Vec3d(place.y, frame->particles().velocities[i++].x, 1);
    Chart chart{name + ": speed (m/s) against height (mm)"};
    for (const Vec3d& sum : sums) {
        append(chart.simulated, 1e3 * sum.x / sum.z, sum.y / sum.z);
        append(chart.reference, 1e3 * sum.x / sum.z, speedAt(sum.x / sum.z));
    }
    findings.figures.push_back({name + ": plug speed / theory", chart.simulated.y.back() / speedAt(depth), 0.9, 1.1});
    findings.figures.push_back(
        {name + ": worst error of the profile / plug speed", worstErrorOf(chart) / speedAt(depth), {}, 0.1});
    findings.charts.push_back(chart);
}

/// A soft heap spreads until it is thin, and stops at R^5 = 225 rho g V^2 / (128 pi^2 yield stress): Roussel and
/// Coussot, J. Rheol. 49 (2005).
void addHeap(Findings& findings) {
    constexpr double spacing = 0.0125;  // m
    Material paste = plainLiquid(2400, 20);
    paste.yieldStress = 200;
    Scene scene = sphScene({.spacing = spacing});
    sphOf(scene).fluids = {{.shape = CylinderShape{Vec3d(0), {0, 0.2, 0}, 0.1}, .material = paste}};
    sphOf(scene).solids = {{.shape = BoxShape{{-0.5, -0.05, -0.5}, {0.5, 0, 0.5}}}};
    Simulation simulation = startSimulation(scene);
    simulation.advanceTo(2);
    const FramePointer resting = simulation.frame();
    simulation.advanceTo(3);
    double radius = 0;
    for (const Vec3& place : resting->particles().positions)
        radius = std::max(radius, std::hypot(place.x, place.z) + spacing / 2);
    const double volume = static_cast<double>(resting->particles().positions.size()) * std::pow(spacing, 3);
    const double weight = paste.density * standardGravity;
    const double theory =
        std::pow(225 * weight * std::pow(volume / std::numbers::pi, 2) / (128 * paste.yieldStress), 0.2);
    findings.figures.push_back({"heap: radius / theory", radius / theory, 0.9, 1.1});
    const double creep = glm::distance(centroidOf(*resting), centroidOf(*simulation.frame()));
    findings.figures.push_back({"heap: creep in its third second, spacings", creep / spacing, {}, 1e-4});
}

}  // namespace

Findings binghamExperiment(const ExperimentOptions& /*options*/) {
    Findings findings{.reference = "the exact profile"};
    addFilm("Bingham", 80, 2, 1, findings);
    addFilm("Herschel-Bulkley", 40, 10, 0.5, findings);
    addHeap(findings);
    return findings;
}

}  // namespace spindrift::validation
