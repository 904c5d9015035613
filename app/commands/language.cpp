#include "app/commands/language.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

// A static library's resources are linked only when they are named, and outside any namespace.
static void linkTranslations() {
    Q_INIT_RESOURCE(translations);
}

namespace droll {

void useLanguage(const QString& code) {
    const QLocale locale(code.isEmpty() ? QLocale::system().uiLanguages().value(0) : code);
    const bool german = locale.language() == QLocale::German;
    // Number boxes, the axes of plots and droll-learn follow the language, whatever the system's is.
    if (german || QLocale().language() == QLocale::German) {
        QLocale::setDefault(QLocale(german ? QLocale::German : QLocale::English));
    }
    if (!german) {
        return;
    }
    linkTranslations();
    for (const QString& path :
         {QString(":/translations/droll_de"), QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_de"}) {
        if (auto* translator = new QTranslator(QCoreApplication::instance()); translator->load(path)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

} // namespace droll
