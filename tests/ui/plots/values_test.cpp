#include "core/base/errors.h"
#include "tests/support/support.h"
#include "ui/plots/curve_files.h"
#include "ui/plots/run_log.h"
#include "ui/text/units.h"
#include "ui/workers/timeline.h"

using namespace spindrift;
using namespace spindrift::test;

class ValuesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anOutlineKeepsTheExtremesOfAnySpan() {
        SampleTable table(1);
        Random random(1);
        std::vector<double> values(100'000);
        for (std::size_t row = 0; row < values.size(); ++row) {
            values[row] = row % 1000 == 7 ? std::nan("") : static_cast<float>(std::tan(random.between(-1.57, 1.57)));
            table.add(static_cast<double>(row), {&values[row], 1});
        }
        for (int trial = 0; trial < 100; ++trial) {
            const std::size_t first = 1 + random.below(50'000);
            const std::size_t end = first + 3 + random.below(trial % 2 == 0 ? 40'000 : 300);
            const QList<QPointF> points = table.outline(0, {static_cast<double>(first), static_cast<double>(end)}, 200);
            QVERIFY(points.size() <= 402 && std::ranges::is_sorted(points, {}, &QPointF::x));
            double low = infinity;
            double high = -infinity;
            for (std::size_t row = first - 1; row <= end; ++row) {
                low = std::fmin(low, values[row]);
                high = std::fmax(high, values[row]);
            }
            QCOMPARE(std::ranges::min(points, {}, &QPointF::y).y(), low);
            QCOMPARE(std::ranges::max(points, {}, &QPointF::y).y(), high);
        }
    }

    void aFullTableKeepsItsNewerHalf() {
        SampleTable table(1, 1024);
        for (int row = 0; row < 1100; ++row) table.add(row, std::array{2.0 * row});
        QCOMPARE(table.time(0), 512);
        QCOMPARE(table.value(0, table.rowNear(700.4).value()), 1400);
        QCOMPARE(table.outline(0, {0, 2000}, 2).back(), QPointF(1099, 2198));
        QVERIFY(!table.rowNear(100));
    }

    void measurementsAreConvertedOrRefused() {
        const QTemporaryDir folder;
        const auto read = [&](const QByteArray& text) {
            const MeasurementFile file(writeFile(folder.filePath("m.csv"), text));
            return file.curve(file.headings().back(), "Pa");
        };
        for (const char* text :
             {"t_s,P1_Pa,P2_x0p5_kPa\n0,1,2\n0.5,1,2.5\n", "Run 4\nTime [ms];p (mbar)\n0;20\n500;25,0\n",
              "time\tp\ns\tbar\n0\t0.02\n0.5\t0.025\n", "t,p (kPa)\ns,-\n0,2\n0.5,2.5\n", "t p\n0 2000\n0.5 2500"}) {
            const PlotCurve curve = read(text);
            VERIFY_NEAR(curve.table->time(1), 0.5, 1e-12);
            VERIFY_NEAR(curve.table->value(0, 1), 2500, 1e-3);
        }
        VERIFY_CONTAINS(failureOf([&] { read("t,p (mm)\n0,1\n"); }), "m.csv: line 1: p has the unit \"mm\"");
        VERIFY_CONTAINS(failureOf([&] { read("t,p\n1,1\n0,1\n"); }), "line 3: the time falls");
        VERIFY_CONTAINS(failureOf([&] { read("t,p (kPa)\ns,Pa\n0,1\n"); }), "line 2: p has the unit");
        VERIFY_CONTAINS(failureOf([&] { read("a,b\n1,1\n"); }), "heading time");
    }

    void anExportedPlotLoadsAsAMeasurement() {
        const auto table = std::make_shared<SampleTable>(1);
        for (const double time : {0.1, 0.2}) table->add(time, std::array{time / 3});
        const QTemporaryDir folder;
        const MeasurementFile file(
            writeFile(folder.filePath("p.csv"), csvOf({"id", "Torque", "N m", {{"left, low", table}}})));
        QCOMPARE(file.curve(file.headings().front(), "N m").table->value(0, 1), table->value(0, 1));
    }

    void runsAreNamedByWhatDiffers() {
        const auto namesOf = [](const std::vector<const char*>& changes) {
            std::vector<RunSetup> runs;
            runs.reserve(changes.size());
            for (const char* change : changes)
                runs.push_back({loadScene("dam", std::array{parseOverride(change)}), false, int(runs.size()) + 1});
            QStringList names;
            for (const RunName& name : namesOfRuns(runs)) names << name.shown;
            return names.join('|');
        };
        QLocale::setDefault(QLocale::English);
        QCOMPARE(namesOf({"name=a", "solver.method=iisph"}), "isph|iisph");
        QCOMPARE(namesOf({"particles=8000", "particles=32000"}), "8k|32k");
        QCOMPARE(namesOf({"name=a", "particles=32000", "solver.method=iisph"}), "isph, 8k|isph, 32k|iisph, 8k");
        QCOMPARE(namesOf({"name=a", "fluids.water.material=honey"}), "water|honey");
        QCOMPARE(namesOf({"name=a", "gravity.y=-1.6"}), "Gravity 0 -9.81 0 m/s²|Gravity 0 -1.6 0 m/s²");
        QCOMPARE(namesOf({"name=a", "view.look=clear"}), "run 1|run 2");
    }

    void everyKeptRunIsInTheTableAndLoadsAgain() {
        RunLog log;
        for (int run = 1; run <= 7; ++run) {
            log.restart(loadScene("dam", std::array{parseOverride("particles=" + std::to_string(1000 * run))}));
            log.add({{.time = 1.0 / run, .dt = 0.001 * run}, {.time = 2, .dt = 0.001 * run}}, 0);
        }
        const QByteArray table = csvOf(log.convergencePlots().back());
        QCOMPARE(table.split('\n').front(),
                 "time (s),step: 7k (ms),step: 6k (ms),step: 5k (ms),step: 4k (ms),step: 3k (ms)");
        QVERIFY(table.contains("\n0.2,,,5,,\n") && table.endsWith("\n2,7,6,5,4,3\n"));
        const QTemporaryDir folder;
        const MeasurementFile file(writeFile(folder.filePath("p.csv"), table));
        const TablePointer loaded = file.curve(file.headings().at(3), "ms").table;
        QCOMPARE(loaded->rows(), 2);
        QCOMPARE(loaded->time(0), 0.25);
        QCOMPARE(loaded->value(0, 1), 4);
        log.forgetEarlierRuns();
        QCOMPARE(csvOf(log.convergencePlots().back()).split('\n').front(), "time (s),step (ms)");
    }

    void theTimelineKeepsTheNewestFramesWithinItsBudget() {
        Timeline timeline;
        timeline.setBudget(100'000);
        for (int i = 0; i < 50; ++i)
            timeline.add(std::make_shared<Frame>(
                Frame{.time = 0.1 * i, .particleSets = {{fluidSet, {.positions = std::vector<Vec3>(1000)}}}}));
        QVERIFY(timeline.bytes() <= 100'000 && timeline.first() >= 46 && timeline.first() <= 47);
        QCOMPARE(timeline.last(), 49);
        QCOMPARE(timeline.nearest(4.82), 48);
        QCOMPARE(timeline.nearest(0), timeline.first());
    }

    void numbersAreTypedInTheUsersLocale() {
        const QLocale german(QLocale::German);
        QCOMPARE(formatNumber(german, 1234.5), "1234,5");
        QCOMPARE(parseNumber(german, "0,001"), 0.001);
        QCOMPARE(parseNumber(german, "0.001"), 0.001);
        const QLocale english(QLocale::English);
        QCOMPARE(parseNumber(english, "64,000"), 64000.0);
        for (const char* text : {"0,001", "inf", "fast"}) QVERIFY2(!parseNumber(english, text), text);
    }
};

QTEST_GUILESS_MAIN(ValuesTest)
#include "values_test.moc"
