#include <fmt/format.h>

#include <array>

#include "core/validation/grid/plane_setups.h"

namespace spindrift::validation {
namespace {

/// A position on a centre line, and the speed across that line at Re 100, 400 and 1000.
struct Station {
    double position;
    std::array<double, 3> speeds;
};

constexpr double misprint = infinity;

// Ghia, Ghia and Shin, J. Comput. Phys. 48 (1982), tables I and II.
// clang-format off
constexpr std::array<std::array<Station, 15>, 2> stations{{
    {{{0.0547, {-0.03717, -0.08186, -0.18109}}, {0.0625, {-0.04192, -0.09266, -0.20196}},
      {0.0703, {-0.04775, -0.10338, -0.22220}}, {0.1016, {-0.06434, -0.14612, -0.29730}},
      {0.1719, {-0.10150, -0.24299, -0.38289}}, {0.2813, {-0.15662, -0.32726, -0.27805}},
      {0.4531, {-0.21090, -0.17119, -0.10648}}, {0.5000, {-0.20581, -0.11477, -0.06080}},
      {0.6172, {-0.13641, 0.02135, 0.05702}},   {0.7344, {0.00332, 0.16256, 0.18719}},
      {0.8516, {0.23151, 0.29093, 0.33304}},    {0.9531, {0.68717, 0.55892, 0.46604}},
      {0.9609, {0.73722, 0.61756, 0.51117}},    {0.9688, {0.78871, 0.68439, 0.57492}},
      {0.9766, {0.84123, 0.75837, 0.65928}}}},
    {{{0.0625, {0.09233, 0.18360, 0.27485}},    {0.0703, {0.10091, 0.19713, 0.29012}},
      {0.0781, {0.10890, 0.20920, 0.30353}},    {0.0938, {0.12317, 0.22965, 0.32627}},
      {0.1563, {0.16077, 0.28124, 0.37095}},    {0.2266, {0.17507, 0.30203, 0.33075}},
      {0.2344, {0.17527, 0.30174, 0.32235}},    {0.5000, {0.05454, 0.05186, 0.02526}},
      {0.8047, {-0.24533, -0.38598, -0.31966}}, {0.8594, {-0.22445, -0.44993, -0.42665}},
      {0.9063, {-0.16914, misprint, -0.51550}}, {0.9453, {-0.10313, -0.22847, -0.39188}},
      {0.9531, {-0.08864, -0.19254, -0.33714}}, {0.9609, {-0.07391, -0.15663, -0.27669}},
      {0.9688, {-0.05906, -0.12146, -0.21388}}}},
}};
// clang-format on

void compare(std::size_t column, double reynolds, double duration, double bound, Findings& findings) {
    Scene scene = gridScene(fmt::format(
        R"("domain": {{"min": [0, 0], "max": [1, 1]}}, "cells": 128, "material": {{"density": 1, "viscosity": {}}},
           "sides": {{"left": "no_slip", "right": "no_slip", "bottom": "no_slip",
                      "top": {{"type": "moving", "velocity": [1, 0]}}}})",
        1 / reynolds));
    for (int axis = 0; axis < 2; ++axis) {
        for (const Station& station : stations.at(axis)) {
            Vec3d position(0.5, 0.5, 0);
            position[1 - axis] = station.position;
            scene.probes.push_back({.type = ProbeKind::Velocity, .position = position});
        }
    }
    const std::vector<double> values = stepsOf(scene, duration).back().probes;
    for (std::size_t axis = 0, probe = 0; axis < 2; ++axis) {
        Chart chart{fmt::format("Re {:g}: {}", reynolds, axis == 0 ? "u along x = 0.5" : "v along y = 0.5")};
        for (const Station& station : stations.at(axis)) {
            const double speed = values.at(2 * probe++ + axis);
            if (station.speeds.at(column) == misprint) continue;
            append(chart.simulated, station.position, speed);
            append(chart.reference, station.position, station.speeds.at(column));
        }
        findings.figures.push_back({chart.title + ", worst error", worstErrorOf(chart), {}, bound});
        findings.charts.push_back(std::move(chart));
    }
}

}  // namespace

Findings cavityExperiment(const ExperimentOptions& /*options*/) {
    Findings findings{.reference = "Ghia, Ghia and Shin"};
    compare(0, 100, 20, 0.02, findings);
    compare(1, 400, 40, 0.02, findings);
    compare(2, 1000, 60, 0.03, findings);
    return findings;
}

}  // namespace spindrift::validation
