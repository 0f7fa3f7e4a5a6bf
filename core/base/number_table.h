#pragma once

#include "core/base/text.h"

namespace spindrift {

/// Columns of numbers from a CSV file.
struct NumberTable {
    struct Column {
        std::string name;  // without its unit; in lower case unless it is the user's own
        std::string unit;  // from "x (mm)", "x [mm]", "x/mm", "x_mm" or a row of units; else empty
        std::vector<double> values;
    };

    std::vector<Column> columns;
    std::vector<std::string> ignored;  // the headings of the other columns
    std::vector<std::size_t> lines;    // of each row, from 1
    std::size_t headerLine = 0;
};

/// Reads a table as spreadsheets and loggers save it: split by commas, semicolons, tabs or spaces, with decimal
/// points or commas, title rows, quotes, comments and blank rows. The header is the first row that names a time
/// column, which comes first in the result. Only columns whose names are `wanted` are read.
/// Whatever could be read in two ways is an InputError that names the line.
NumberTable parseTimeTable(std::string_view text, Words wanted);

/// The same with the first of `wanted` in place of the time. Messages call the text's first line `firstLine`.
NumberTable parseTable(std::string_view text, Words wanted, std::size_t firstLine);

/// For a table with headings of the user's own: which there are, and then the time and the column under one of them.
std::vector<std::string> headingsBesideTime(std::string_view text);
NumberTable parseTimeColumn(std::string_view text, std::string_view heading);

/// What a column's values must be multiplied by to be in `wanted`, which is s, m, m/s, Pa, N, N m or degrees. A column
/// that names no unit is taken to be in that one. A unit of another kind is an InputError that names the `line`.
double sizeOfUnit(const NumberTable::Column& column, std::string_view wanted, std::size_t line);
bool isKnownUnit(std::string_view unit);

}  // namespace spindrift
