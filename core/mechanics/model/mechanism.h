#pragma once

#include "core/grid/model/plane_scene.h"
#include "core/scene/links.h"

// What the mechanics engine adds to a 2D scene. Masses, forces and stiffnesses are for each metre of depth.
namespace spindrift::mechanics {

using namespace grid;

enum class Medium : std::uint8_t { Vacuum, Fluid };
enum class Integrator : std::uint8_t { Euler, Midpoint, RungeKutta, Implicit };

struct MechanicsSettings {
    Integrator integrator = Integrator::RungeKutta;
    double feedback = 0.3;

    Parameters parameters();
    bool operator==(const MechanicsSettings&) const = default;
};

/// What a particle shares with those that a chain or a cloth is made of.
struct ParticleProperties {
    double mass = 1;
    std::optional<double> radius;
    Vec3d velocity{0};
    double dragCoefficient = 1;
    std::optional<Vec3d> color;

    Parameters parameters();
    bool operator==(const ParticleProperties&) const = default;
};

struct PointMass {
    std::string name;
    Vec3d position{0};
    ParticleProperties properties;

    Parameters parameters();
    bool operator==(const PointMass&) const = default;
};

struct Spring {
    std::string name;
    LinkEnd from, to;
    double stiffness = 100;
    double damping = 0;
    std::optional<double> length;

    Parameters parameters();
    bool operator==(const Spring&) const = default;
};

struct AngularSpring {
    std::string name;
    std::string from, via, to;
    double stiffness = 1;
    double damping = 0;
    std::optional<double> angle;

    Parameters parameters();
    bool operator==(const AngularSpring&) const = default;
};

enum class ConstraintKind : std::uint8_t { Pin, Rod, Circle, Line };

/// It keeps what holds at the start: a position, a length, a radius, or the line that the object is on.
struct Constraint {
    std::string name;
    ConstraintKind type = ConstraintKind::Pin;
    LinkEnd from, to;
    Vec3d center{0};
    Vec3d direction{1, 0, 0};
    std::optional<double> length;

    /// The type comes first, and decides the others.
    Parameters parameters();
    bool operator==(const Constraint&) const = default;
};

enum class ChainPins : std::uint8_t { None, Start, End, Both };

struct Chain {
    std::string name;
    Vec3d from{0};
    Vec3d to{1, 0, 0};
    int links = 20;
    std::optional<double> length;
    double taper = 1;
    ChainPins pinned = ChainPins::Start;
    std::string solid;
    std::optional<double> stiffness;
    double bending = 0;
    double damping = 0;
    ParticleProperties properties;

    Parameters parameters();
    bool operator==(const Chain&) const = default;
};

enum class ClothPins : std::uint8_t { None, TopCorners, Top, LeftCorners, Left };

struct Cloth {
    std::string name;
    Vec3d min{0};
    Vec3d max{1, 1, 0};
    int columns = 16;
    int rows = 16;
    ClothPins pinned = ClothPins::TopCorners;
    std::string solid;
    double stiffness = 200;
    double shear = 0.02;
    double bending = 0.01;
    double damping = 0.002;
    ParticleProperties properties;

    Parameters parameters();
    bool operator==(const Cloth&) const = default;
};

struct Mechanism {
    Medium medium = Medium::Vacuum;
    bool coupling = true;
    double drag = 0;
    MechanicsSettings solver;
    std::vector<PointMass> particles;
    std::vector<Chain> chains;
    std::vector<Cloth> cloths;
    std::vector<Spring> springs;
    std::vector<AngularSpring> angularSprings;
    std::vector<Constraint> constraints;

    Parameters parameters();
    bool operator==(const Mechanism&) const = default;
};

inline Mechanism& mechanismOf(Scene& scene) {
    return scene.parts.get<Mechanism>();
}
inline const Mechanism& mechanismOf(const Scene& scene) {
    return scene.parts.get<Mechanism>();
}

/// Calls `visit(key, list)` for each list, with its key in a scene file.
template <class SomeMechanism, class Visit>
void forEachList(SomeMechanism& mechanism, const Visit& visit) {
    visit("particles", mechanism.particles);
    visit("chains", mechanism.chains);
    visit("cloths", mechanism.cloths);
    visit("springs", mechanism.springs);
    visit("angular_springs", mechanism.angularSprings);
    visit("constraints", mechanism.constraints);
}

}  // namespace spindrift::mechanics
