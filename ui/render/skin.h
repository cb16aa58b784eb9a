#pragma once

#include "core/replay/replay.h"
#include "ui/render/theme.h"

#include <QStringList>

namespace snakelab {

/// The pattern on a snake's back, which tells snakes apart without colour.
enum class Pattern { Spine, Dots, Bands, Chevrons, Diamonds, Rails, Rings, Crosses };
inline constexpr int patternCount = 8;

/// How a snake is drawn.
struct Skin {
    QColor body;
    QColor ink;
    Pattern pattern = Pattern::Spine;
    /// The pattern is on every other cell only.
    bool isSparse = false;
    /// Names from `headNames` and `tailNames`.
    QString head;
    QString tail;
    bool isOut = false;

    /// This skin on a snake that has gone out.
    Skin faded(const Theme& theme) const;
};

/// A player's own colour, changed only as far as it takes to stand out from the board, and replaced
/// where an earlier player has it. No two snakes get the same pattern in the same ink.
PerSnake<Skin> skinsFor(const PerSnake<Player>& players, const Theme& theme);

/// The drawings that there are, "default" first.
const QStringList& headNames();
const QStringList& tailNames();

} // namespace snakelab
