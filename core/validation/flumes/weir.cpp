#include <fmt/format.h>

#include "core/sph/sph_descriptor.h"
#include "core/validation/flumes/flume.h"

namespace spindrift::validation {
namespace {

constexpr double crestHeight = 0.2;  // m
constexpr double plateAt = 0.9;

/// Rehbock (1929), for a sharp crest across the whole channel. In m^2/s.
double rehbockFlowAt(double head) {
    const double coefficient = 0.602 + 0.083 * head / crestHeight;
    return 2.0 / 3 * coefficient * std::sqrt(2 * standardGravity) * std::pow(head + 0.0012, 1.5);
}

/// The inflow gives the flow that `expectedHead` should have. The water starts a fifth lower, and finds its own level.
double headFor(double expectedHead) {
    constexpr double end = 8;  // s
    const double depth = crestHeight + 0.8 * expectedHead;
    const Vec3d approach(rehbockFlowAt(expectedHead) / depth, 0, 0);
    const Flume flume{.kind = FlumeKind::Slice,
                      .spacing = 0.01,
                      .length = plateAt + 0.15,
                      .height = 0.5,
                      .depth = depth,
                      .left = {SideKind::Inflow, approach},
                      .right = {SideKind::Outflow}};
    Scene scene = flume.scene();
    Fluid& water = sph::sphOf(scene).fluids.front();
    std::get<BoxShape>(water.shape).max.x = plateAt;
    water.velocity = approach;
    sph::sphOf(scene).solids = {{.shape = BoxShape{{plateAt, -1, -1}, {plateAt + flume.spacing, crestHeight, 1}}}};
    scene.probes = {flume.gauge("level", plateAt / 2)};
    return meanBetween(recordProbes(scene, end).at("level"), end / 2, end) - crestHeight;
}

}  // namespace

Findings weirExperiment(const ExperimentOptions& /*options*/) {
    Findings findings{.reference = "Rehbock's formula"};
    Chart rating{"Flow (litres/s for each metre) against head (mm)"};
    for (const double expectedHead : {0.075, 0.1, 0.15}) {
        const double flow = rehbockFlowAt(expectedHead);
        const double head = headFor(expectedHead);
        findings.figures.push_back({fmt::format("{:.0f} litres/s for each metre: flow / Rehbock's", 1e3 * flow),
                                    flow / rehbockFlowAt(head), 0.95, 1.05});
        append(rating.simulated, 1e3 * head, 1e3 * flow);
    }
    for (int head = 30; head <= 160; head += 2) append(rating.reference, head, 1e3 * rehbockFlowAt(head / 1e3));
    findings.charts = {rating};
    return findings;
}

}  // namespace spindrift::validation
