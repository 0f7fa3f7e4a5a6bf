#include "core/scene/links.h"

#include <algorithm>

#include "core/base/language.h"

namespace spindrift::inline scene {
namespace {

std::optional<Mounting> mountingOf(const LinkEnd& end, std::span<const Solid> solids) {
    if (end.object.empty()) return end.point ? std::optional(Mounting{{}, *end.point, *end.point}) : std::nullopt;
    const auto solid = std::ranges::find(solids, end.object, &Solid::name);
    if (solid == solids.end()) return std::nullopt;
    const Pose pose = solid->poseAt(0);
    const Vec3d local = end.point ? pose.toLocal(*end.point) : centerOfMassOf(*solid);
    return Mounting{solid - solids.begin(), local, end.point.value_or(pose.toWorld(local))};
}

// clang-format off
Parameters ropeParameters(Link& rope) {
    return {
        {.key = "length", .target = &rope.length, .label = "Length", .unit = "m", .range = positive,
         .help = "By default it is just taut at the start."},
        {.key = "stiffness", .target = &rope.stiffness, .label = "Stiffness", .unit = "N/m", .range = {0, 1e12, true},
         .help = "Of the whole rope. It sets the peak of the force when a slack rope snaps taut.", .whenEmpty = "rigid"},
        {.key = "damping", .target = &rope.damping, .label = "Damping", .unit = "N s/m", .range = nonNegative,
         .help = "Of a rope that has a stiffness, while it is taut."},
        {.key = "mass_per_length", .target = &rope.massPerLength, .label = "Mass per length", .unit = "kg/m",
         .range = {0, 1e6}, .help = "In air. With it the rope hangs as a chain does, and may lie on solids."},
        {.key = "density", .target = &rope.density, .label = "Density", .unit = "kg/m^3", .range = {1, 1e5},
         .help = "Of a hanging rope's material, for its buoyancy and drag. Steel has 7850."},
    };
}

Parameters jointParameters(Link& joint) {
    return {
        {.key = "object", .target = &joint.to.object, .label = "Object", .help = "The name of the free body that it holds."},
        {.key = "point", .target = &joint.to.point, .label = "Point", .unit = "m",
         .help = "Where a solid is held, at the start. By default at its centre of mass."},
        {.key = "solid", .target = &joint.from.object, .label = "Held by",
         .help = "The name of a solid, which then does not collide with the object. Without one the joint stays put."},
    };
}

Parameters hingeParameters(Link& hinge) {
    return {
        {.key = "axis", .target = &hinge.axis, .label = "Axis", .help = "At the start; any length but zero."},
        {.key = "limits", .target = &hinge.limits, .label = "Limits", .unit = "degrees", .range = {-1e6, 1e6},
         .help = "How far it can turn from the start, anticlockwise about the axis.", .whenEmpty = "none", .axes = Axes::Interval},
        {.key = "speed", .target = &hinge.speed, .label = "Motor speed", .unit = "degrees/s", .range = {-1e6, 1e6},
         .applies = Applies::Live, .help = "A motor keeps it. At 0 it is a brake.", .whenEmpty = "no motor"},
        {.key = "max_torque", .target = &hinge.strength, .label = "Greatest torque", .unit = "N m", .range = positive,
         .applies = Applies::Live, .help = "That the motor can give or take.", .whenEmpty = "any"},
    };
}

Parameters sliderParameters(Link& slider) {
    return {
        {.key = "axis", .target = &slider.axis, .label = "Axis", .help = "At the start; any length but zero."},
        {.key = "limits", .target = &slider.limits, .label = "Limits", .unit = "m",
         .help = "How far it can slide from the start, along the axis.", .whenEmpty = "none", .axes = Axes::Interval},
        {.key = "speed", .target = &slider.speed, .label = "Motor speed", .unit = "m/s", .range = {-1e4, 1e4},
         .applies = Applies::Live, .help = "A motor keeps it. At 0 it is a brake.", .whenEmpty = "no motor"},
        {.key = "max_force", .target = &slider.strength, .label = "Greatest force", .unit = "N", .range = positive,
         .applies = Applies::Live, .help = "That the motor can give or take.", .whenEmpty = "any"},
    };
}

}  // namespace

Parameters endParameters(LinkEnd& from, LinkEnd& to, std::string_view objectHelp) {
    constexpr std::string_view pointHelp =
        translatable("Where this end is at the start. On a solid, by default its centre of mass.");
    return {
        {.key = "from", .target = &from.object, .label = "From", .help = objectHelp},
        {.key = "from_point", .target = &from.point, .label = "From point", .unit = "m", .help = pointHelp},
        {.key = "to", .target = &to.object, .label = "To", .help = objectHelp},
        {.key = "to_point", .target = &to.point, .label = "To point", .unit = "m", .help = pointHelp},
    };
}

Parameter springStiffnessParameter(Parameter::Target stiffness) {
    return {.key = "stiffness", .target = std::move(stiffness), .label = "Stiffness", .unit = "N/m", .range = nonNegative,
            .applies = Applies::Live, .help = "The force for each metre of stretch."};
}

Parameter springDampingParameter(double& damping) {
    return {.key = "damping", .target = &damping, .label = "Damping", .unit = "N s/m", .range = nonNegative,
            .applies = Applies::Live, .help = "The force for each m/s at which it stretches."};
}

Parameter restLengthParameter(std::optional<double>& length) {
    return {.key = "length", .target = &length, .label = "Rest length", .unit = "m", .range = nonNegative,
            .applies = Applies::Live, .help = "By default the length at the start."};
}

Parameters Link::parameters() {
    const Parameters ends =
        endParameters(from, to, translatable("The name of a solid. Without one, this end is fixed at its point."));
    if (type == LinkKind::Spring) {
        if (!stiffness) stiffness = spring().stiffness;
        return joined(joined({nameParameter(name)}, ends),
                      {springStiffnessParameter(&stiffness.value()), springDampingParameter(damping), restLengthParameter(length)});
    }
    const Parameters head{
        {.key = "type", .target = choiceOf(type, {"rod", "rope", "pin", "hinge", "slider"}), .label = "Type", .required = true,
         .help = "A rod keeps a distance, and a rope only pulls. A pin holds a point, a hinge lets the object only turn "
                 "about an axis, and a slider only move along one."},
        nameParameter(name),
    };
    const Parameters all = joined(head, isJoint() ? jointParameters(*this) : ends);
    if (type == LinkKind::Rope) return joined(all, ropeParameters(*this));
    if (type == LinkKind::Hinge) return joined(all, hingeParameters(*this));
    return joined(all, type == LinkKind::Slider ? sliderParameters(*this) : Parameters());
}
// clang-format on

std::optional<std::array<Mounting, 2>> mountingsOf(const Link& link, std::span<const Solid> solids) {
    const std::optional<Mounting> to = mountingOf(link.to, solids);
    if (!to) return std::nullopt;
    const std::optional<Mounting> from =
        mountingOf(link.isJoint() ? LinkEnd{link.from.object, to->start} : link.from, solids);
    return from ? std::optional(std::array{*from, *to}) : std::nullopt;
}

}  // namespace spindrift::inline scene
