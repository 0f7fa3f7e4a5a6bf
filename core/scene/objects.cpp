#include "core/scene/objects.h"

namespace spindrift::inline scene {

Parameter nameParameter(std::string& name) {
    return {.key = "name", .target = &name, .label = "Name", .help = "Needed only to refer to it."};
}

// clang-format off
Parameters shapedParameters(std::string& name, Placement& placement, const Parameters& rest) {
    const Parameters all{
        nameParameter(name),
        {.key = "position", .target = &placement.position, .label = "Position", .unit = "m",
         .help = "Moves the shape, after the rotation."},
        {.key = "rotation", .target = &placement.rotation, .label = "Rotation", .unit = "degrees",
         .help = "Turns the shape about x, then y, then z, through its origin."},
    };
    return joined(all, rest);
}

namespace {

Parameters dyeParameters(std::optional<Vec3d>& color, double& concentration) {
    return {
        {.key = "color", .target = &color, .label = "Colour", .range = {0, 1}, .applies = Applies::Live,
         .help = "Red, green and blue; white is clear. By default its material's."},
        {.key = "concentration", .target = &concentration, .label = "Concentration", .range = nonNegative,
         .help = "Of the dye that concentration and mixing probes read, in any unit."},
    };
}

}  // namespace

Parameters Fluid::parameters() {
    return joined(shapedParameters(name, placement, {
        {.key = "velocity", .target = &velocity, .label = "Velocity", .unit = "m/s", .range = {-1e4, 1e4},
         .help = "At the start."},
    }), dyeParameters(color, concentration));
}

Parameters Solid::parameters() {
    return joined(shapedParameters(name, placement, {
        {.key = "wall", .target = choiceOf(wall, {"slip", "no_slip", "auto"}), .label = "Wall",
         .help = "Auto: liquid sticks, and a wall law gives the shear of a boundary layer that is thinner than a "
                 "particle. No-slip: it sticks by its viscosity alone. Slip: it slides freely, as it does on an auto "
                 "wall with any method but ISPH."},
        {.key = "roughness", .target = &roughness, .label = "Roughness", .unit = "m", .range = {0, 1e3},
         .help = "The size of sand grains that are as rough, for an auto wall's law. 0 is smooth."},
        {.key = "adhesion", .target = &adhesion, .label = "Adhesion", .unit = "N/m", .range = {0, 1e3},
         .help = "Surface tension x (1 + cos contact angle): 0 repels the liquid, and twice its surface tension is "
                 "wetted fully. By default the surface tension, for 90 degrees."},
        {.key = "color", .target = &color, .label = "Colour", .range = {0, 1}, .applies = Applies::Live,
         .help = "Red, green and blue."},
        {.key = "finish", .target = choiceOf(finish, {"auto", "matte", "glossy", "metal", "glass"}), .label = "Finish",
         .applies = Applies::Live, .help = "With auto, tanks are outlines, what holds water is glass, and the rest is matte."},
        {.key = "opacity", .target = &opacity, .label = "Opacity", .range = {0, 1}, .applies = Applies::Live,
         .help = "Below 1 it is see-through and outlined, and at 0 it is hidden. By default that of its finish."},
    }), bodyParameters());
}

Parameter frictionParameter(double& friction) {
    return {.key = "friction", .target = &friction, .label = "Friction", .range = {0, 10},
            .help = "Coulomb's coefficient. Between two solids, the geometric mean of theirs counts."};
}

Parameter restitutionParameter(double& restitution) {
    return {.key = "restitution", .target = &restitution, .label = "Restitution", .range = {0, 1},
            .help = "The share of its speed that a bounce keeps. Between two solids, the greater counts."};
}

Parameters Solid::bodyParameters() {
    return {
        {.key = "density", .target = &density, .label = "Density", .unit = "kg/m^3", .range = {0.01, 1e5},
         .help = "Makes it a free body.", .whenEmpty = "none"},
        {.key = "mass", .target = &mass, .label = "Mass", .unit = "kg", .range = {1e-15, 1e12},
         .help = "Makes it a free body, in place of a density.", .whenEmpty = "none"},
        {.key = "center_of_mass", .target = &centerOfMass, .label = "Centre of mass", .unit = "m",
         .help = "In the shape's own frame. By default that of its volume."},
        {.key = "inertia", .target = &inertia, .label = "Inertia", .unit = "kg m^2", .range = {0, 1e20, true},
         .help = "About the shape's own axes through the centre of mass. By default that of the evenly filled shape."},
        {.key = "velocity", .target = &velocity, .label = "Velocity", .unit = "m/s", .range = {-1e4, 1e4},
         .help = "Of a free body at the start."},
        {.key = "spin", .target = &spin, .label = "Spin", .unit = "degrees/s", .range = {-1e6, 1e6},
         .help = "Of a free body at the start, about the world's axes."},
        {.key = "locked", .target = Flags{{"x", "y", "z", "rx", "ry", "rz"}, &locked}, .label = "Locked",
         .help = "The world's axes along which a free body's centre of mass cannot move, and about which it cannot turn."},
        frictionParameter(friction),
        restitutionParameter(restitution),
    };
}

Parameters SchedulePoint::parameters() {
    return {
        {.key = "time", .target = &time, .label = "Time", .unit = "s", .range = nonNegative, .required = true},
        {.key = "factor", .target = &factor, .label = "Factor", .range = {0, 1e6}, .required = true,
         .help = "Multiplies the speed or flow rate."},
    };
}

Parameters Emitter::parameters() {
    return joined({
        nameParameter(name),
        {.key = "position", .target = &position, .label = "Position", .unit = "m", .required = true,
         .help = "The middle of the opening."},
        {.key = "direction", .target = &direction, .label = "Direction", .help = "Of the jet; any length but zero."},
        {.key = "radius", .target = &radius, .label = "Radius", .unit = "m", .range = positive,
         .help = "Of a round opening.", .whenEmpty = "not round"},
        {.key = "width", .target = &width, .label = "Width", .unit = "m", .range = positive,
         .help = "The level side of a rectangular opening; along x for an upright jet.", .whenEmpty = "round"},
        {.key = "height", .target = &height, .label = "Height", .unit = "m", .range = positive,
         .help = "Its other side.", .whenEmpty = "round"},
        {.key = "speed", .target = &speed, .label = "Speed", .unit = "m/s", .range = {0, 1e4, true},
         .help = "At the opening. Give this or the flow rate."},
        {.key = "flow_rate", .target = &flowRate, .label = "Flow rate", .unit = "m^3/s", .range = positive,
         .help = "Through the opening."},
        {.key = "start", .target = &start, .label = "Start", .unit = "s", .range = nonNegative,
         .help = "When the flow begins."},
        {.key = "stop", .target = &stop, .label = "Stop", .unit = "s", .range = nonNegative,
         .help = "When it ends. By default never.", .whenEmpty = "never"},
    }, dyeParameters(color, concentration));
}

Parameters Drain::parameters() {
    return shapedParameters(name, placement, {});
}

Parameters Probe::parameters() {
    return {
        {.key = "name", .target = &name, .label = "Name", .help = "Heads its columns."},
        {.key = "type", .target = choiceOf(type, {"pressure", "height", "velocity", "force", "pose", "flow", "volume",
                                                  "concentration", "mixing"}),
         .label = "Type", .required = true},
        {.key = "position", .target = &position, .label = "Position", .unit = "m",
         .help = "Where it measures. For a force, the point that the torque is about; for a pose, the point to follow; "
                 "for a flow, the middle of the section. It moves a volume's shape."},
        {.key = "solid", .target = &solid, .label = "Solid", .help = "The name of the solid that it measures or rides on."},
        {.key = "link", .target = &link, .label = "Link",
         .help = "For a force: the name of a spring or a constraint. It is measured at the second end, or on the object."},
        {.key = "to", .target = &to, .label = "Row to", .unit = "m",
         .help = "Makes a probe at a point into an even row of them, from its position to here.", .whenEmpty = "no row"},
        {.key = "count", .target = &count, .label = "Probes in the row", .range = {1, 1000},
         .help = "Both ends count. They are called NAME.0, NAME.1 and so on."},
        {.key = "direction", .target = &direction, .label = "Direction",
         .help = "For a flow, the way through the section that counts as positive. For a force, that of the drag: "
                 "the stream's, or else x, unless it is given."},
        {.key = "radius", .target = &radius, .label = "Radius", .unit = "m", .range = positive,
         .help = "Of a round section.", .whenEmpty = "not round"},
        {.key = "width", .target = &width, .label = "Width", .unit = "m", .range = positive,
         .help = "The level side of a rectangular section; along x for an upright flow.", .whenEmpty = "none"},
        {.key = "height", .target = &height, .label = "Height", .unit = "m", .range = positive,
         .help = "Its other side.", .whenEmpty = "none"},
        {.key = "sink", .target = &sink, .label = "Sink",
         .help = "For a flow, in place of a section: the name of the sink whose intake it measures."},
        {.key = "component", .target = choiceOf(component, {"all", "drag", "lift"}), .label = "Component",
         .help = "For a force on a solid: all its parts and its torque, or one number, along the stream or across it."},
        {.key = "coefficients", .target = &coefficients, .label = "Coefficients",
         .help = "For a force on a solid: adds the coefficients of drag and lift. So does giving a reference."},
        {.key = "reference_speed", .target = &referenceSpeed, .label = "Reference speed", .unit = "m/s",
         .range = {1e-9, 1e4}, .help = "For the coefficients. By default that of the inflow, or of the liquid at the start."},
        {.key = "reference_area", .target = &referenceSize, .label = "Reference area", .unit = "m^2",
         .range = {1e-15, 1e9}, .help = "For the coefficients. By default the solid's frontal area in the liquid at the start."},
    };
}

Parameters Event::parameters() {
    return {
        {.key = "type", .target = choiceOf(type, {"drop"}), .label = "Type", .required = true,
         .help = "A drop is a ball of water that appears at rest."},
        {.key = "time", .target = &time, .label = "Time", .unit = "s", .range = nonNegative, .required = true,
         .help = "Simulated time."},
        {.key = "position", .target = &position, .label = "Position", .unit = "m",
         .help = "The ball's centre. By default above the rim, or under the lid."},
        {.key = "volume", .target = &volume, .label = "Volume", .unit = "m^3", .range = positive,
         .help = "By default a fifteenth of the scene's water."},
    };
}
// clang-format on

double massOf(const Solid& solid) {
    return solid.density ? *solid.density * volumeOf(solid.shape) : solid.mass.value_or(0);
}

Vec3d centerOfMassOf(const Solid& solid) {
    if (solid.centerOfMass) return *solid.centerOfMass;
    return isMassive(solid.shape) ? momentsOf(solid.shape).center : boundsOf(solid.shape).center();
}

PlacedShape placed(const Fluid& fluid) {
    return {fluid.shape, fluid.placement.pose()};
}

PlacedShape placed(const Solid& solid) {
    return {solid.shape, solid.poseAt(0)};
}

PlacedShape placed(const Drain& drain) {
    return {drain.shape, drain.placement.pose()};
}

}  // namespace spindrift::inline scene
