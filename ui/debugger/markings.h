#pragma once

#include "ui/debugger/inspection.h"
#include "ui/render/board_painter.h"

namespace snakelab {

/// The cells of one of the sets from `Overlay::SnakeSet` to `Overlay::Body`: in row order, or for a
/// body from head to tail.
std::vector<Cell> cellsOf(Overlay set, const Position& position, SnakeId snake);
QColor tintOf(Overlay set, const Theme& theme);

/// All that the debugger lays over the board: tints, overlays, violations and the selection.
std::vector<Marking> markingsOf(const Inspection& inspection, const Rules& rules,
                                const Theme& theme, const PerSnake<Skin>& skins);

} // namespace snakelab
