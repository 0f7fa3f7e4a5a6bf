#pragma once

#include <QString>

#include "ui/plots/sample_table.h"

namespace spindrift::inline plots {

enum class CurveRole : std::uint8_t { Result, Limit, EarlierRun, Measured };

/// In the window, and in files, which are in English.
struct RunName {
    QString shown;
    QString english;
};

/// Which of several runs a curve belongs to.
struct RunTag {
    RunName name;  // empty while there is only one
    int age = 0;   // 0 for the present run
    int ink = 0;
};

struct PlotCurve {
    QString name;
    TablePointer table;
    std::size_t column = 0;
    CurveRole role = CurveRole::Result;
    int ink = 0;      // curves with the same number have the same colour
    QString heading;  // in a file, if that is not the name: files are in English
    RunTag run;

    /// With its run's.
    QString fullName() const { return run.name.shown.isEmpty() ? name : name + ", " + run.name.shown; }
};

/// What one plot shows.
struct Plot {
    QString id;  // which stays the same from run to run
    QString title;
    std::string unit;
    std::vector<PlotCurve> curves;
    bool takesMeasurements = false;
};

}  // namespace spindrift::inline plots
