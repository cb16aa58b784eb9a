#pragma once

#include "core/base/names.h"

#include <QColor>
#include <QFont>
#include <QList>

namespace snakelab {

enum class ThemeName { Dark, Light, Lcd };
inline constexpr Names<ThemeName, 3> themeNames{{"dark", "light", "lcd"}};

/// The colours of the window and the board. Each theme is a file in `resources/themes`.
struct Theme {
    QColor window, panel, line, text, muted, accent;
    QColor cell, otherCell, wall, hazard, food, leaf;
    QColor danger, warning, violation;
    QColor snakeTint, vacantTint, foodTint;
    /// The colour of a move that is better than the one that was played.
    QColor better;
    /// The colours for snakes that have none of their own, or whose own is taken.
    QList<QColor> snakes;
    /// Blocky pictures in the theme's own colours, with no smoothing and no gliding.
    bool hasPixels = false;
    /// Edges are not smoothed. That is so with `hasPixels`, and in a crisp GIF.
    bool isCrisp = false;
    /// The font to use if it is installed.
    QString fontFamily;

    QFont font(int pixelSize, QFont::Weight weight = QFont::Normal) const;
};

const Theme& themeOf(ThemeName name);

/// `from` moved towards `to` by `share`, from 0 to 1. It is opaque.
QColor blended(const QColor& from, const QColor& to, double share);
QColor translucent(QColor colour, double opacity);
/// The WCAG contrast ratio, from 1 to 21.
double contrastOf(const QColor& a, const QColor& b);

} // namespace snakelab
