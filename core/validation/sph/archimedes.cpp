#include <fmt/format.h>

#include "core/validation/sph/setups.h"

namespace spindrift::validation {
namespace {

constexpr double waterWeight = 1000 * standardGravity;  // N/m^3

void measureLift(Figures& figures) {
    Scene scene = closedTank({0.5, 0.75, 0.5}, {Vec3d(0), Vec3d(0.5)}, 0.025);
    sphOf(scene).solver.maxDensityError = 1e-4;
    const BoxShape block{Vec3d(0.15), Vec3d(0.35)};
    sphOf(scene).solids.push_back({.name = "block", .shape = block});
    scene.probes = {{"lift", ProbeKind::Force, {}, "block"}, {"wall", ProbeKind::Pressure, Vec3d(0, 0.1, 0.25)}};
    const Records records = recordProbes(scene, 2);
    figures.push_back({"lift on a fixed block / Archimedes",
                       meanBetween(records.at("lift.y"), 1, 2) / (waterWeight * volumeOf(block)), 0.98, 1.02});
    figures.push_back(
        {"wall pressure / hydrostatic", meanBetween(records.at("wall"), 1, 2) / (waterWeight * 0.4), 0.98, 1.02});
}

/// A slab is let go just above the water, and should sink in by its share of the water's density.
Figure measureDraft(double density) {
    constexpr double spacing = 0.02;
    constexpr Vec3d half(0.15, 0.04, 0.15);
    Scene scene = closedTank(Vec3d(0.6), {Vec3d(0), {0.6, 0.16, 0.6}}, spacing);
    sphOf(scene).solids.push_back(
        {.name = "slab", .shape = BoxShape{-half, half}, .placement = {{0.3, 0.205, 0.3}}, .density = density});
    scene.probes = {{"slab", ProbeKind::Pose, {}, "slab"}, {"level", ProbeKind::Height, Vec3d(0.06, 0, 0.06)}};
    const Records records = recordProbes(scene, 3);
    const double draft =
        meanBetween(records.at("level"), 1.5, 3) - (meanBetween(records.at("slab.y"), 1.5, 3) - half.y);
    return {fmt::format("draft error at {} kg/m^3, in spacings", density),
            (draft - 2 * half.y * density / 1000) / spacing, -0.5, 0.5};
}

}  // namespace

Findings archimedesExperiment(const ExperimentOptions& /*options*/) {
    Findings findings;
    measureLift(findings.figures);
    for (const double density : {100, 500, 800}) findings.figures.push_back(measureDraft(density));
    return findings;
}

}  // namespace spindrift::validation
