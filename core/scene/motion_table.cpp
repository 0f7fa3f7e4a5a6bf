
#include <algorithm>
#include <array>

#include "core/base/errors.h"
#include "core/base/language.h"
#include "core/base/number_table.h"
#include "core/base/text.h"
#include "core/scene/motion.h"

namespace spindrift {
namespace {

constexpr std::array<std::string_view, 6> columnNames{"x", "y", "z", "rx", "ry", "rz"};

std::string_view unitOf(std::string_view column) {
    if (column == "time") return "s";
    return column.starts_with('r') ? "degrees" : "m";
}

}  // namespace

void parseMotionTable(std::string_view text, Motion& motion) {
    const NumberTable table = parseTimeTable(text, columnNames);
    std::vector<MotionKey> keys(table.lines.size());
    for (const NumberTable::Column& column : table.columns) {
        const double scale = sizeOfUnit(column, unitOf(column.name), table.headerLine);
        const int index = static_cast<int>(findWord(column.name, columnNames).value_or(columnNames.size()));
        for (std::size_t row = 0; row < keys.size(); ++row) {
            const double value = scale * column.values[row];
            if (!Range{}.contains(value))
                throw InputError(
                    message("line {}: {} is {}, which is too large", table.lines[row], column.name, value));
            MotionKey& key = keys[row];
            Vec3d& vector = index < 3 ? key.position : key.rotation;
            (column.name == "time" ? key.time : vector[index % 3]) = value;
        }
    }
    motion.keys.clear();
    for (std::size_t row = 0; row < keys.size(); ++row) {
        if (row > 0 && keys[row] == keys[row - 1]) continue;
        if (row > 0 && keys[row].time <= keys[row - 1].time) {
            throw InputError(message("line {}: time is {} s after {} s; it must rise from row to row", table.lines[row],
                                     keys[row].time, keys[row - 1].time));
        }
        motion.keys.push_back(keys[row]);
    }
    motion.ignoredColumns = table.ignored;
}

}  // namespace spindrift
