#pragma once

#include <QLocale>
#include <QTranslator>

namespace snakelab {

/// While it exists, the application speaks the system's language, as far as it has a translation.
class Languages {
public:
    Languages();

private:
    QTranslator m_english;
    QTranslator m_system;
};

} // namespace snakelab
