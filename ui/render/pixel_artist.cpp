#include "ui/render/artist.h"

#include <QPainter>

namespace snakelab {

namespace {

/// A cell of the phone's screen has six dots a side. '#' is lit, 'o' is cleared.
constexpr int dots = 6;

void paintDots(QPainter& painter, std::string_view bitmap, const QColor& lit, const QColor& cleared)
{

    int index = 0;
    for (const char dot : bitmap) {
        if (dot == ' ') {
            continue;
        }
        const int column = index % dots;
        const int row = index++ / dots;
        if (dot != '.') {
            painter.fillRect(QRectF(column / 6.0 - 0.5, row / 6.0 - 0.5, 1.0 / dots, 1.0 / dots),
                             dot == '#' ? lit : cleared);
        }
    }
}

class PixelArtist final : public Artist {
public:
    explicit PixelArtist(const Theme& theme) : m_theme(theme) {}

    void paintBody(QPainter& painter, const Skin& skin, Bend bend, bool hasPattern, double /*from*/,
                   double /*to*/) const override
    {
        constexpr std::array<std::string_view, patternCount> patterns{
            "...... ...... ...o.. ..o... ...... ......",
            "...... ...... ..oo.. ..oo.. ...... ......",
            "...... ...o.. ...o.. ...o.. ...o.. ......",
            "...... ..o... ...o.. ...o.. ..o... ......",
            "...... .o..o. ...... ...... .o..o. ......",
            "...... ...... .oooo. ...... ...... ......",
            "...... ...... .o..o. .o..o. ...... ......",
            "...... .o.... ..o... ...o.. ....o. ......"};
        paintDots(painter, "...... .####. .####. .####. .####. ......", skin.body, skin.ink);
        for (const auto side :
             {bend.in ? std::optional(opposite(*bend.in)) : std::nullopt, bend.out}) {
            if (side) {
                painter.save();
                turnTowards(painter, vectorOf(*side));
                paintDots(painter, "...... .....# .....# .....# .....# ......", skin.body,
                          skin.ink);
                painter.restore();
            }
        }
        if (hasPattern && bend.isThrough()) {
            painter.save();
            turnTowards(painter, vectorOf(*bend.out));
            paintDots(painter, patterns[static_cast<std::size_t>(skin.pattern)], skin.body,
                      skin.ink);
            painter.restore();
        }
    }

    void paintHead(QPainter& painter, const Skin& skin, bool /*isJoined*/) const override
    {
        paintDots(painter,
                  skin.isOut ? ".####. #oo### ###### ###### #oo### .####."
                             : ".###.. ##o##. ###### ###### ##o##. .###..",
                  skin.body, skin.ink);
    }

    void paintTail(QPainter& painter, const Skin& skin) const override
    {
        paintDots(painter, "...... ##.... #####. #####. ##.... ......", skin.body, skin.ink);
    }

    void paintFood(QPainter& painter) const override
    {
        paintDots(painter, "..##.. ..##.. ##..## ##..## ..##.. ..##..", m_theme.food, m_theme.cell);
    }

    void paintItem(QPainter& painter, const ItemType& type, const QColor& /*colour*/) const override
    {
        paintDots(painter, type.dots, type.isBuilt() ? m_theme.wall : m_theme.food, m_theme.cell);
    }

    void paintMouth(QPainter& painter, const Skin& skin, double /*openness*/) const override
    {
        paintDots(painter, "....## ....## ...ooo ...ooo ....## ....##", skin.body, m_theme.cell);
    }

    void paintBulge(QPainter& painter, const Skin& skin, double /*size*/) const override
    {
        paintDots(painter, "..##.. ...... #....# #....# ...... ..##..", skin.body, skin.ink);
    }

    void paintCrash(QPainter& painter) const override
    {
        paintDots(painter, "#oooo# o#oo#o oo##oo oo##oo o#oo#o #oooo#", m_theme.danger,
                  m_theme.cell);
    }

private:
    const Theme& m_theme;
};

} // namespace

std::unique_ptr<Artist> makePixelArtist(const Theme& theme)
{
    return std::make_unique<PixelArtist>(theme);
}

} // namespace snakelab
