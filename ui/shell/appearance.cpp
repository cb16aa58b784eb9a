#include "ui/shell/appearance.h"

#include "ui/widgets/parts.h"

#include <QApplication>
#include <QFile>
#include <QToolTip>

namespace snakelab {

Appearance::Appearance(QWidget* window, Preferences& preferences)
    : QObject(window), m_preferences(preferences)
{
    QApplication::setStyle("Fusion");
    QApplication::setWindowIcon(themedIcon("snakelab"));
    followSystem();
    connect(&preferences, &Preferences::themeChanged, this, &Appearance::apply);
    window->installEventFilter(this);
}

bool Appearance::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::ThemeChange) {
        QMetaObject::invokeMethod(this, &Appearance::followSystem, Qt::QueuedConnection);
    }
    return false;
}

void Appearance::followSystem()
{
    // Qt 6.4 tells the system's scheme only through its palette, which ours hides.
    QPalette unset;
    unset.setResolveMask(0);
    QApplication::setPalette(unset);
    m_preferences.setSystemIsDark(QApplication::palette().color(QPalette::Window).lightness() <
                                  128);
    apply();
}

void Appearance::apply()
{
    const Theme& theme = m_preferences.theme();
    const QColor hover = blended(theme.panel, theme.text, 0.08);
    const QColor faint = blended(theme.panel, theme.muted, 0.55);
    QPalette palette(hover, theme.panel);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, faint);
    }
    palette.setColor(QPalette::Base, theme.window);
    palette.setColor(QPalette::ToolTipBase, theme.panel);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.panel);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);

    QFont font = QApplication::font();
    font.setFamilies({theme.fontFamily, font.family()});
    font.setPointSizeF(std::max(font.pointSizeF(), 9.5));
    QApplication::setFont(font);

    QFile file(":/themes/window.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"@window", theme.window},
        {"@panel", theme.panel},
        {"@line", theme.line},
        {"@text", theme.text},
        {"@muted", theme.muted},
        {"@accent", theme.accent},
        {"@hover", hover},
        {"@faint", faint},
        {"@chosen", blended(theme.panel, theme.accent, 0.25)},
        {"@danger", theme.danger},
        {"@gold", theme.warning},
        {"@violation", theme.violation},
        {"@errorGround", blended(theme.panel, theme.danger, 0.2)},
        {"@warningGround", blended(theme.panel, theme.warning, 0.2)}};
    for (const auto& [name, colour] : colours) {
        sheet.replace(name, colour.name());
    }
    qApp->setStyleSheet(sheet);
    // A new style sheet brings back the system's own fonts for menus and lists.
    QApplication::setFont(font);
}

} // namespace snakelab
