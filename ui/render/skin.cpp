#include "ui/render/skin.h"

#include "core/platform/translation.h"
#include "core/replay/colours.h"

#include <QDir>

namespace snakelab {

namespace {

QStringList drawingsIn(const QString& folder)
{
    QStringList names =
        QDir(folder).entryList(QDir::Files, QDir::Name).replaceInStrings(".svg", "");
    names.move(names.indexOf("default"), 0);
    return names;
}

QString knownOrDefault(const std::string& name, const QStringList& known)
{
    return known.contains(toQString(name)) ? toQString(name) : known.front();
}

bool looksLike(const QColor& a, const QColor& b)
{
    return lookAlike({a.red(), a.green(), a.blue()}, {b.red(), b.green(), b.blue()});
}

QColor ownColour(const Player& player, const Theme& theme)
{
    QColor colour =
        channelsOf(player.colour) && !theme.hasPixels ? QColor(toQString(player.colour)) : QColor();
    const QColor away = theme.cell.lightness() < 128 ? Qt::white : Qt::black;
    while (colour.isValid() && contrastOf(colour, theme.cell) < (away == Qt::white ? 3.0 : 1.5)) {
        colour = blended(colour, away, 0.06);
    }
    return colour;
}

} // namespace

Skin Skin::faded(const Theme& theme) const
{
    Skin skin = *this;
    skin.body = blended(body, theme.cell, 0.4);
    skin.ink = blended(ink, theme.cell, 0.4);
    skin.isOut = true;
    return skin;
}

PerSnake<Skin> skinsFor(const PerSnake<Player>& players, const Theme& theme)
{
    PerSnake<Skin> skins(players.size());
    const auto isFree = [&](const QColor& colour) {
        return std::ranges::none_of(skins, [&](const Skin& skin) {
            return skin.body.isValid() && looksLike(skin.body, colour);
        });
    };
    for (const SnakeId id : players.ids()) {
        if (const QColor colour = ownColour(players[id], theme);
            colour.isValid() && isFree(colour)) {
            skins[id].body = colour;
        }
    }
    for (const SnakeId id : players.ids()) {
        Skin& skin = skins[id];
        const int index = indexOf(id);
        if (!skin.body.isValid()) {
            const auto spare = std::ranges::find_if(theme.snakes, isFree);
            skin.body =
                spare != theme.snakes.end() ? *spare : theme.snakes[index % theme.snakes.size()];
        }
        const bool hasLightInk = index / patternCount % 2 == 1;
        skin.ink = theme.hasPixels ? theme.cell
                                   : blended(skin.body, hasLightInk ? Qt::white : Qt::black,
                                             hasLightInk || skin.body.lightness() < 80 ? 0.6 : 0.3);
        skin.pattern = static_cast<Pattern>(index % patternCount);
        skin.isSparse = index >= 2 * patternCount;
        skin.head = knownOrDefault(players[id].head, headNames());
        skin.tail = knownOrDefault(players[id].tail, tailNames());
    }
    return skins;
}

const QStringList& headNames()
{
    static const QStringList names = drawingsIn(":/art/heads");
    return names;
}

const QStringList& tailNames()
{
    static const QStringList names = drawingsIn(":/art/tails");
    return names;
}

} // namespace snakelab
