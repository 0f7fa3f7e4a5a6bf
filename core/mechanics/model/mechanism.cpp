#include "core/mechanics/model/mechanism.h"

#include "core/base/language.h"

namespace spindrift::mechanics {
namespace {

constexpr Range linkSpeeds{-1e4, 1e4};
constexpr Range masses{1e-15, 1e9};

constexpr std::string_view endHelp =
    translatable("The name of a particle or a solid. Without one, this end is fixed at its point.");

// clang-format off
Parameter liveAmount(std::string_view key, double& value, std::string_view label, std::string_view unit,
                     std::string_view help) {
    return {key, &value, label, unit, nonNegative, Applies::Live, false, help};
}

Parameter holderParameter(std::string& solid) {
    return {.key = "solid", .target = &solid, .label = "Pinned to", .help = "The name of a solid. Without one the pins stay put."};
}

}  // namespace

Parameters MechanicsSettings::parameters() {
    return {
        {.key = "integrator", .target = choiceOf(integrator, {"euler", "midpoint", "rk4", "implicit"}),
         .label = "Integrator", .applies = Applies::Live,
         .help = "The first three are explicit, of order 1, 2 and 4, and Euler gains energy. Implicit loses energy, "
                 "and is stable for stiff cloth and long chains."},
        {.key = "feedback", .target = &feedback, .label = "Constraint feedback", .range = {0, 1}, .applies = Applies::Live,
         .help = "How fast drift is taken back, per step. At 0, rods grow."},
    };
}

Parameters ParticleProperties::parameters() {
    return {
        {.key = "mass", .target = &mass, .label = "Mass", .unit = "kg", .range = masses, .help = "Of all of it."},
        {.key = "radius", .target = &radius, .label = "Radius", .unit = "m", .range = positive,
         .help = "Of a particle, for contact and for the fluid's drag."},
        {.key = "velocity", .target = &velocity, .label = "Velocity", .unit = "m/s", .range = linkSpeeds, .help = "At the start."},
        {.key = "drag_coefficient", .target = &dragCoefficient, .label = "Drag coefficient", .range = {0, 100},
         .applies = Applies::Live, .help = "Of a particle in the fluid."},
        {.key = "color", .target = &color, .label = "Colour", .range = {0, 1}, .applies = Applies::Live,
         .help = "Red, green and blue."},
    };
}

Parameters PointMass::parameters() {
    return flattened(joined({
        nameParameter(name),
        {.key = "position", .target = &position, .label = "Position", .unit = "m", .required = true},
    }, properties.parameters()));
}

Parameters Spring::parameters() {
    return flattened(joined(joined({nameParameter(name)}, endParameters(from, to, endHelp)),
                            {springStiffnessParameter(&stiffness), springDampingParameter(damping), restLengthParameter(length)}));
}

Parameters AngularSpring::parameters() {
    return {
        nameParameter(name),
        {.key = "from", .target = &from, .label = "From", .help = "The name of a particle."},
        {.key = "via", .target = &via, .label = "Via", .help = "The particle at the corner."},
        {.key = "to", .target = &to, .label = "To", .help = "The name of a particle."},
        liveAmount("stiffness", stiffness, translatable("Stiffness"), "N m",
                   translatable("The torque for each radian.")),
        liveAmount("damping", damping, translatable("Damping"), "N m s",
                   translatable("The torque for each radian per second.")),
        {.key = "angle", .target = &angle, .label = "Rest angle", .unit = "degrees", .range = {-180, 180},
         .applies = Applies::Live, .help = "Of the turn to the left at the corner: 0 is straight. By default that at the start."},
    };
}

Parameters Constraint::parameters() {
    Parameters all{
        {.key = "type", .target = choiceOf(type, {"pin", "rod", "circle", "line"}), .label = "Type", .required = true,
         .help = "A pin holds a point, and a rod a distance. On a circle or a line the point slides."},
        nameParameter(name),
    };
    if (type == ConstraintKind::Rod) {
        all.push_back({.key = "length", .target = &length, .label = "Length", .unit = "m", .range = positive,
                       .help = "Moves one end along the rod, with the particles that hang from it by other rods.",
                       .whenEmpty = "as it lies"});
        return flattened(joined(all, endParameters(from, to, endHelp)));
    }
    all.push_back({.key = "object", .target = &from.object, .label = "Object", .help = "The name of a particle or a solid."});
    all.push_back({.key = "point", .target = &from.point, .label = "Point", .unit = "m",
                   .help = "Where a solid is held, at the start. By default at its centre of mass."});
    if (type == ConstraintKind::Pin) all.push_back(holderParameter(to.object));
    if (type == ConstraintKind::Circle)
        all.push_back({.key = "center", .target = &center, .label = "Centre", .unit = "m", .required = true,
                       .help = "The circle passes through the object."});
    if (type == ConstraintKind::Line)
        all.push_back({.key = "direction", .target = &direction, .label = "Direction",
                       .help = "Any length but zero. The line passes through the object."});
    return flattened(all);
}

Parameters Chain::parameters() {
    return flattened(joined({
        nameParameter(name),
        {.key = "from", .target = &from, .label = "From", .unit = "m", .required = true},
        {.key = "to", .target = &to, .label = "To", .unit = "m", .required = true},
        {.key = "links", .target = &links, .label = "Links", .range = {1, 100000}},
        {.key = "length", .target = &length, .label = "Length", .unit = "m", .range = positive,
         .help = "A chain that is longer than its span starts as a V.", .whenEmpty = "straight"},
        {.key = "taper", .target = &taper, .label = "Taper", .range = {1e-3, 1e3},
         .help = "The last particle's mass over the first one's."},
        {.key = "pinned", .target = choiceOf(pinned, {"none", "start", "end", "both"}), .label = "Pinned ends"},
        holderParameter(solid),
        {.key = "stiffness", .target = &stiffness, .label = "Stiffness", .unit = "N/m", .range = positive,
         .help = "Of each link, which makes it a spring.", .whenEmpty = "rods"},
        liveAmount("bending", bending, translatable("Bending"), "N m",
                   translatable("Of an angular spring at each joint, which pulls it straight.")),
        liveAmount("damping", damping, translatable("Damping"), "s",
                   translatable("Each spring's damping over its stiffness.")),
    }, properties.parameters()));
}

Parameters Cloth::parameters() {
    return flattened(joined({
        nameParameter(name),
        {.key = "min", .target = &min, .label = "Lowest corner", .unit = "m", .required = true},
        {.key = "max", .target = &max, .label = "Highest corner", .unit = "m", .required = true},
        {.key = "columns", .target = &columns, .label = "Columns", .range = {2, 512}, .help = "Of particles."},
        {.key = "rows", .target = &rows, .label = "Rows", .range = {2, 512}, .help = "Of particles."},
        {.key = "pinned", .target = choiceOf(pinned, {"none", "top_corners", "top", "left_corners", "left"}),
         .label = "Pinned"},
        holderParameter(solid),
        liveAmount("stiffness", stiffness, translatable("Stiffness"), "N/m",
                   translatable("Of each structural spring, along a row or a column.")),
        liveAmount("shear", shear, translatable("Shear"), "",
                   translatable("The diagonal springs' stiffness, as a share of that.")),
        liveAmount("bending", bending, translatable("Bending"), "",
                   translatable("That share for the springs that skip a particle.")),
        liveAmount("damping", damping, translatable("Damping"), "s",
                   translatable("Each spring's damping over its stiffness.")),
    }, properties.parameters()));
}

Parameters Mechanism::parameters() {
    return {
        {.key = "medium", .target = choiceOf(medium, {"vacuum", "fluid"}), .label = "Medium",
         .help = "A fluid is that of the grid engine. By default there is one if the scene has a material, fluids, patches or emitters."},
        {.key = "coupling", .target = &coupling, .label = "Coupling", .applies = Applies::Live,
         .help = "Without it, bodies still stir the fluid, but nothing feels the fluid."},
        liveAmount("drag", drag, translatable("Drag"), "1/s",
                   translatable("The rate at which everything but the fluid slows down.")),
    };
}
// clang-format on

}  // namespace spindrift::mechanics
