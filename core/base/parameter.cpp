#include "core/base/parameter.h"

#include <fmt/core.h>

#include <array>

#include "core/base/overloaded.h"
#include "core/base/text.h"

namespace spindrift {

std::string Range::describe() const {
    constexpr Range general;
    if (low == general.low && high == general.high) return {};
    if (high == general.high) return fmt::format("{} {:.10g}", excludesLow ? "above" : "of at least", low);
    if (excludesLow) return fmt::format("above {:.10g} and up to {:.10g}", low, high);
    return fmt::format("from {:.10g} to {:.10g}", low, high);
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
        if (const std::string limits = range.describe(); !limits.empty()) text += " " + limits;
        return unit.empty() ? text : fmt::format("{}, in {}", text, unit);
    };
    return std::visit(Overloaded{
                          [](bool*) { return std::string("true or false"); },
                          [](std::string*) { return std::string("text in double quotes"); },
                          [](const Choice& choice) { return listOf(choice.names); },
                          [&](int*) { return numeric("a whole number"); },
                          [&](double*) { return numeric("a number"); },
                          [&](std::optional<double>*) { return numeric("a number"); },
                          [&](std::vector<Vec2d>*) { return numeric("a list of points such as [[0, 0], [1, 0.5]]"); },
                          [&](auto*) {
                              constexpr std::array forms{"three numbers [x, y, z]", "two numbers [x, y]", "a number"};
                              return numeric(key == "color" ? "three numbers [red, green, blue]"
                                                            : forms.at(static_cast<std::size_t>(axes)));
                          },
                      },
                      target);
}

}  // namespace spindrift
