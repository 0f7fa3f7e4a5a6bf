#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/base/language.h"
#include "core/io/bytes/byte_reader.h"
#include "core/io/csv/number_table.h"
#include "core/io/point_data.h"

namespace spindrift::inline io {
namespace {

constexpr std::array<std::string_view, 6> pointColumns{"x", "y", "z", "vx", "vy", "vz"};

bool isNumeric(std::string_view line) {
    return !line.empty() && line.find_first_not_of("0123456789+-.eE,; \t") == std::string_view::npos;
}

/// ParaView's "Points:0" and the like become plain names. Only the start is looked at, where a title may precede them.
std::string withPlainHeadings(std::string_view text) {
    const std::size_t end = std::min<std::size_t>(text.size(), 4096);
    std::string header = lowerCase(text.substr(0, end));
    for (std::size_t column = 0; column < pointColumns.size(); ++column) {
        for (const char* stem :
             column < 3 ? std::array{"points", "position", "pos"} : std::array{"velocities", "velocity", "vel"}) {
            for (const std::string& ending :
                 {fmt::format(":{}", column % 3), fmt::format("_{}", column % 3),
                  fmt::format(".{}", pointColumns.at(column % 3)), fmt::format("_{}", pointColumns.at(column % 3))}) {
                const std::string name = stem + ending;
                for (std::size_t at = header.find(name); at != std::string::npos; at = header.find(name, at))
                    header.replace(at, name.size(), pointColumns.at(column));
            }
        }
    }
    return header.append(text.substr(end));
}

/// The first three columns are the position.
NumberTable parseBareRows(std::string_view text, bool startsWithName, std::size_t firstLine) {
    std::vector<std::string> headings{"x", "y", "z"};
    if (startsWithName) headings.insert(headings.begin(), "name");
    return parseTableAs(text, headings, pointColumns, FurtherColumns::Ignored, firstLine);
}

}  // namespace

PointData parsePointTable(std::string_view text) {
    ByteReader lines(text);
    std::string_view first = lines.line();
    std::optional<std::size_t> announced;
    NumberTable table;
    if (isNumeric(first) && first.find_first_not_of("0123456789") == std::string_view::npos) {
        // The chemists' XYZ: a count, a comment, and a name before each position.
        announced = countIn(first);
        lines.line();
        first = ByteReader(lines.rest()).line();
        if (first.empty()) throw InputError(message("it is cut off after its count"));
        table = parseBareRows(lines.rest(), !isNumeric(first), 3);
    } else if (isNumeric(first)) {
        table = parseBareRows(text, false, 1);
    } else {
        table = parseTable(withPlainHeadings(text), pointColumns);
    }
    const std::size_t count = table.lines.size();
    if (announced.value_or(count) != count)
        throw InputError(
            message("it announces {} particles and has {}; it is cut off, or holds several frames", *announced, count));

    std::array<DataArray, 2> vectors;
    vectors.fill({3, std::vector<double>(3 * count)});
    for (const NumberTable::Column& column : table.columns) {
        const std::size_t index = findWord(column.name, pointColumns).value();
        const double unit = sizeOfUnit(column, index < 3 ? "m" : "m/s", table.headerLine);
        for (std::size_t row = 0; row < count; ++row)
            vectors.at(index / 3).values[3 * row + index % 3] = unit * column.values[row];
    }
    for (const std::string_view name : std::span(pointColumns).first(3)) {
        if (std::ranges::count(table.columns, name, &NumberTable::Column::name) == 0)
            throw InputError(message("line {}: there is no column {}", table.headerLine, name));
    }
    PointData data{.arrays = {{"velocity", std::move(vectors[1])}}};
    data.addPoints(vectors[0]);
    return data;
}

}  // namespace spindrift::inline io
