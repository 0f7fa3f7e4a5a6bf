#include <fmt/format.h>

#include "core/scene/sides/sea.h"
#include "core/validation/flumes/flume.h"

namespace spindrift::validation {
namespace {

constexpr Sea askedWaves{Spectrum::Regular, 0.06, 1.2, 0, 0.3, standardGravity};
constexpr int gaugesInHalfWave = 8;

/// Along half a wavelength, which has the highest and the lowest of a partly standing wave.
std::vector<double> waveHeightsBefore(SideKind farSide, FlumeKind kind, Findings& findings) {
    const double wavelength = askedWaves.wavelength();
    const Flume flume{.kind = kind,
                      .spacing = 0.025,
                      .length = farSide == SideKind::Absorbing ? 5.6 : 3.7,
                      .height = 0.5,
                      .depth = askedWaves.depth,
                      .left = {.type = SideKind::Waves, .height = askedWaves.height, .period = askedWaves.period},
                      .right = {farSide}};
    Scene scene = flume.scene();
    for (int k = 0; k <= gaugesInHalfWave; ++k) {
        const double fromZoneEnd = wavelength * k / (2 * gaugesInHalfWave);
        scene.probes.push_back(flume.gauge(std::to_string(k), 3.7 - fromZoneEnd));
    }
    const double end = 11 * askedWaves.period;
    const Records records = recordProbes(scene, end);
    std::vector<double> heights;
    for (const auto& named : records)
        heights.push_back(2 * std::abs(harmonicOf(named.second, 1, askedWaves.period, end)) / askedWaves.height);
    const char* place = farSide == SideKind::Absorbing ? "an absorbing zone" : "a wall";
    findings.charts.push_back({fmt::format("{}: level (mm) at {} against time (s)", nameOf(kind), place),
                               rebased(records.at("0"), 0, flume.depth, 1e3)});
    return heights;
}

}  // namespace

Findings waveMakerExperiment(const ExperimentOptions& /*options*/) {
    Findings findings;
    for (const FlumeKind kind : {FlumeKind::Grid, FlumeKind::Slice}) {
        const auto named = [&](std::string_view figure) { return fmt::format("{}: {}", nameOf(kind), figure); };
        const std::vector<double> running = waveHeightsBefore(SideKind::Absorbing, kind, findings);
        const auto [lowest, highest] = std::ranges::minmax(running);
        findings.figures.push_back({named("height / asked"), meanOf(running), 0.92, 1.08});
        findings.figures.push_back({named("reflection"), (highest - lowest) / (highest + lowest), {}, 0.08});
        // A maker that sent the reflected waves back again would add to them or cancel them.
        const double standing = waveHeightsBefore(SideKind::Slip, kind, findings).front();
        findings.figures.push_back({named("height at a wall / twice the asked"), standing / 2, 0.9, 1.1});
    }
    return findings;
}

}  // namespace spindrift::validation
