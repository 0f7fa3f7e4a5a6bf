#include <fmt/format.h>

#include <numbers>

#include "core/grid/model/plane_scene.h"
#include "core/sph/sph_descriptor.h"
#include "core/validation/flumes/flume.h"

// Beji and Battjes, Coastal Eng. 19 (1993), as repeated by Luth, Klopman and Kitou (1994).
namespace spindrift::validation {
namespace {

constexpr double barWavePeriod = 2.02;  // s
constexpr double barRunLength = 36;     // s, in which the fourth harmonic reaches the last gauge
constexpr int comparedWaves = 3;
constexpr const char* barRecord = "beji_battjes_luth_bar.csv";

struct BarGauge {
    double x;
    double height;     // m, of five harmonics that are fitted to the record
    double deviation;  // m
};

constexpr std::array<BarGauge, 8> barGauges{{{10.5, 0.0260, 0.00901},
                                             {12.5, 0.0325, 0.00950},
                                             {13.5, 0.0342, 0.00930},
                                             {14.5, 0.0319, 0.00875},
                                             {15.7, 0.0262, 0.00838},
                                             {17.3, 0.0335, 0.00822},
                                             {19.0, 0.0231, 0.00795},
                                             {21.0, 0.0299, 0.00810}}};

/// The record does not give the waves' height at the maker, so `height` is chosen to match the first gauge.
Scene barScene(FlumeKind kind, double spacing, double height) {
    const Flume flume{.kind = kind,
                      .spacing = spacing,
                      .start = 2.5,
                      .length = 22.5,
                      .height = 0.48,
                      .depth = 0.4,
                      .left = {.type = SideKind::Waves, .height = height, .period = barWavePeriod, .length = 3},
                      .right = {.type = SideKind::Absorbing, .length = 3}};
    Scene scene = flume.scene();
    for (const BarGauge& gauge : barGauges)
        scene.probes.push_back(flume.gauge(fmt::format("{}", gauge.x), gauge.x, 0.35));
    if (kind == FlumeKind::Grid) {
        grid::planeOf(scene).solids = {{.shape = PolygonShape{{{5, -0.05}, {17.5, -0.05}, {14, 0.3}, {12, 0.3}}}}};
        return scene;
    }
    for (const Shape& part :
         {Shape(WedgeShape{{6, 0, -0.2}, {12, 0.3, 0.2}}), Shape(BoxShape{{12, 0, -0.2}, {14, 0.3, 0.2}}),
          Shape(WedgeShape{{14, 0, -0.2}, {17, 0.3, 0.2}, Rise::Left})})
        sph::sphOf(scene).solids.push_back({.shape = part});
    sph::sphOf(scene).sides.at(2) = {SideKind::NoSlip};
    return scene;
}

/// In mm, from the first time of any gauge.
std::map<double, Curve> measuredLevels(const std::filesystem::path& file) {
    const std::vector<std::vector<double>> columns = readColumns(file, {"gauge", "time", "level"});
    std::map<double, Curve> levels;
    const double first = std::ranges::min(columns[1]);
    for (std::size_t row = 0; row < columns[0].size(); ++row)
        append(levels[columns[0][row]], columns[1][row] - first, 1e3 * columns[2][row]);
    return levels;
}

/// From trough to crest of the last waves, with only the harmonics that the record's eleven points a wave can hold.
double smoothHeightOf(const Curve& level) {
    constexpr int harmonics = 5;
    constexpr int phases = 400;
    std::array<double, phases> wave{};
    for (int number = 1; number <= harmonics; ++number) {
        const std::complex<double> amplitude = harmonicOf(level, number, barWavePeriod, barRunLength);
        for (int k = 0; k < phases; ++k)
            wave.at(k) += std::real(amplitude * std::polar(1.0, 2 * std::numbers::pi * number * k / phases));
    }
    return std::ranges::max(wave) - std::ranges::min(wave);
}

Findings compareOverBar(const Scene& scene, const ExperimentOptions& options) {
    Findings findings{.reference = "measured by Luth, Klopman and Kitou (1994), after Beji and Battjes"};
    std::map<double, Curve> measured;
    if (options.data) measured = measuredLevels(*options.data / barRecord);
    if (!options.data) findings.omission = fmt::format("the measured curves, which need {}", barRecord);
    const Records records = recordProbes(scene, barRunLength);
    const double compared = comparedWaves * barWavePeriod;
    std::optional<double> start;
    for (const auto& [x, height, deviation] : barGauges) {
        const Curve& level = records.at(fmt::format("{}", x));
        const CurveStatistics late = statisticsFrom(level, barRunLength - compared);
        findings.figures.push_back(
            {fmt::format("{} m: height / measured", x), smoothHeightOf(level) / height, 0.85, 1.15});
        findings.figures.push_back(
            {fmt::format("{} m: rms level / measured", x), late.deviation.value() / deviation, 0.85, 1.15});
        if (!start) start = bestStartOf(measured[x], level, barRunLength - compared - barWavePeriod, barWavePeriod);
        findings.charts.push_back({fmt::format("Level at {} m (mm) against time (s)", x),
                                   cutOff(rebased(level, *start, late.mean.value(), 1e3), compared), measured[x]});
    }
    return findings;
}

}  // namespace

Findings barExperiment(const ExperimentOptions& options) {
    return compareOverBar(barScene(FlumeKind::Slice, 0.4 / 24, 0.02), options);
}

Findings planeBarExperiment(const ExperimentOptions& options) {
    return compareOverBar(barScene(FlumeKind::Grid, 0.01, 0.0228), options);
}

}  // namespace spindrift::validation
