#include "core/base/number_table.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/errors.h"
#include "core/base/language.h"

namespace spindrift {
namespace {

using Cells = std::vector<std::string>;

constexpr std::string_view separators = ";\t,| ";  // in the order in which they are tried

[[noreturn]] void refuse(std::size_t line, const std::string& problem) {
    throw InputError(message("line {}: {}", line, problem));
}

void replaceAll(std::string& text, std::string_view from, std::string_view to) {
    std::string result;
    std::size_t start = 0;
    for (std::size_t at = text.find(from); at != std::string::npos;
         start = at + from.size(), at = text.find(from, start)) {
        result.append(text, start, at - start).append(to);
    }
    text = result.append(text, start);
}

/// Trailing empty cells are dropped, so a blank row has none.
Cells cellsOf(std::string_view line, char separator) {
    Cells cells(1);
    bool quoted = false;
    for (const char letter : line) {
        if (letter == '"') {
            quoted = !quoted;
        } else if (letter != separator || quoted) {
            cells.back() += letter;
        } else if (separator != ' ' || !cells.back().empty()) {
            cells.emplace_back();
        }
    }
    for (std::string& cell : cells) cell = std::string(trimmed(cell));
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
    return cells;
}

/// A spreadsheet's errors, such as #N/A and ####, start the same way, but have values beside them.
bool isComment(const Cells& cells) {
    const std::string& first = cells.front();
    return first.starts_with('#') && (first == "#" || first[1] == ' ' || cells.size() == 1);
}

std::string unitIn(std::string_view text) {
    std::string unit = lowerCase(text);
    std::erase_if(unit, [](char letter) { return std::string_view("()[] ").find(letter) != std::string_view::npos; });
    return unit == "-" ? "" : unit;
}

NumberTable::Column columnOf(std::string_view heading) {
    const std::size_t end = std::min(heading.find_first_of(" _([/"), heading.size());
    const std::string name = lowerCase(heading.substr(0, end));
    const std::string_view rest = trimmed(heading.substr(end));
    return {name == "t" ? "time" : name, unitIn(rest.substr(rest.starts_with('_') || rest.starts_with('/') ? 1 : 0))};
}

/// Such a name may have any number of words, so its unit is what ends it: in brackets, or else one that is known.
NumberTable::Column ownColumnOf(std::string_view heading) {
    const bool hasBrackets = heading.ends_with(')') || heading.ends_with(']');
    const std::string_view marks = hasBrackets ? "([" : " _/";
    for (std::size_t at = hasBrackets ? heading.find_last_of(marks) : heading.find_first_of(marks);
         at != std::string_view::npos && at > 0; at = heading.find_first_of(marks, at + 1)) {
        const std::string unit = unitIn(heading.substr(at + 1));
        if (hasBrackets || isKnownUnit(unit)) return {std::string(trimmed(heading.substr(0, at))), unit};
    }
    return {std::string(heading)};
}

bool isTime(const std::string& heading) {
    return columnOf(heading).name == "time";
}

class TableReader {
public:
    /// Columns are wanted by their names, or else by their whole headings.
    TableReader(Words wanted, bool byHeading, std::string_view key = "time")
        : wanted_(wanted), byHeading_(byHeading), key_(key) {}

    void readLine(std::string_view text, std::size_t line) {
        if (table_.columns.empty()) {
            tryHeader(text.substr(text.starts_with('#') ? 1 : 0), line);
            return;
        }
        const Cells cells = cellsOf(text, separator_);
        if (cells.empty() || isComment(cells)) return;
        if (cells.size() > width_) {
            refuse(
                line,
                message("there are {} values under {} headings{}", cells.size(), width_,
                        separator_ == ',' ? message("; with decimal commas, separate the columns by semicolons") : ""));
        }
        const bool hasNoDigits = std::ranges::none_of(text, [](char letter) { return letter >= '0' && letter <= '9'; });
        const bool isUnits = table_.lines.empty() && hasNoDigits;
        for (std::size_t k = 0; k < places_.size(); ++k) {
            const std::string cell = places_[k] < cells.size() ? cells[places_[k]] : "";
            NumberTable::Column& column = table_.columns[k];
            if (!isUnits) {
                column.values.push_back(numberIn(cell, column.name, line));
            } else if (!unitIn(cell).empty()) {
                if (!column.unit.empty() && column.unit != unitIn(cell)) {
                    refuse(line, message("{} has the unit \"{}\" here and \"{}\" in its heading; keep one",
                                         excerpt(column.name), excerpt(cell), excerpt(column.unit)));
                }
                column.unit = unitIn(cell);
            }
        }
        if (!isUnits) table_.lines.push_back(line);
    }

