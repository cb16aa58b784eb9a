#include "app/languages.h"

#include <QCoreApplication>

namespace snakelab {

Languages::Languages()
{
    // English lies underneath every language, since its plurals are in a catalogue too.
    if (m_english.load(":/translations/snakelab_en.qm")) {
        QCoreApplication::installTranslator(&m_english);
    }
    if (m_system.load(QLocale(), "snakelab", "_", ":/translations")) {
        QCoreApplication::installTranslator(&m_system);
    }
}

} // namespace snakelab
