#pragma once

#include <QStringList>

#include "core/runtime/measuring/measurement_table.h"
#include "ui/plots/curve.h"

namespace spindrift::inline plots {

/// A table of measurements, for the window's plots.
class MeasurementFile {
public:
    explicit MeasurementFile(const QString& path) : table_(path.toStdString()) {}

    QStringList headings() const;
    PlotCurve curve(const QString& heading, std::string_view unit) const;

private:
    MeasurementTable table_;
};

/// Every sample of every run, with this one's columns first. A cell is empty at a time where its run has no step.
QByteArray csvOf(const Plot& plot);

}  // namespace spindrift::inline plots
