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

/// The overlays that are sets of cells, in the order of their values.
inline constexpr std::array listedSets{Overlay::SnakeSet, Overlay::VacantSet, Overlay::FoodSet,
                                       Overlay::Hazards,  Overlay::Body,      Overlay::Walls,
                                       Overlay::Locks,    Overlay::Keys,      Overlay::BadApples,
                                       Overlay::Wings,    Overlay::Stones,    Overlay::Resting};

} // namespace snakelab
