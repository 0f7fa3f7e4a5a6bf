
#include <algorithm>
#include <map>
#include <numbers>

#include "core/base/errors.h"
#include "core/base/language.h"
#include "core/base/number_table.h"

namespace spindrift {
namespace {

struct Unit {
    std::string_view name;
    double size;
};

const std::map<std::string_view, std::vector<Unit>>& unitsByKind() {
    static const std::map<std::string_view, std::vector<Unit>> units{
        {"s", {{"s", 1}, {"sec", 1}, {"seconds", 1}, {"ms", 1e-3}}},
        {"degrees", {{"deg", 1}, {"degrees", 1}, {"°", 1}, {"\xB0", 1}, {"rad", 180 / std::numbers::pi}}},
        {"m", {{"m", 1}, {"cm", 0.01}, {"mm", 1e-3}, {"ft", 0.3048}, {"in", 0.0254}}},
        {"m/s", {{"m/s", 1}, {"cm/s", 0.01}, {"mm/s", 1e-3}}},
        {"Pa", {{"Pa", 1}, {"hPa", 100}, {"mbar", 100}, {"bar", 1e5}, {"psi", 6894.757}, {"kPa", 1e3}}},
        {"N", {{"N", 1}, {"kN", 1e3}}},
        {"N m", {{"Nm", 1}, {"kNm", 1e3}}}};
    return units;
}

std::optional<double> sizeAmong(const std::vector<Unit>& units, std::string_view name) {
    const auto unit = std::ranges::find(units, lowerCase(name), [](const Unit& one) { return lowerCase(one.name); });
    return unit != units.end() ? std::optional(unit->size) : std::nullopt;
}

}  // namespace

bool isKnownUnit(std::string_view unit) {
    return std::ranges::any_of(unitsByKind(),
                               [&](const auto& kind) { return sizeAmong(kind.second, unit).has_value(); });
}

double sizeOfUnit(const NumberTable::Column& column, std::string_view wanted, std::size_t line) {
    if (column.unit.empty()) return 1;
    const std::vector<Unit>& units = unitsByKind().at(wanted);
    if (const std::optional<double> size = sizeAmong(units, column.unit)) return *size;
    throw InputError(message("line {}: {} has the unit \"{}\"; it must be one such as {} or {}", line,
                             excerpt(column.name), excerpt(column.unit), units.front().name, units.back().name));
}

}  // namespace spindrift
