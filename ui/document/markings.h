#pragma once

#include "core/net/ask.h"
#include "ui/document/inspection.h"
#include "ui/render/board_painter.h"

namespace snakelab {

/// The cells of one of the sets from `Overlay::SnakeSet` to `Overlay::Body`: in row order, or for a
/// body from head to tail.
std::vector<Cell> cellsOf(Overlay set, const Position& position, SnakeId snake);
QColor tintOf(Overlay set, const Theme& theme);

/// All that the debugger lays over the board: tints, overlays, violations and the selection.
std::vector<Marking> markingsOf(const Inspection& inspection, const Rules& rules,
                                const Theme& theme, const PerSnake<Skin>& skins);

/// Shows a player in a room which snake is theirs.
std::vector<Marking> markingsOfOwn(const Snake& snake, Grid grid, const QString& label,
                                   const Theme& theme);

/// Arrows from a snake's head: the recorded move, and the one that it gave when it was asked again.
std::vector<Marking> markingsOf(const SecondOpinion& opinion, Cell head, const Theme& theme);

} // namespace snakelab
