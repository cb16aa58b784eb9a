#include "core/platform/languages.h"

#include "core/platform/settings.h"

#include <QCoreApplication>
#include <QLibraryInfo>

namespace snakelab {

namespace {

thread_local int englishScopes = 0;

QString chosenLanguage()
{
    for (const QString& wish : QStringList(Settings().value(languageSetting).toString()) +
                                   QLocale::system().uiLanguages()) {
        for (const auto& [code, name] : languageNames) {
            if (wish.section('-', 0, 0) == QLatin1String(code)) {
                return code;
            }
        }
    }
    return "en";
}

} // namespace

QString Languages::Catalogue::translate(const char* context, const char* source,
                                        const char* comment, int count) const
{
    return englishScopes > 0 && !language().startsWith("en")
               ? QString()
               : QTranslator::translate(context, source, comment, count);
}

Languages::Languages()
{
    // English lies underneath every language, since its plurals are in a catalogue too.
    install(":/translations/snakelab_en.qm");
    const QString code = chosenLanguage();
    if (code != u"en") {
        install(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code + ".qm");
        install(":/translations/snakelab_" + code + ".qm");
    }
    // Dates follow the words, unless the system has its own ways for that language.
    if (const QLocale locale(code);
        code != u"en" && locale.language() != QLocale::system().language()) {
        QLocale::setDefault(locale);
    }
}

Languages::~Languages()
{
    QLocale::setDefault(QLocale::system());
}

void Languages::install(const QString& path)
{
    if (Catalogue& catalogue = m_catalogues.emplace_back(); catalogue.load(path)) {
        QCoreApplication::installTranslator(&catalogue);
    }
}

InEnglish::InEnglish()
{
    ++englishScopes;
}

InEnglish::~InEnglish()
{
    --englishScopes;
}

} // namespace snakelab
