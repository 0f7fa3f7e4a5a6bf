#include <fmt/format.h>

#include "core/validation/mechanics/mechanics_setups.h"

namespace spindrift::validation {
namespace {

constexpr std::string_view disc = R"({"type": "circle", "radius": 0.1})";
constexpr std::string_view plank = R"({"type": "box", "min": [-0.04, -0.25], "max": [0.04, 0.25]})";
constexpr std::string_view hook =
    R"({"type": "polygon", "points": [[-0.1, -0.2], [0.2, -0.2], [0.2, -0.1], [0, -0.1], [0, 0.2], [-0.1, 0.2]]})";

/// A disc hits something at rest, off its centre.
void collide(std::string_view name, std::string_view target, double restitution, double friction, Figures& figures) {
    Scene scene = mechanicsScene(fmt::format(R"("gravity": [0, 0], "solids": [
        {{"name": "a", "shape": {0}, "position": [-0.5, 0.12], "density": 1000, "velocity": [2, 0],
          "restitution": {2}, "friction": {3}}},
        {{"name": "b", "shape": {1}, "density": 600, "friction": {3}}}])",
                                             disc, target, restitution, friction));
    std::vector<double> masses;
    for (const PlaneSolid& solid : planeOf(scene).solids) {
        const OutlineMoments moments = outlineMomentsOf(solid.shape);
        masses.push_back(*solid.body.density * moments.area);
        scene.probes.push_back(
            {solid.name, ProbeKind::Velocity, solid.placement.position + Vec3d(moments.center, 0), solid.name});
    }
    const StepReport last = stepsOf(scene, 0.6).back();
    const Vec2d struck = masses[1] * Vec2d(last.probes[2], last.probes[3]);
    const Vec2d momentum = masses[0] * Vec2d(last.probes[0], last.probes[1]) + struck;
    const double given = 2 * masses[0];
    const double energy = last.kineticEnergy / (2 * masses[0]);
    const std::string label = std::string(name) + ": ";
    figures.push_back({label + "momentum handed over / initial", glm::length(struck) / given, 0.1});
    figures.push_back(
        {label + "change of momentum / initial", glm::distance(momentum, Vec2d(given, 0)) / given, {}, 1e-3});
    const bool isElastic = restitution == 1 && friction == 0;
    figures.push_back({label + "energy / initial", energy, isElastic ? 0.999 : 0, isElastic ? 1.001 : 1});
}

}  // namespace

Findings collisionsExperiment(const ExperimentOptions& /*options*/) {
    Figures figures;
    collide("elastic discs", disc, 1, 0, figures);
    collide("elastic disc and plank", plank, 1, 0, figures);
    collide("elastic disc and concave hook", hook, 1, 0, figures);
    collide("rough, soft disc and plank", plank, 0.3, 0.5, figures);
    return {figures};
}

}  // namespace spindrift::validation
