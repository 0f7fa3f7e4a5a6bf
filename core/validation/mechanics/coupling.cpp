#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/mechanics/model/assembly.h"
#include "core/validation/mechanics/mechanics_setups.h"

namespace spindrift::validation {
namespace {

/// For a fluid of density 1.
Vec2d fluidMomentumOf(const Frame& frame) {
    const std::vector<float>& solid = *frame.cells()->find("solid");
    Vec2d sum(0);
    for (std::size_t i = 0; i < solid.size(); ++i) sum += (1 - solid[i]) * frame.cells()->velocities[i];
    return sum * frame.spacing * frame.spacing;
}

/// The object is thrown through a periodic box. The scene's probe gives its velocity.
void followMomentum(std::string_view name, std::string_view object, double mass, Figures& figures) {
    Simulation simulation = startSimulation(mechanicsScene(fmt::format(
        R"("gravity": [0, 0], "domain": {{"min": [0, 0], "max": [1, 1]}}, "cells": 96,
           "material": {{"density": 1, "viscosity": 0.002}},
           "sides": {{"left": "periodic", "right": "periodic", "bottom": "periodic", "top": "periodic"}}, {})",
        object)));
    const Vec2d thrown = mass * Vec2d(0.8, 0.3);
    const Vec2d initial = thrown + fluidMomentumOf(*simulation.frame());
    Vec2d own = thrown;
    double worst = 0;
    for (int tenth = 1; tenth <= 30; ++tenth) {
        const std::vector<double> velocity = stepsOf(simulation, 0.1 * tenth).back().probes;
        own = mass * Vec2d(velocity[0], velocity[1]);
        worst = std::max(worst, glm::distance(own + fluidMomentumOf(*simulation.frame()), initial));
    }
    const std::string label = std::string(name) + ": ";
    figures.push_back(
        {label + "share of its momentum handed to the fluid", 1 - glm::length(own) / glm::length(thrown), 0.5});
    figures.push_back({label + "greatest change of the total / initial", worst / glm::length(initial), {}, 0.01});
}

/// The mean angle between where the dart points and where it goes, over the last quarter of its flight, in degrees.
double dartsYaw(bool coupled) {
    Scene scene = loadScene("dart");
    mechanismOf(scene).coupling = coupled;
    const PlaneSolid& dart = planeOf(scene).solids.at(0);
    const Vec3d center = dart.placement.pose().toWorld({centerOfMassOf(dart), 0});
    scene.probes = {{"pose", ProbeKind::Pose, center, dart.name}};
    std::vector<double> yaws;
    const std::vector<StepReport> steps = stepsOf(scene, *scene.duration);
    for (std::size_t i = 1; i < steps.size(); ++i) {
        const std::vector<double>& now = steps[i].probes;
        const Vec2d way(now[0] - steps[i - 1].probes[0], now[1] - steps[i - 1].probes[1]);
        const bool hasWrapped = glm::length(way) > 0.1;
        if (steps[i].time > 0.75 * *scene.duration && !hasWrapped)
            yaws.push_back(glm::degrees(std::abs(angleBetween(way, rotatedBy({1, 0}, glm::radians(now[2]))))));
    }
    return meanOf(yaws);
}

}  // namespace

Findings couplingExperiment(const ExperimentOptions& /*options*/) {
    Figures figures;
    followMomentum("disc",
                   R"("solids": [{"name": "disc", "shape": {"type": "circle", "radius": 0.1}, "position": [0.5, 0.5],
        "density": 4, "velocity": [0.8, 0.3], "wall": "no_slip"}], "probes": [{"type": "velocity", "solid": "disc"}])",
                   4 * std::numbers::pi * 0.01, figures);
    followMomentum("particle", R"("particles": [{"name": "p", "position": [0.5, 0.5], "mass": 0.01, "radius": 0.02,
        "velocity": [0.8, 0.3]}], "probes": [{"type": "velocity", "particle": "p"}])",
                   0.01, figures);
    figures.push_back({"dart, coupled: mean angle to its path at the end, degrees", dartsYaw(true), {}, 10});
    figures.push_back({"dart, not coupled: the same", dartsYaw(false), 45});
    return {figures};
}

Findings floatingPlaneExperiment(const ExperimentOptions& /*options*/) {
    constexpr double width = 0.4;
    constexpr double height = 0.12;
    constexpr double depth = 0.25;
    Figures figures;
    for (const double ratio : {0.1, 0.3, 0.5, 0.7, 0.9}) {
        // It starts a fifth of its height too high, and drag calms its bobbing.
        const double bottom = depth - (ratio - 0.2) * height;
        const std::vector<StepReport> steps =
            stepsOf(mechanicsScene(fmt::format(
                        R"("domain": {{"min": [0, 0], "max": [0.8, 0.45]}}, "spacing": 0.01, "drag": 10,
                "fluids": [{{"shape": {{"type": "box", "min": [0, 0], "max": [0.8, {0}]}}}}],
                "solids": [{{"name": "slab", "shape": {{"type": "box", "min": [0, 0], "max": [{1}, {2}]}},
                             "position": [0.2, {3}], "density": {4}}}],
                "probes": [{{"type": "pose", "solid": "slab", "position": [0.4, {3}]}},
                           {{"type": "height", "position": [0.1, 0.01]}}, {{"type": "height", "position": [0.7, 0.01]}}])",
                        depth, width, height, bottom, 1000 * ratio)),
                    3);
        std::vector<double> drafts;
        for (const StepReport& step : steps) {
            if (step.time > 1.5) drafts.push_back((step.probes[3] + step.probes[4]) / 2 - step.probes[1]);
        }
        figures.push_back({fmt::format("density ratio {}: draft / height", ratio), meanOf(drafts) / height,
                           ratio - 0.03, ratio + 0.03});
    }
    return {figures};
}

}  // namespace spindrift::validation
