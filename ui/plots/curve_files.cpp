#include "ui/plots/curve_files.h"

#include <fmt/format.h>

#include "core/io/csv/number_table.h"
#include "ui/text/units.h"

namespace spindrift::inline plots {

QStringList MeasurementFile::headings() const {
    QStringList all;
    for (const std::string& heading : table_.headings()) all << toQString(heading);
    return all;
}

PlotCurve MeasurementFile::curve(const QString& heading, std::string_view unit) const {
    const NamedCurve measured = table_.curve(heading.toStdString(), unit);
    const auto samples = std::make_shared<SampleTable>(1);
    for (std::size_t row = 0; row < measured.curve.x.size(); ++row)
        samples->add(measured.curve.x[row], {&measured.curve.y[row], 1});
    return {toQString(measured.name), samples, 0, CurveRole::Measured};
}

QByteArray csvOf(const Plot& plot) {
    std::vector<PlotCurve> curves = plot.curves;
    std::erase_if(curves, [](const PlotCurve& one) { return one.role == CurveRole::Measured; });
    std::ranges::stable_sort(curves, {}, [](const PlotCurve& one) { return one.run.age; });
    std::string text = "time (s)";
    std::vector<double> times;
    for (const PlotCurve& curve : curves) {
        QString heading = curve.heading.isEmpty() ? curve.name : curve.heading;
        if (!curve.run.name.english.isEmpty()) heading += ": " + curve.run.name.english;
        text += ',' + csvText(heading.toStdString() + (plot.unit.empty() ? "" : " (" + plot.unit + ')'));
        std::vector<double> merged;
        std::ranges::set_union(times, curve.table->times(), std::back_inserter(merged));
        times = std::move(merged);
    }
    std::vector<std::size_t> rows(curves.size());
    for (const double time : times) {
        text += fmt::format("\n{:.10g}", time);
        for (std::size_t k = 0; k < curves.size(); ++k) {
            const SampleTable& table = *curves[k].table;
            text += ',';
            if (rows[k] < table.rows() && table.time(rows[k]) == time)
                text += fmt::format("{}", static_cast<float>(table.value(curves[k].column, rows[k]++)));
        }
    }
    return QByteArray::fromStdString(text + '\n');
}

}  // namespace spindrift::inline plots
