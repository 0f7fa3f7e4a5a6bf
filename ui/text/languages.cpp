#include "ui/text/languages.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QRegularExpression>
#include <QTranslator>
#include <mutex>

#include "core/base/language.h"
#include "ui/text/units.h"

namespace spindrift::inline text {
namespace {

constexpr const char* translationFolder = ":/translations";

/// The workers translate their messages too, and in Qt 6.11 a lookup finds nothing while another thread is in one.
class SharedTranslator final : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* text, const char* disambiguation, int count) const override {
        const std::scoped_lock lock(mutex_);
        return QTranslator::translate(context, text, disambiguation, count);
    }

private:
    mutable std::mutex mutex_;
};

}  // namespace

QStringList languageCodes() {
    QStringList codes{"en"};
    for (const QFileInfo& file : QDir(translationFolder).entryInfoList()) codes << file.baseName().section('_', 1);
    return codes;
}

QString nameOfLanguage(const QString& code) {
    //: The name of the language that you translate into, in that language.
    const char* const name = QT_TRANSLATE_NOOP("Languages", "English");
    QTranslator translator;
    return translator.load("spindrift_" + code, translationFolder) ? translator.translate("Languages", name) : name;
}

QString languageFor(const QStringList& preferred) {
    const QStringList codes = languageCodes();
    for (const QString& name : preferred) {
        const QLocale wanted(name);
        for (const QString& code : codes) {
            if (QLocale(code).language() == wanted.language() && QLocale(code).script() == wanted.script()) return code;
        }
    }
    return codes.front();
}

void useLanguage(const QString& code) {
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QString used = languageCodes().contains(code) ? code : languageFor(QLocale::system().uiLanguages());
    const auto install = [&](const QString& catalogue, const QString& folder) {
        auto* translator = new SharedTranslator(application);
        if (translator->load(catalogue + '_' + used, folder)) QCoreApplication::installTranslator(translator);
    };
    install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install("spindrift", translationFolder);
    setTextLookup([](std::string_view english) { return translated(english).toStdString(); });
}

QString languageInUse() {
    //: The code of the language that you translate into, as in the name of its file.
    return QCoreApplication::translate("Languages", "en");
}

QString withoutMnemonic(QString text) {
    static const QRegularExpression mark(R"(\(&\w\)|&(&?))");
    return text.replace(mark, "\\1");
}

}  // namespace spindrift::inline text
