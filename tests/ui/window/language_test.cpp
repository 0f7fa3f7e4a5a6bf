#include <QAbstractButton>
#include <QAbstractItemView>
#include <QComboBox>
#include <QLabel>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QRegularExpression>

#include "core/base/language.h"
#include "core/runtime/scene_source.h"
#include "tests/support/workbench.h"
#include "ui/plots/curve_files.h"
#include "ui/text/languages.h"
#include "ui/text/units.h"

using namespace spindrift;
using namespace spindrift::test;

namespace {

void gatherItems(const QAbstractItemModel& model, const QModelIndex& parent, QStringList& texts) {
    for (int column = 0; column < model.columnCount(parent); ++column) {
        texts << model.headerData(column, Qt::Horizontal).toString();
        for (int row = 0; row < model.rowCount(parent); ++row) {
            const QModelIndex item = model.index(row, column, parent);
            for (const int role : {Qt::DisplayRole, Qt::ToolTipRole, Qt::AccessibleDescriptionRole})
                texts << item.data(role).toString();
            if (model.hasChildren(item)) gatherItems(model, item, texts);
        }
    }
}

/// All that the window and its dialogs show or would show, but for what is typed into fields.
QStringList textsIn(MainWindow& window) {
    QStringList texts{window.windowTitle()};
    for (const QAction* action : window.findChildren<QAction*>()) {
        if (!action->objectName().startsWith("language."))
            texts << action->text() << action->toolTip() << action->statusTip();
    }
    for (const QObject* widget : window.findChildren<QWidget*>()) {
        for (const char* name :
             {"windowTitle", "toolTip", "accessibleName", "accessibleDescription", "placeholderText"})
            texts << widget->property(name).toString();
        if (const auto* label = qobject_cast<const QLabel*>(widget)) texts << label->text();
        if (const auto* button = qobject_cast<const QAbstractButton*>(widget)) texts << button->text();
        if (const auto* box = qobject_cast<const QComboBox*>(widget)) {
            for (int row = 0; row < box->count(); ++row) texts << box->itemText(row);
        }
        if (widget->inherits("QTreeWidget") || widget->inherits("QListWidget"))
            gatherItems(*qobject_cast<const QAbstractItemView*>(widget)->model(), {}, texts);
    }
    for (const auto& plots : {window.log().convergencePlots(), window.log().energyPlots(), window.log().probePlots()}) {
        for (const Plot& plot : plots) {
            texts << plot.title;
            for (const PlotCurve& curve : plot.curves) texts << curve.name;
        }
    }
    return texts;
}

/// The texts of a Chinese window that have a Latin word, other than names, keys and the like.
QSet<QString> englishIn(MainWindow& window) {
    static const QRegularExpression names(
        R"(\b(Spindrift|NACA|Language|Ctrl|Shift|Alt|Esc|Del|Home|Space|ParaView|Blender|Kleefsman|Müller|i?isph|dfsph|)"
        R"(wcsph|muller|viridis|inferno|cividis|time|json|hdr|Radiance|ProRes|WebM)\b)");
    static const QRegularExpression word("[A-Za-z][a-z]{2}");
    Scene scene = window.document().scene();
    QStringList objects;
    for (const auto& kind : window.document().toolkit().kinds) {
        for (std::size_t i = 0; i < kind->count(scene); ++i) {
            if (const std::string* name = kind->nameOf(scene, i)) objects << toQString(*name);
        }
    }
    std::ranges::sort(objects, std::greater(), &QString::size);
    QSet<QString> found;
    for (const QString& text : textsIn(window)) {
        QString rest = QString(text).remove(names);
        for (const QString& name : objects) rest.remove(name);
        if (rest.contains(word)) found << text;
    }
    return found;
}

QStringList clashesIn(const QWidget& menu) {
    QStringList clashes;
    QSet<QKeySequence> taken;
    for (const QAction* action : menu.actions()) {
        const QKeySequence key = QKeySequence::mnemonic(action->text());
        if (!action->isVisible()) continue;
        if (!key.isEmpty() && taken.contains(key)) clashes << action->text();
        taken << key;
        if (action->menu() != nullptr) clashes << clashesIn(*action->menu());
    }
    return clashes;
}

}  // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { useLanguage("en"); }

    void theSystemsLanguagesAreTriedInOrder() {
        QCOMPARE(languageCodes(), QStringList({"en", "es", "zh_CN"}));
        QCOMPARE(nameOfLanguage("zh_CN"), "简体中文");
        QCOMPARE(languageFor({"es-MX"}), "es");
        QCOMPARE(languageFor({"en-GB", "es-ES"}), "en");
        QCOMPARE(languageFor({"de-DE", "zh-Hans-SG"}), "zh_CN");
        QCOMPARE(languageFor({"zh-TW", "C"}), "en");
    }

    void theCoreSpeaksTheLanguage() {
        useLanguage("es");
        VERIFY_CONTAINS(failureOf([] { parseScene(R"({"format": 1, "solver": {"cfl": 3}})", "a.json"); }),
                        "a.json: solver.cfl es 3; debe ser un número de 0.01 a 1");
        useLanguage("zh_CN");
        QCOMPARE(message("FFmpeg stopped with status {} while writing {}", 1, "a"), "FFmpeg 在写入 a 时以状态 1 退出");
    }

    void aBrokenTranslationGivesWayToEnglish() {
        setTextLookup([](std::string_view) { return std::string("{} {} {:d}"); });
        QCOMPARE(message("is {} m", 2), "is 2 m");
    }

    void nothingStaysEnglish_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"playground", "dam-2d", "vortex-street", "bead", "flag"}) QTest::newRow(name) << name;
    }

    void nothingStaysEnglish() {
        QFETCH(const QString, name);
        useLanguage("zh_CN");
        Workbench bench;
        Document& document = bench.document();
        document.open(name);
        bench.settle();
        bench.playUntil(0.02);
        QSet<QString> english;
        const auto look = [&] {
            QApplication::processEvents();
            english += englishIn(bench.window());
        };
        for (const char* command : {"gallery", "exportVideo", "shortcuts", "about"}) {
            bench.command(command);
            QVERIFY(until([] { return QApplication::activeModalWidget() != nullptr; }));
            look();
            QApplication::activeModalWidget()->close();
        }
        for (const char* owner : {"", "solver"}) {
            document.select(owner);
            look();
        }
        for (const auto& kind : document.toolkit().kinds) {
            for (const Recipe& recipe : kind->recipes())
                document.add(*kind, [&](Scene& scene) { recipe.add(scene, roomOf(bench.run())); });
            for (std::size_t i = 0; i < kind->count(document.scene()); ++i) {
                document.select(ObjectRef{kind.get(), i}.key());
                look();
            }
        }
        QVERIFY(until([&] { return !bench.run().isReviewing(); }));
        look();
        QVERIFY2(english.empty(), qPrintable(english.values().join('\n')));
    }

    void mnemonicsDoNotClash() {
        QStringList clashes;
        for (const QString& code : languageCodes()) {
            useLanguage(code);
            Workbench bench;
            for (const char* name : {"playground", "smoke", "dam-2d", "bead", "flag", "sinking-ship"}) {
                bench.document().open(name);
                clashes << clashesIn(*bench.window().menuBar());
            }
            for (const QMenu* menu : bench.window().findChildren<QMenu*>()) clashes << clashesIn(*menu);
        }
        clashes.removeDuplicates();
        QCOMPARE(clashes.join(", "), "");
    }

    void onlyABuiltInDescriptionIsTranslated() {
        useLanguage("es");
        Workbench bench(loadScene("dam"));
        const auto shown = [&] { return bench.find<QPlainTextEdit>("description")->toPlainText(); };
        VERIFY_CONTAINS(shown(), "agua");
        VERIFY_CONTAINS(bench.scene().description, "water");
        bench.document().edit("describe", [](Scene& scene) { scene.description = "Density"; });
        QCOMPARE(shown(), "Density");
    }

    void exportedPlotsKeepEnglishHeadings() {
        useLanguage("es");
        RunLog log;
        log.restart(closedDam(0.1));
        const Plot plot = log.energyPlots().front();
        QCOMPARE(plot.curves.front().name, "cinética");
        QCOMPARE(csvOf(plot), "time (s),kinetic (J),potential (J),total (J)\n");
    }

    void reopeningKeepsUnsavedChanges() {
        const QTemporaryDir folder;
        auto window =
            std::make_unique<MainWindow>(closedDam(0.1), QString(), WindowOptions{.settingsFolder = folder.path()});
        window->show();
        window->document().edit("rename", [](Scene& scene) { scene.name = "mine"; });
        window->findChild<QAction*>("language.es")->trigger();
        window->findChild<QAbstractButton*>("reopenNow")->click();
        QVERIFY(until([&] { return window->wantsReopening() && !window->isVisible(); }));

        window = MainWindow::reopened(std::move(window));
        QCOMPARE(window->menuBar()->actions().front()->text(), "&Archivo");
        QVERIFY(window->findChild<QAction*>("language.es")->isChecked());
        QVERIFY(window->document().isModified() && window->document().scene().name == "mine");
        QVERIFY(until([&] { return !QDir(folder.filePath("recovery")).entryList({"*.json"}).empty(); }));
    }
};

int main(int argc, char** argv) {
    return runWindowTest<LanguageTest>(argc, argv);
}

#include "language_test.moc"
