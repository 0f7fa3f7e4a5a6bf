#pragma once

#include <array>
#include <span>

#include "core/scene/objects.h"

namespace spindrift::inline scene {

/// A point of a named object, or with no name a fixed point. It is given in the world, as it is at the start.
struct LinkEnd {
    std::string object;
    std::optional<Vec3d> point;

    bool operator==(const LinkEnd&) const = default;
};

Parameters endParameters(LinkEnd& from, LinkEnd& to, std::string_view objectHelp);
Parameter springStiffnessParameter(Parameter::Target stiffness);
Parameter springDampingParameter(double& damping);
Parameter restLengthParameter(std::optional<double>& length);

/// They point into the lists.
std::vector<std::string_view> namesOfLinks(const auto& springs, const auto& constraints) {
    std::vector<std::string_view> names;
    names.reserve(springs.size() + constraints.size());
    for (const auto& spring : springs) names.emplace_back(spring.name);
    for (const auto& constraint : constraints) names.emplace_back(constraint.name);
    return names;
}

enum class LinkKind : std::uint8_t { Rod, Rope, Pin, Hinge, Slider, Spring };

/// A spring or a constraint between 3D solids. A joint holds its `object` as `to`, and has its `solid` as `from`.
struct Link {
    std::string name;
    LinkKind type = LinkKind::Rod;
    LinkEnd from, to;
    std::optional<double> length;
    std::optional<double> stiffness;
    double damping = 0;
    double massPerLength = 0;
    double density = 7850;
    Vec3d axis{0, 0, 1};
    std::optional<Vec3d> limits;
    std::optional<double> speed;
    std::optional<double> strength;

    static Link spring() { return {.type = LinkKind::Spring, .stiffness = 100}; }

    bool isJoint() const { return type == LinkKind::Pin || hasAxis(); }
    bool hasAxis() const { return type == LinkKind::Hinge || type == LinkKind::Slider; }
    /// It is then simulated as a row of nodes.
    bool hangs() const { return type == LinkKind::Rope && massPerLength > 0; }

    /// A constraint's type comes first, and decides the others.
    Parameters parameters();
    bool operator==(const Link&) const = default;
};

inline constexpr std::size_t nodesInRope = 24;

/// A link's end, with its name looked up.
struct Mounting {
    std::optional<std::size_t> solid;
    Vec3d local;  // in that solid's frame, or else in the world
    Vec3d start;  // in the world
};

/// Of `from` and `to`. Nothing if an end is missing or names no solid.
std::optional<std::array<Mounting, 2>> mountingsOf(const Link& link, std::span<const Solid> solids);

}  // namespace spindrift::inline scene
