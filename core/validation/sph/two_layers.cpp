#include <fmt/format.h>

#include <numbers>

#include "core/validation/sph/liquid_setups.h"

namespace spindrift::validation {
namespace {

/// Of the slower mode of two layers of one depth under a free surface (Lamb, Hydrodynamics, section 231). With the
/// ratio r of their densities and c = coth(k depth), s = omega^2 / (g k) solves (c^2 + r) s^2 - 2 c s + 1 - r = 0.
double interfacePeriodOf(double wavenumber, double depth, double ratio) {
    const double coth = 1 / std::tanh(wavenumber * depth);
    const double leading = coth * coth + ratio;
    const double share = (coth - std::sqrt(coth * coth - leading * (1 - ratio))) / leading;
    return 2 * std::numbers::pi / std::sqrt(share * standardGravity * wavenumber);
}

/// The interface starts as half a cosine, in steps of a particle.
void addInterfaceWave(double ratio, Findings& findings) {
    constexpr double length = 0.6;  // m
    constexpr double depth = 0.15;
    constexpr double spacing = 0.01;
    constexpr int columns = 20;
    const double wavenumber = std::numbers::pi / length;
    Scene scene = emptySlice({length, 3 * depth}, 2 * spacing, spacing);
    for (int k = 0; k < columns; ++k) {
        const double left = length * k / columns;
        const double right = length * (k + 1) / columns;
        const double level = depth + spacing * std::round(2 * std::cos(wavenumber * (left + right) / 2));
        sphOf(scene).fluids.push_back(
            {.shape = BoxShape{{left, 0, 0}, {right, level, 2 * spacing}}, .material = plainLiquid(1000 / ratio)});
        sphOf(scene).fluids.push_back(
            {.shape = BoxShape{{left, level, 0}, {right, 2 * depth, 2 * spacing}}, .material = plainLiquid(1000)});
    }
    const double period = interfacePeriodOf(wavenumber, depth, ratio);
    Simulation simulation = startSimulation(scene);
    // The surface's own, faster mode starts too. It moves both liquids the same way, so the difference hides it.
    Curve offset;
    for (double time = 0; time < 3 * period; time = simulation.time() + period / 100) {
        simulation.advanceTo(time);
        const FramePointer frame = simulation.frame();
        append(offset, time, 1e3 * (centroidOf(*frame, 0).x - centroidOf(*frame, 1).x));
    }
    Curve theory;
    for (const double time : offset.x)
        append(theory, time, offset.y.front() * std::cos(2 * std::numbers::pi * time / period));
    const std::string name = fmt::format("density ratio {:.3g}", 1 / ratio);
    findings.figures.push_back({name + ": period / theory", periodOf(offset, 0, period / 2) / period, 0.95, 1.05});
    findings.charts.push_back({name + ": between the liquids' centres (mm) against time (s)", offset, theory});
}

}  // namespace

Findings interfaceWaveExperiment(const ExperimentOptions& /*options*/) {
    Findings findings{.reference = "linear theory"};
    for (const double ratio : {0.9, 0.5, 0.05}) addInterfaceWave(ratio, findings);
    return findings;
}

/// Benjamin's front, which loses no energy, runs at half of sqrt(g' depth). Real ones are a few percent slower.
Findings lockExchangeExperiment(const ExperimentOptions& /*options*/) {
    constexpr double depth = 0.2;  // m
    constexpr double gate = 4 * depth;
    constexpr double spacing = 0.01;
    constexpr double ratio = 0.95;
    Scene scene = emptySlice({2 * gate, 1.5 * depth}, 2 * spacing, spacing);
    sphOf(scene).sides.at(2) = {SideKind::NoSlip};
    sphOf(scene).fluids = {
        {.shape = BoxShape{Vec3d(0), {gate, depth, 2 * spacing}}, .material = plainLiquid(1000)},
        {.shape = BoxShape{{gate, 0, 0}, {2 * gate, depth, 2 * spacing}}, .material = plainLiquid(1000 * ratio)}};
    const double speed = std::sqrt(standardGravity * (1 - ratio) * depth);
    Simulation simulation = startSimulation(scene);
    Chart front{"The heavy front (depths) against time (depth / sqrt(g' depth))"};
    for (int tenths = 0; tenths <= 60; ++tenths) {
        const double time = tenths / 10.0;
        simulation.advanceTo(time * depth / speed);
        std::vector<Vec3> heavy = placesOf(*simulation.frame(), 0);
        const auto nose = heavy.end() - 8;  // stray particles do not count
        std::ranges::nth_element(heavy, nose, {}, [](const Vec3& place) { return place.x; });
        append(front.simulated, time, (nose->x - gate) / depth);
        append(front.reference, time, time / 2);
    }
    const double froude = (valueAt(front.simulated, 6) - valueAt(front.simulated, 2)) / 4;
    return {{{"Froude number of the front", froude, 0.42, 0.5}}, {front}, "Benjamin's front"};
}

}  // namespace spindrift::validation
