#include "core/io/csv/number_table.h"

#include <algorithm>

#include "core/io/csv/table_cells.h"

namespace spindrift::inline io {
namespace {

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

bool isTime(const std::string& heading) {
    return columnOf(heading).name == "time";
}

struct TextLine {
    std::string_view text;
    std::size_t number;
};

class TableReader {
public:
    /// Columns are wanted by their names, or else by their whole headings.
    TableReader(Words wanted, bool byHeading, std::string_view key = "time")
        : wanted_(wanted), byHeading_(byHeading), key_(key) {}

    /// In place of any that the table has.
    void giveHeadings(const Cells& headings, FurtherColumns further) {
        setHeadings(headings);
        hasGivenHeadings_ = true;
        further_ = further;
    }

    void readLine(const TextLine& line) {
        if (separator_ == 0 && hasGivenHeadings_) tryFirstRow(line);
        if (separator_ == 0) {
            if (hasGivenHeadings_ || !tryHeader(line)) remarks_.push_back(line);
            return;
        }
        const Cells cells = cellsOf(line.text, separator_);
        if (cells.empty()) return;
        if (isComment(cells)) {
            remarks_.push_back(line);
            return;
        }
        checkWidth(cells.size(), line.number);
        if (table_.lines.empty() && !hasDigits(cells)) {
            readUnitRow(line);
            return;
        }
        widestRow_ = std::max(widestRow_, cells.size());
        // The curves of one table may have their values at different times.
        if (byHeading_ && cellOf(cells, places_.size() - 1).empty()) return;
        for (std::size_t k = 0; k < places_.size(); ++k) {
            NumberTable::Column& column = table_.columns[k];
            column.values.push_back(numberIn(cellOf(cells, k), column.name, line.number));
        }
        table_.lines.push_back(line.number);
    }

    NumberTable finish() {
        if (separator_ == 0 && hasGivenHeadings_) throw InputError(message("no line is a row of numbers"));
        if (separator_ == 0)
            throw MissingHeadings(message("no line has the headings {} and any of {}", key_, listOf(wanted_)));
        if (table_.lines.empty()) refuse(table_.headerLine, message("no numbers follow these headings"));
        checkSpareHeadings();
        if (!isDecimalMarkSure_ && doubtfulNumber_) throw InputError(*doubtfulNumber_);
        for (const TextLine& remark : remarks_) readRemark(remark);
        return std::move(table_);
    }

private:
    bool tryHeader(const TextLine& line) {
        for (const char separator : separators) {
            const Cells cells = headingsOf(line.text, separator);
            const auto isData = [&](const std::string& heading) { return isWanted(heading) && !isKey(heading); };
            if (std::ranges::none_of(cells, [&](const std::string& heading) { return isKey(heading); }) ||
                std::ranges::none_of(cells, isData))
                continue;

            separator_ = separator;
            table_.headerLine = line.number;
            setHeadings(cells);
            return true;
        }
        return false;
    }

    /// The separator is the one that gives the most numbers. A row with faults counts too, so that it is refused.
    void tryFirstRow(const TextLine& line) {
        std::ptrdiff_t most = 0;
        for (const char separator : separators) {
            const Cells cells = cellsOf(line.text, separator);
            const auto hasNumber = [&](std::size_t place) {
                return place < cells.size() && numberInCell(cells[place]);
            };
            if (cells.size() < 2 || !hasNumber(places_.front()) || isComment(cells)) continue;
            if (cells.size() < headings_.size() && !numberInCell(cells.front())) continue;  // a title such as "Run 7"
            const std::ptrdiff_t numbers = std::ranges::count_if(places_, hasNumber);
            if (numbers <= most) continue;
            most = numbers;
            separator_ = separator;
            table_.headerLine = line.number;
            if (further_ == FurtherColumns::Ignored) width_ = std::max(headings_.size(), cells.size());
        }
    }

    void setHeadings(const Cells& headings) {
        headings_ = headings;
        width_ = headings.size();
        for (std::size_t place = 0; place < headings.size(); ++place) addColumn(headings[place], place);
    }

    std::string cellOf(const Cells& cells, std::size_t column) const {
        return places_[column] < cells.size() ? cells[places_[column]] : "";
    }

    bool hasDigits(const Cells& cells) const {
        return std::ranges::any_of(places_, [&](std::size_t place) {
            return place < cells.size() && cells[place].find_first_of("0123456789") != std::string::npos;
        });
    }

    void checkWidth(std::size_t cells, std::size_t line) const {
        if (cells <= width_) return;
        if (hasGivenHeadings_ && further_ == FurtherColumns::Refused)
            refuse(line, message("there are {} values, and {} columns are named; name each, with - for one to skip",
                                 cells, width_));
        refuse(line,
               message("there are {} values under {} headings{}", cells, width_,
                       separator_ == ',' ? message("; with decimal commas, separate the columns by semicolons") : ""));
    }

    /// A heading that fell into two would put the values under the wrong names, or lose their unit.
    void checkSpareHeadings() const {
        if (hasGivenHeadings_ || widestRow_ >= width_) return;
        const auto isUnit = [](const std::string& heading) { return isKnownUnit(unitIn(heading)); };
        const bool hasLastWordSpare = widestRow_ + 1 == width_ && std::ranges::max(places_) + 1 == widestRow_;
        if (std::ranges::none_of(headings_, isUnit) && (separator_ != ' ' || hasLastWordSpare)) return;
        refuse(table_.headerLine, message("there are {} headings over {} values; write each as one word, with its "
                                          "unit in brackets, such as x [mm]",
                                          width_, widestRow_));
    }

