#pragma once

#include <QLocale>
#include <QTranslator>

#include <deque>

namespace snakelab {

/// The program's own name for each language that it speaks, by code.
inline constexpr std::array<std::pair<const char*, const char*>, 3> languageNames{
    {{"en", "English"}, {"de", "Deutsch"}, {"ja", "日本語"}}};
/// Its value in the settings is one of those codes, or anything else for the system's language.
inline constexpr const char* languageSetting = "view/language";

/// While it exists, the application and Qt speak the language that the settings choose.
class Languages {
public:
    Languages();
    ~Languages();

private:
    class Catalogue : public QTranslator {
    public:
        QString translate(const char* context, const char* source, const char* comment,
                          int count) const override;
    };

    void install(const QString& path);

    std::deque<Catalogue> m_catalogues;
};

/// While one exists, this thread's words are English: no file may depend on the language.
class InEnglish {
public:
    InEnglish();
    ~InEnglish();
    InEnglish(const InEnglish&) = delete;
    InEnglish& operator=(const InEnglish&) = delete;
};

} // namespace snakelab
