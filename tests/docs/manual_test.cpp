#include <QRegularExpression>

#include "core/runtime/scene_source.h"
#include "core/scene/json/scene_json.h"
#include "tests/docs/pages.h"
#include "tests/docs/scene_forms.h"
#include "tests/support/support.h"

using namespace spindrift;
using namespace spindrift::test;

namespace {

using Embed = std::function<Json(const Json&)>;

/// Gives the reader a key that it cannot know, and compares the keys that it offers instead with the form's.
void compareWithReader(const Form& form, const std::vector<Form>& forms, const Embed& intoScene,
                       const QStringList& owners = {}) {
    if (owners.contains(asText(form.title))) return;  // a cut may hold cuts
    Json least = Json::object();
    QStringList described;
    for (const FormKey& key : form.keys) {
        if (key.isRequired) least[key.name] = key.example;
        described << asText(key.name);
    }
    Json wrong = least;
    wrong["qqqqqqqqqqqqqqqqqqqq"] = 0;
    const QString refusal = asText(failureOf([&] { sceneFromJson(intoScene(wrong)); }));
    QStringList offered = refusal.section("the keys here are ", 1).split(QRegularExpression(", | and "));
    offered.sort();
    described.sort();
    QVERIFY2(offered == described, qPrintable(asText(form.title) + ": " + refusal));

    for (const FormKey& key : form.keys) {
        for (const std::string& title : key.forms) {
            const auto intoOwner = [&](const Json& part) {
                Json whole = least;
                whole[key.name] = key.isList ? Json::array({part}) : part;
                return intoScene(whole);
            };
            compareWithReader(formTitled(forms, title), forms, intoOwner, owners + QStringList{asText(form.title)});
        }
    }
}

bool fitTheSchema(const QStringList& files) {
    QStringList arguments{"-m", "jsonschema", sourcePath("docs/scene.schema.json")};
    for (const QString& file : files) arguments << "-i" << file;
    return QProcess::execute(SPINDRIFT_PYTHON, arguments) == 0;
}

QStringList anchorsIn(const QString& page) {
    QStringList anchors;
    for (const QString line : contentOf(page).split('\n')) {
        if (line.startsWith('#'))
            anchors << line.toLower().remove(QRegularExpression("^#+ |[^\\p{L}\\d -]")).replace(' ', '-');
    }
    return anchors;
}

}  // namespace

class ManualTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theGeneratedFilesAreCurrent() {
        for (const auto& [name, text] : {std::pair("docs/scene-reference.md", referencePage()),
                                         {"docs/scene.schema.json", sceneSchema()},
                                         {"docs/gallery.md", galleryPage()}}) {
            if (qEnvironmentVariableIsSet("SPINDRIFT_UPDATE_DOCS")) writeFile(sourcePath(name), text.c_str());
            QVERIFY2(contentOf(sourcePath(name)).toStdString() == text,
                     qPrintable(name + QString(" is stale; run this test with SPINDRIFT_UPDATE_DOCS=1")));
        }
    }

    void theFormsHaveTheKeysThatTheReaderTakes() {
        const std::vector<Form> forms = sceneForms();
        for (std::size_t engine = 0; engine < 3; ++engine) compareWithReader(forms[engine], forms, std::identity());
    }

    void theSchemaTakesEveryBuiltInSceneAsWrittenAndAsSaved() {
        const QTemporaryDir folder;
        QStringList files;
        for (const BuiltInScene& scene : builtInScenes()) {
            const Json written = parseJson(scene.text);
            for (const Json& json : {written, sceneToJson(sceneFromJson(written))})
                files << writeFile(folder.filePath(QString::number(files.size())), json.dump().c_str());
        }
        QVERIFY(fitTheSchema(files));
        for (const char* wrong : {R"({"format": 1, "solver": {"cfl": 2}})", R"({"format": 1, "cells": 64})",
                                  R"({"format": 1, "engine": "grid", "solids": [{"shape": {"type": "sphere"}}]})"})
            QVERIFY2(!fitTheSchema({writeFile(folder.filePath("wrong"), wrong)}), wrong);
    }

    void everyLinkLeadsSomewhere() {
        QFileInfoList pages = QDir(sourcePath("docs")).entryInfoList({"*.md"});
        pages << QFileInfo(sourcePath("README.md"));
        const QRegularExpression link(R"((?:\]\(|src=\x22)([\w./-]*)(?:#([^)]+))?[)\x22])");
        for (const QFileInfo& page : pages) {
            for (const QRegularExpressionMatch& match : link.globalMatch(QString(contentOf(page.filePath())))) {
                const QString file =
                    match.captured(1).isEmpty() ? page.filePath() : page.dir().filePath(match.captured(1));
                QVERIFY2(QFile::exists(file) && (!match.hasCaptured(2) || anchorsIn(file).contains(match.captured(2))),
                         qPrintable(page.fileName() + ": " + match.captured()));
            }
        }
    }
};

QTEST_GUILESS_MAIN(ManualTest)
#include "manual_test.moc"