    void readUnitRow(const TextLine& line) {
        const Cells units = unitCellsOf(line.text, separator_);
        if (separator_ == ' ' && units.size() != width_) {
            refuse(line.number, message("there are {} units under {} headings; give one for each, with - for none",
                                        units.size(), width_));
        }
        takeUnits(units, line.number);
    }

    void takeUnits(const Cells& units, std::size_t line) {
        for (std::size_t k = 0; k < places_.size(); ++k) {
            NumberTable::Column& column = table_.columns[k];
            const std::string unit = unitIn(cellOf(units, k));
            if (unit.empty() || (hasGivenHeadings_ && !column.unit.empty())) continue;
            if (!column.unit.empty() && column.unit != unit) {
                refuse(line, message("{} has the unit \"{}\" here and \"{}\" in its heading; keep one",
                                     excerpt(column.name), excerpt(cellOf(units, k)), excerpt(column.unit)));
            }
            column.unit = unit;
        }
    }

    /// Whether it has a unit, a dash or nothing for each column. One that is not known is refused later, by name.
    bool isUnitRow(const Cells& cells) const {
        const auto isUnit = [](const std::string& cell) { return isKnownUnit(unitIn(cell)); };
        const auto isUnitOrNone = [&](const std::string& cell) { return isUnit(cell) || unitIn(cell).empty(); };
        const auto isPhrase = [](const std::string& cell) { return cell.find(' ') != std::string::npos; };
        if (cells.size() != width_ || std::ranges::none_of(cells, isUnit)) return false;
        if (std::ranges::all_of(cells, isUnitOrNone)) return true;
        // Between spaces, any sentence falls into cells.
        return separator_ != ' ' && !hasDigits(cells) && std::ranges::none_of(cells, isPhrase);
    }

    /// A title or a comment may give the units, and so may the headings that given ones replace.
    void readRemark(const TextLine& remark) {
        if (remark.number < table_.lines.front()) {
            for (const char separator : separators) {
                const Cells cells = unitCellsOf(remark.text, separator);
                if (!isUnitRow(cells) || (separator == ' ' && !isKnownUnit(unitIn(cells.front())))) continue;
                takeUnits(cells, remark.number);
                return;
            }
            if (Cells own = headingsOf(remark.text, separator_); hasGivenHeadings_ && own.size() == width_) {
                for (std::string& heading : own) heading = ownColumnOf(heading).unit;
                takeUnits(own, remark.number);
            }
        }
        for (const std::string& unit : unitsMentionedIn(remark.text)) {
            for (NumberTable::Column& column : table_.columns) column.mentionedUnits.emplace(unit, remark.number);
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
        const std::optional<double> number = numberInCell(cell);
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
            noteDoubt(cell, mark, column, line);
        }
        return *number;
    }

    /// 1,200 is a fraction only if another number shows that the mark is the decimal one. Points separate thousands
    /// where semicolons separate cells.
    void noteDoubt(const std::string& cell, std::size_t mark, const std::string& column, std::size_t line) {
        if (!mayBeThousands(cell) || (decimalMark_ == '.' && separator_ != ';')) isDecimalMarkSure_ = true;
        if (isDecimalMarkSure_ || doubtfulNumber_) return;
        const std::string whole = cell.substr(0, mark) + cell.substr(mark + 1);
        doubtfulNumber_ =
            message("line {}: {} is \"{}\", which may have a thousands separator; write {}, or {}0 if it is a fraction",
                    line, excerpt(column), cell, whole, cell);
    }

    Words wanted_;
    bool byHeading_;
    std::string_view key_;  // the column that every table has
    NumberTable table_;
    std::vector<std::size_t> places_;  // of each column among the cells
    Cells headings_;
    bool hasGivenHeadings_ = false;
    FurtherColumns further_ = FurtherColumns::Refused;
    std::vector<TextLine> remarks_;  // titles and comments
    std::size_t width_ = 0;
    std::size_t widestRow_ = 0;
    char separator_ = 0;  // none until the table has begun
    char decimalMark_ = 0;
    bool isDecimalMarkSure_ = false;
    std::optional<std::string> doubtfulNumber_;  // the error to give unless it becomes sure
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
    for (std::size_t line = firstLine; const std::string_view row : split(plain, '\n')) reader.readLine({row, line++});
    return reader.finish();
}

}  // namespace

NumberTable parseTimeTable(std::string_view text, Words wanted) {
    return readTable(text, TableReader(wanted, false));
}

NumberTable parseTable(std::string_view text, Words wanted) {
    return readTable(text, TableReader(wanted, false, wanted.front()));
}

NumberTable parseTableAs(std::string_view text, const Cells& headings, Words wanted, FurtherColumns further,
                         std::size_t firstLine) {
    TableReader reader(wanted, false, wanted.front());
    reader.giveHeadings(headings, further);
    return readTable(text, std::move(reader), firstLine);
}

NumberTable parseTimeColumn(std::string_view text, std::string_view heading) {
    return readTable(text, TableReader({&heading, 1}, true));
}

std::vector<std::string> headingsBesideTime(std::string_view text) {
    const std::string plain = plainTextOf(text);
    Cells headings;  // the last such row before the numbers, since a title may have the word "time" too
    for (const std::string_view row : split(plain, '\n')) {
        for (const char separator : separators) {
            Cells cells = headingsOf(row, separator);
            if (cells.size() < 2) continue;
            const auto isNumber = [](const std::string& cell) { return numberInCell(cell).has_value(); };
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

}  // namespace spindrift::inline io
