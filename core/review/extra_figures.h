#pragma once

#include "core/base/result.h"
#include "core/replay/figures.h"
#include "core/replay/line.h"

namespace snakelab {

/// Returns the cells that each snake gets to before any other, under the name "territory".
Result<Figures> territoryIn(const Line& line, const Progress& progress = {});

/// Returns the numbers that snakes sent with their moves, under names such as "reply_score". They
/// stand in the row that the move led to, as its latency does. Only the first 16 names are kept.
std::vector<Figures> replyNumbersIn(const Line& line);
/// Adds those from `firstRow` on in the way that charts show them: on the turn that was answered,
/// and without the coordinates of cells, which are drawn on the board.
void addChartedNumbers(std::vector<Figures>& known, const Line& line, int firstRow);
inline constexpr std::string_view replyPrefix = "reply_";

/// Returns the territory and then the replies' numbers. It fails only when it is cancelled.
Result<std::vector<Figures>> extraFiguresIn(const Line& line, const Progress& progress = {});

} // namespace snakelab
