#include "ui/render/theme.h"

#include "core/json/json_scanner.h"
#include "core/platform/translation.h"

#include <QFile>

#include <cmath>

namespace snakelab {

namespace {

Theme loadTheme(ThemeName name)
{
    QFile file(":/themes/" + toQString(themeNames(name)) + ".json");
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("the program was built without its themes");
    }
    Theme theme;
    readMessage(file.readAll().toStdString(), [&theme](const Json& json) {
        const auto colour = [&](const char* key) { return QColor(toQString(json[key].view())); };
        theme = {colour("window"),     colour("panel"),    colour("line"),      colour("text"),
                 colour("muted"),      colour("accent"),   colour("cell"),      colour("otherCell"),
                 colour("wall"),       colour("hazard"),   colour("food"),      colour("leaf"),
                 colour("danger"),     colour("warning"),  colour("violation"), colour("snakeTint"),
                 colour("vacantTint"), colour("foodTint"), colour("better")};
        json["snakes"].forEachItem(
            [&](const Json& snake) { theme.snakes << QColor(toQString(snake.view())); });
        theme.isCrisp = theme.hasPixels = json["pixels"].isTrue();
        theme.fontFamily = toQString(json["font"].view());
    });
    return theme;
}

double luminanceOf(const QColor& colour)
{
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
           0.0722 * linear(colour.blueF());
}

} // namespace

QFont Theme::font(int pixelSize, QFont::Weight weight) const
{
    QFont result;
    result.setFamilies({fontFamily, result.family()});
    result.setPixelSize(pixelSize);
    result.setWeight(weight);
    // Coloured fringes would only suit this screen, and would fill a GIF's palette.
    result.setStyleStrategy(QFont::NoSubpixelAntialias);
    return result;
}

const Theme& themeOf(ThemeName name)
{
    static const std::array themes{loadTheme(ThemeName::Dark), loadTheme(ThemeName::Light),
                                   loadTheme(ThemeName::Lcd)};
    return themes[static_cast<std::size_t>(name)];
}

QColor blended(const QColor& from, const QColor& to, double share)
{
    const auto between = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {between(from.red(), to.red()), between(from.green(), to.green()),
            between(from.blue(), to.blue())};
}

QColor translucent(QColor colour, double opacity)
{
    colour.setAlpha(qRound(255 * opacity));
    return colour;
}

double contrastOf(const QColor& a, const QColor& b)
{
    const double ratio = (luminanceOf(a) + 0.05) / (luminanceOf(b) + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace snakelab
