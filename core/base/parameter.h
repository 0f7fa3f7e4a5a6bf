#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/base/vec.h"

namespace spindrift::inline base {

/// The numbers that a parameter accepts; for a vector, each component.
struct Range {
    double low = -1e9;  // far beyond real use, and far from overflowing a float when squared
    double high = 1e9;
    bool excludesLow = false;

    bool contains(double value) const { return (excludesLow ? value > low : value >= low) && value <= high; }
    /// "from 0.1 to 1", "above 0"; empty when only the general limits apply.
    std::string describe() const;
};

inline constexpr Range positive{.low = 0, .excludesLow = true};
inline constexpr Range nonNegative{.low = 0};

/// An enumeration, seen as a position in a list of names.
struct Choice {
    std::vector<std::string_view> names;
    std::function<std::size_t()> get;
    std::function<void(std::size_t)> set;
};

template <class Enum>
Choice choiceOf(Enum& value, std::vector<std::string_view> names) {
    return {std::move(names), [&value] { return static_cast<std::size_t>(value); },
            [&value](std::size_t index) { value = static_cast<Enum>(index); }};
}

/// Any number of the names, as bit k for the name k.
struct Flags {
    std::vector<std::string_view> names;
    unsigned* bits;
};

enum class Applies : std::uint8_t { OnReset, Live };

/// The parts of a vector that a scene gives. The others are zero. An interval has its ends as x and y.
enum class Axes : std::uint8_t { Xyz, Xy, Z, Interval };

inline bool hasTwoParts(Axes axes) {
    return axes == Axes::Xy || axes == Axes::Interval;
}

/// Describes one member of a struct and points at it. Scene files, --set and the property editors all work from this.
struct Parameter {
    /// An empty optional means "chosen from the scene".
    using Target = std::variant<bool*, int*, double*, std::optional<double>*, Vec3d*, std::optional<Vec3d>*,
                                std::string*, Choice, Flags, std::vector<Vec2d>*>;

    std::string_view key;
    Target target;
    std::string_view label;
    std::string_view unit;
    Range range;
    Applies applies = Applies::OnReset;
    bool required = false;
    std::string_view help;
    std::string_view whenEmpty;  // what an empty optional means, if not that
    Axes axes = Axes::Xyz;

    /// What a valid value looks like: "a number above 0, in m".
    std::string allowed() const;
};

using Parameters = std::vector<Parameter>;

inline Parameters joined(Parameters first, const Parameters& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// For a 2D scene, in which a vector has two parts and a turn is one number. Colours stay as they are.
Parameters flattened(Parameters parameters);

}  // namespace spindrift::inline base
