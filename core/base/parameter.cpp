#include "core/base/parameter.h"

#include <array>

#include "core/base/language.h"
#include "core/base/overloaded.h"
#include "core/base/text.h"

namespace spindrift::inline base {

std::string Range::describe() const {
    constexpr Range general;
    if (low == general.low && high == general.high) return {};
    if (high == general.high) return excludesLow ? message("above {:.10g}", low) : message("of at least {:.10g}", low);
    if (excludesLow) return message("above {:.10g} and up to {:.10g}", low, high);
    return message("from {:.10g} to {:.10g}", low, high);
}

Parameters flattened(Parameters parameters) {
    for (Parameter& parameter : parameters) {
        if (parameter.key == "color") continue;
        parameter.axes = parameter.unit.starts_with("degrees") ? Axes::Z : Axes::Xy;
        if (parameter.key == "rotation" || parameter.key == "spin") parameter.help = "Anticlockwise.";
    }
    return parameters;
}

std::string Parameter::allowed() const {
    const auto numeric = [&](std::string text) {
        if (const std::string limits = range.describe(); !limits.empty()) text = message("{} {}", text, limits);
        return unit.empty() ? text : message("{}, in {}", text, inUserLanguage(unit));
    };
    return std::visit(
        Overloaded{
            [](bool*) { return message("true or false"); },
            [](std::string*) { return message("text in double quotes"); },
            [](const Choice& choice) { return listOf(choice.names); },
            [](const Flags& flags) { return message("a list with any of {}", listOf(flags.names, "and")); },
            [&](int*) { return numeric(message("a whole number")); },
            [&](double*) { return numeric(message("a number")); },
            [&](std::optional<double>*) { return numeric(message("a number")); },
            [&](std::vector<Vec2d>*) { return numeric(message("a list of points such as [[0, 0], [1, 0.5]]")); },
            [&](auto*) {
                const std::array forms{message("three numbers [x, y, z]"), message("two numbers [x, y]"),
                                       message("a number"), message("two numbers [low, high]")};
                return numeric(key == "color" ? message("three numbers [red, green, blue]")
                                              : forms.at(static_cast<std::size_t>(axes)));
            },
        },
        target);
}

}  // namespace spindrift::inline base