    NumberTable finish() {
        if (table_.columns.empty()) {
            throw InputError(message("no line has the headings {} and any of {}", key_, listOf(wanted_)));
        }
        if (table_.lines.empty()) refuse(table_.headerLine, message("no numbers follow these headings"));
        return std::move(table_);
    }

private:
    void tryHeader(std::string_view text, std::size_t line) {
        for (const char separator : separators) {
            const Cells cells = cellsOf(text, separator);
            const auto isData = [&](const std::string& heading) { return isWanted(heading) && !isKey(heading); };
            if (std::ranges::none_of(cells, [&](const std::string& heading) { return isKey(heading); }) ||
                std::ranges::none_of(cells, isData))
                continue;

            separator_ = separator;
            width_ = cells.size();
            table_.headerLine = line;
            for (std::size_t place = 0; place < cells.size(); ++place) addColumn(cells[place], place);
            return;
        }
    }

    bool isKey(const std::string& heading) const { return columnOf(heading).name == key_; }

    bool isWanted(const std::string& heading) const {
        if (byHeading_) return std::ranges::find(wanted_, heading) != wanted_.end();
        return findWord(columnOf(heading).name, wanted_).has_value();
    }

    void addColumn(const std::string& heading, std::size_t place) {
        const NumberTable::Column column = byHeading_ && !isKey(heading) ? ownColumnOf(heading) : columnOf(heading);
        if (!isKey(heading) && !isWanted(heading)) {
            if (!heading.empty()) table_.ignored.push_back(heading);
            return;
        }
        if (std::ranges::count(table_.columns, column.name, &NumberTable::Column::name) > 0) {
            refuse(table_.headerLine, message("two columns are called {}; keep one", excerpt(column.name)));
        }
        const std::ptrdiff_t at = column.name == key_ ? 0 : std::ssize(places_);
        table_.columns.insert(table_.columns.begin() + at, column);
        places_.insert(places_.begin() + at, place);
    }

    double numberIn(const std::string& cell, const std::string& column, std::size_t line) {
        std::string plain = cell;
        std::ranges::replace(plain, ',', '.');
        const std::optional<double> number = parseNumber(plain);
        if (!number) {
            refuse(line,
                   message("{} is {}; it must be a plain number, with no unit or thousands separator", excerpt(column),
                           cell.empty() ? message("empty") : fmt::format("\"{}\"", excerpt(cell))));
        }
        if (const std::size_t mark = cell.find_first_of(".,"); mark != std::string::npos) {
            if (decimalMark_ != 0 && decimalMark_ != cell[mark]) {
                refuse(line, message("{} is \"{}\", but earlier numbers have a decimal '{}'; use one kind, and no "
                                     "thousands separator",
                                     excerpt(column), excerpt(cell), decimalMark_));
            }
            decimalMark_ = cell[mark];
        }
        return *number;
    }

    Words wanted_;
    bool byHeading_;
    std::string_view key_;  // the column that every table has
    NumberTable table_;
    std::vector<std::size_t> places_;  // of each column among the cells
    std::size_t width_ = 0;
    char separator_ = ',';
    char decimalMark_ = 0;
};

std::string plainTextOf(std::string_view text) {
    if (trimmed(text).empty()) throw InputError(message("it is empty"));
    if (text.find('\0') != std::string_view::npos) throw InputError(message("it is not a text file; save it as CSV"));
    std::string plain(text);
    replaceAll(plain, "\r\n", "\n");
    replaceAll(plain, "\r", "\n");
    replaceAll(plain, "\u2212", "-");  // a typographic minus
    replaceAll(plain, "\u00A0", " ");
    replaceAll(plain, "\x1A", "");  // the end-of-file mark of old loggers
    return plain;
}

NumberTable readTable(std::string_view text, TableReader reader, std::size_t firstLine = 1) {
    const std::string plain = plainTextOf(text);
    for (std::size_t line = firstLine; const std::string_view row : split(plain, '\n')) reader.readLine(row, line++);
    return reader.finish();
}

}  // namespace

NumberTable parseTimeTable(std::string_view text, Words wanted) {
    return readTable(text, TableReader(wanted, false));
}

NumberTable parseTable(std::string_view text, Words wanted, std::size_t firstLine) {
    return readTable(text, TableReader(wanted, false, wanted.front()), firstLine);
}

NumberTable parseTimeColumn(std::string_view text, std::string_view heading) {
    return readTable(text, TableReader({&heading, 1}, true));
}

std::vector<std::string> headingsBesideTime(std::string_view text) {
    const std::string plain = plainTextOf(text);
    Cells headings;  // the last such row before the numbers, since a title may have the word "time" too
    for (const std::string_view row : split(plain, '\n')) {
        for (const char separator : separators) {
            Cells cells = cellsOf(row.substr(row.starts_with('#') ? 1 : 0), separator);
            if (cells.size() < 2) continue;
            const auto isNumber = [](const std::string& cell) { return parseNumber(cell).has_value(); };
            if (!headings.empty() && std::ranges::count_if(cells, isNumber) >= 2) return headings;
            if (std::erase_if(cells, isTime) == 0) continue;
            std::erase(cells, "");
            headings = std::move(cells);
            break;
        }
    }
    if (headings.empty()) throw InputError(message("no line has the heading time and another one beside it"));
    return headings;
}

}  // namespace spindrift
