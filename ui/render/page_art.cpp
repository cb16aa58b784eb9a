#include "ui/render/page_art.h"

#include "core/platform/translation.h"

#include <QBuffer>
#include <QFile>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace snakelab {

namespace {

/// Returns the elements inside an SVG file, without those that draw nothing.
QString contentOf(const QByteArray& file)
{
    static const QRegularExpression wrapping(
        R"(<\?xml.*?>|</?svg.*?>|<!--.*?-->|<(title|desc|defs)>.*?</\1>)",
        QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression waste(R"(<g [^>]*>\s*</g>|font-(family|style)="[^"]*")");
    return QString::fromUtf8(file)
        .remove(wrapping)
        .remove(waste)
        .replace("#00ff00", "var(--main)")
        .replace("#007f00", "var(--ink)")
        .simplified();
}

} // namespace

std::string PageArt::drawing(const QString& name)
{
    const std::string id = QString(name).replace('/', '-').toStdString();
    if (QFile file(":/art/" + name + ".svg");
        !m_drawings.contains(id) && file.open(QIODevice::ReadOnly)) {
        m_drawings[id] = R"svg(<g transform="scale(.01) translate(-50 -50)">)svg" +
                         contentOf(file.readAll()) + "</g>";
    }
    return id;
}

std::string PageArt::painting(const std::string& name,
                              const std::function<void(QPainter&, const Theme&)>& paint)
{
    const auto paintedIn = [&paint](ThemeName theme) {
        QBuffer file;
        QSvgGenerator generator;
        generator.setOutputDevice(&file);
        QPainter painter(&generator);
        paint(painter, themeOf(theme));
        painter.end();
        return contentOf(file.data());
    };
    if (!m_drawings.contains(name)) {
        const QString light = paintedIn(ThemeName::Light);
        const QString dark = paintedIn(ThemeName::Dark);
        m_drawings[name] =
            light == dark
                ? light
                : QString(R"(<g class="light">%1</g><g class="dark">%2</g>)").arg(light, dark);
    }
    return name;
}

std::string PageArt::colour(const std::string& name,
                            const std::function<QColor(const Theme&)>& inTheme)
{
    if (!m_colours.contains(name)) {
        m_colours[name] = {inTheme(themeOf(ThemeName::Light)), inTheme(themeOf(ThemeName::Dark))};
    }
    return name;
}

std::string PageArt::definitions() const
{
    QString elements;
    for (const auto& [name, content] : m_drawings) {
        elements += QString("<g id=\"%1\">%2</g>\n").arg(toQString(name), content);
    }
    return elements.toStdString();
}

std::string PageArt::styleSheet() const
{
    QString light;
    QString dark;
    for (const auto& [name, colours] : m_colours) {
        light += QString("--%1:%2;").arg(toQString(name), colours.first.name());
        dark += QString("--%1:%2;").arg(toQString(name), colours.second.name());
    }
    return QString(":root{%1}\n@media (prefers-color-scheme: dark){:root{%2}}\n")
        .arg(light, dark)
        .toStdString();
}

} // namespace snakelab
