#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/scene/method_list.h"
#include "core/scene/plane.h"
#include "core/scene/view.h"

// A scene is a plain value. Each struct's parameters() gives the units, ranges and meaning of its members.
namespace spindrift {

inline constexpr int sceneFormat = 1;
inline constexpr double standardGravity = 9.81;  // m/s^2

enum class EngineKind : std::uint8_t { Sph, Grid, Mechanics };
enum class Iteration : std::uint8_t { Accelerated, Jacobi };

struct SolverSettings {
    Method method = Method::Iisph;
    Iteration iteration = Iteration::Accelerated;
    double maxDensityError = 1e-3;
    int maxIterations = 500;
    double cfl = 0.4;
    std::optional<double> timeStep;
    double smoothing = 0.1;

    Parameters parameters();
    /// Those that a grid has too.
    Parameters gridParameters();
    bool operator==(const SolverSettings&) const = default;
};

struct Scene {
    EngineKind engine = EngineKind::Sph;
    std::string name;
    std::string description;
    std::optional<double> duration;
    double timeScale = 1;
    Vec3d gravity{0, -standardGravity, 0};
    std::optional<double> spacing;
    std::optional<double> particles;
    SolverSettings solver;
    std::vector<Fluid> fluids;
    std::vector<Solid> solids;
    std::vector<Emitter> emitters;
    std::vector<Drain> drains;  // "sinks" in files; a Sink is what a run is written to
    std::vector<Probe> probes;
    std::vector<Event> events;
    std::optional<BoxShape> domain;
    View view;
    PlaneScene plane;  // of a 2D scene, which of the lists above has only probes
    Mechanism mechanism;
    std::vector<std::string> importNotes;  // what was approximated, if it comes from another program; never saved

    bool isPlane() const { return engine != EngineKind::Sph; }
    bool isMechanical() const { return engine == EngineKind::Mechanics; }
    bool hasGrid() const { return isMechanical() ? mechanism.medium == Medium::Fluid : isPlane(); }
    /// The engine comes first.
    Parameters parameters();
    /// What this engine has under the key `solver`.
    Parameters solverParameters();
    // What a 2D scene has in its view, a probe and a solid.
    Parameters planeViewParameters() { return isMechanical() ? view.mechanicsParameters() : view.planeParameters(); }
    Parameters parametersOf(Probe& probe) const;
    Parameters parametersOf(PlaneSolid& solid) const;
    bool operator==(const Scene&) const = default;
};

/// The one material of a valid scene.
const Material& materialOf(const Scene& scene);

/// An object's name for messages and tables: its own, or its place in the file such as `solids[2]`.
std::string labelOf(std::string_view name, std::string_view list, std::size_t index);

}  // namespace spindrift
