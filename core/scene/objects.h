#pragma once

#include "core/geometry/plane/outline.h"
#include "core/geometry/shape.h"
#include "core/scene/material.h"
#include "core/scene/motion.h"

// The things in a scene. Each struct's parameters() gives the units, ranges and meaning of its members.
namespace spindrift::inline scene {

struct Placement {
    Vec3d position{0};
    Vec3d rotation{0};

    Pose pose() const { return {rotationOfEulerAngles(rotation), position}; }
    bool operator==(const Placement&) const = default;
};

// How the parameters of a named object start, and of one that has a shape.
Parameter nameParameter(std::string& name);
Parameters shapedParameters(std::string& name, Placement& placement, const Parameters& rest);

struct Fluid {
    std::string name;
    Shape shape;
    Placement placement;
    Material material;
    Vec3d velocity{0};
    std::optional<Vec3d> color;
    double concentration = 0;

    Parameters parameters();
    bool operator==(const Fluid&) const = default;
};

enum class WallKind : std::uint8_t { Slip, NoSlip, Auto };
enum class Finish : std::uint8_t { Auto, Matte, Glossy, Metal, Glass };

/// Fixed, unless it has a density or a mass, which makes it free, or a motion.
struct Solid {
    std::string name;
    Shape shape;
    Placement placement;
    WallKind wall = WallKind::Auto;
    std::optional<double> density;
    std::optional<Vec3d> velocity;
    std::optional<Motion> motion;
    std::optional<Vec3d> color;
    std::optional<double> opacity;
    std::optional<double> adhesion;
    double roughness = 0;
    std::optional<double> mass;
    std::optional<Vec3d> centerOfMass;
    std::optional<Vec3d> inertia;
    std::optional<Vec3d> spin;
    unsigned locked = 0;  // a bit for each of x, y, z, rx, ry and rz
    double friction = 0.5;
    double restitution = 0;
    Finish finish = Finish::Auto;

    bool isFree() const { return density || mass; }
    bool moves() const { return isFree() || motion; }
    /// For a free body, only right at the start.
    Pose poseAt(double time) const { return motion ? motion->poseAt(time, placement.pose()) : placement.pose(); }

    /// These include the body's.
    Parameters parameters();
    Parameters bodyParameters();
    bool operator==(const Solid&) const = default;
};

/// In kg; zero unless it is free.
double massOf(const Solid& solid);
/// In the shape's own frame. A tank or a shell has the middle of its box.
Vec3d centerOfMassOf(const Solid& solid);

// 2D solids have them too.
Parameter frictionParameter(double& friction);
Parameter restitutionParameter(double& restitution);

struct SchedulePoint {
    double time = 0;
    double factor = 1;

    Parameters parameters();
    bool operator==(const SchedulePoint&) const = default;
};

/// A valid one has a radius or else a width and a height, and a speed or else a flow rate.
struct Emitter {
    std::string name;
    Vec3d position{0};
    Vec3d direction{0, -1, 0};
    std::optional<double> radius;
    std::optional<double> width;
    std::optional<double> height;
    std::optional<double> speed;
    std::optional<double> flowRate;
    double start = 0;
    std::optional<double> stop;
    std::vector<SchedulePoint> schedule;
    Material material;
    std::optional<Vec3d> color;
    double concentration = 0;

    Parameters parameters();
    bool operator==(const Emitter&) const = default;
};

struct Drain {
    std::string name;
    Shape shape;
    Placement placement;

    Parameters parameters();
    bool operator==(const Drain&) const = default;
};

enum class ProbeKind : std::uint8_t {
    Pressure,
    Height,
    Velocity,
    Force,
    Pose,
    Flow,
    Volume,
    Concentration,
    Mixing,
    Temperature
};

enum class ForceComponent : std::uint8_t { All, Drag, Lift };

struct Probe {
    std::string name;
    ProbeKind type = ProbeKind::Pressure;
    std::optional<Vec3d> position;
    std::string solid;
    std::string particle;  // for an engine whose particles have names
    std::string link;
    std::optional<Vec3d> to;
    int count = 1;
    std::optional<Vec3d> direction;
    std::optional<double> radius;
    std::optional<double> width;
    std::optional<double> height;
    std::string sink;
    ForceComponent component = ForceComponent::All;
    bool coefficients = false;
    std::optional<double> referenceSpeed;
    std::optional<double> referenceSize;  // an area, or in 2D a length
    // Both are `shape` in files.
    std::optional<Shape> region;
    std::optional<Outline> outline;

    /// Whether it reads the fluid at a point, and so can be a row.
    bool isPoint() const {
        return type != ProbeKind::Force && type != ProbeKind::Pose && type != ProbeKind::Flow &&
               type != ProbeKind::Volume && type != ProbeKind::Mixing;
    }
    bool hasSection() const { return type == ProbeKind::Flow && sink.empty(); }
    bool hasCoefficients() const { return coefficients || referenceSpeed || referenceSize; }
    bool hasOneComponent() const { return component != ForceComponent::All; }
    bool followsStream() const { return hasCoefficients() || hasOneComponent(); }

    Parameters parameters();
    bool operator==(const Probe&) const = default;
};

enum class EventKind : std::uint8_t { Drop };

struct Event {
    EventKind type = EventKind::Drop;
    double time = 0;
    std::optional<Vec3d> position;
    std::optional<double> volume;

    Parameters parameters();
    bool operator==(const Event&) const = default;
};

// Where they stand at the start.
PlacedShape placed(const Fluid& fluid);
PlacedShape placed(const Solid& solid);
PlacedShape placed(const Drain& drain);

template <class Object>
std::vector<PlacedShape> placed(const std::vector<Object>& objects) {
    std::vector<PlacedShape> shapes;
    shapes.reserve(objects.size());
    for (const Object& object : objects) shapes.push_back(placed(object));
    return shapes;
}

}  // namespace spindrift::inline scene
