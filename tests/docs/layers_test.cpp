#include <QDirIterator>
#include <QRegularExpression>

#include "core/runtime/engines.h"
#include "tests/support/support.h"

using namespace spindrift;
using namespace spindrift::test;

namespace {

/// For each source file of the product, what it includes.
using Includes = QMap<QString, QStringList>;

QStringList capturesIn(const QString& text, const QString& pattern) {
    QStringList found;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        found << match.captured(1);
    return found;
}

Includes productIncludes() {
    Includes includes;
    for (const char* top : {"app", "core", "ui"}) {
        for (QDirIterator files(sourcePath(top), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            includes[QDir(sourcePath({})).relativeFilePath(path)] =
                capturesIn(contentOf(path), R"(^#include [<"](.+?)[>"])");
        }
    }
    return includes;
}

/// ui/engines/ENGINE/MODULE is a part of ui/MODULE.
QString moduleOf(const QString& file) {
    if (file.startsWith("ui/engines/")) return "ui/" + file.section('/', 3, 3);
    return file.startsWith("app/") ? "app" : file.section('/', 0, 1);
}

/// The engine whose folder a file lies in, or nothing.
QString engineOf(const QString& file) {
    const QString folder = QRegularExpression("^(?:core/validation|core|ui/engines)/(\\w+)/").match(file).captured(1);
    const auto isIt = [&](const EngineDescriptor* engine) { return engine->name() == folder.toStdString(); };
    return std::ranges::any_of(engines(), isIt) ? folder : QString();
}

}  // namespace

/// Holds the code to what docs/architecture.md says.
class LayersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aModuleUsesOnlyThoseAboveItInTheTable() {
        const QString cells = capturesIn(contentOf(sourcePath("docs/architecture.md")), R"(^\| (`[^|]+) \|)").join(' ');
        const QStringList order = capturesIn(cells, "`(.+?)`");
        for (const QString& file : includes_.keys()) {
            QVERIFY2(order.contains(moduleOf(file)), qPrintable(file));
            for (const QString& header : includes_[file]) {
                QVERIFY2(
                    !header.startsWith("tests/") && order.indexOf(moduleOf(header)) <= order.indexOf(moduleOf(file)),
                    qPrintable(file + " includes " + header));
            }
        }
    }

    void onlyTheListsKnowTheEngines() {
        const QRegularExpression byName("\"(sph|mechanics)\"|engine(->name..)? [!=]= [&\"]");
        for (const QString& file : includes_.keys()) {
            const bool comparesEngines = file.startsWith("core/validation/flumes/");
            if (!engineOf(file).isEmpty() || file.endsWith("/engines.cpp") || comparesEngines) continue;
            for (const QString& header : includes_[file])
                QVERIFY2(engineOf(header).isEmpty(), qPrintable(file + " includes " + header));
            QVERIFY2(!QString(contentOf(sourcePath(file))).contains(byName), qPrintable(file));
        }
    }

    void anEngineKnowsOnlyOneThatItBuildsOn() {
        for (const QString& file : includes_.keys()) {
            const QString own = engineOf(file);
            for (const QString& header : includes_[file]) {
                const QString other = engineOf(header);
                if (own.isEmpty() || other.isEmpty() || own == other || file.startsWith("core/validation")) continue;
                QVERIFY2(own == "mechanics" && other == "grid", qPrintable(file + " includes " + header));
            }
        }
    }

    void eachModuleHasItsNamespace() {
        for (const QString& file : includes_.keys()) {
            const QString name = file.startsWith("ui/engines/") ? engineOf(file) : moduleOf(file).section('/', -1);
            const QRegularExpression opening("\nnamespace spindrift::(inline )?" + name + "[ :]");
            QVERIFY2(QString(contentOf(sourcePath(file))).contains(opening), qPrintable(file));
        }
    }

    void noHeadersIncludeEachOther() {
        Includes left = includes_;
        for (qsizetype before = 0; std::exchange(before, left.size()) != left.size();) {
            for (const QString& file : left.keys()) {
                if (std::ranges::none_of(left[file], [&](const QString& header) { return left.contains(header); }))
                    left.remove(file);
            }
        }
        QCOMPARE(left.keys(), QStringList());
    }

    void aLibraryStaysWhereItBelongs_data() {
        QTest::addColumn<QString>("headers");
        QTest::addColumn<QString>("files");
        QTest::newRow("Qt") << "^Q" << "^(app/(?!python)|ui/(?!(engines/\\w+/)?(render|trace|painting)))";
        QTest::newRow("Qt Charts") << "^(QtCharts|QChart|Q\\w+(Series|Axis)$)" << "^ui/plots/";
        QTest::newRow("Bullet") << R"(^(bt|Bullet|LinearMath)|_bullet\.h$)" << R"(_bullet\.(cpp|h)$)";
        QTest::newRow("Box2D") << "^box2d" << "_box2d\\.cpp$";
        QTest::newRow("OpenCASCADE") << "\\.hxx$" << "_occt\\.cpp$";
        QTest::newRow("Qhull") << "^libqhull" << "_qhull\\.cpp$";
        QTest::newRow("Embree") << "^embree" << "_embree\\.cpp$";
        QTest::newRow("pybind11") << "^pybind11" << "^app/python/";
        QTest::newRow("Eigen") << "^Eigen" << "\\.cpp$";
        QTest::newRow("the platform") << "^(sys/|linux/|EGL/|epoxy/(egl|glx)|(unistd|fcntl|dlfcn|sched|pthread)\\.h)"
                                      << "_(posix|linux|egl)\\.cpp$";
    }

    void aLibraryStaysWhereItBelongs() {
        QFETCH(const QString, headers);
        QFETCH(const QString, files);
        QStringList users = includes_.keys();
        users.removeIf(
            [&](const QString& file) { return includes_[file].filter(QRegularExpression(headers)).empty(); });
        QVERIFY(!users.empty());
        QCOMPARE(users, users.filter(QRegularExpression(files)));
    }

private:
    Includes includes_ = productIncludes();
};

QTEST_GUILESS_MAIN(LayersTest)
#include "layers_test.moc"
