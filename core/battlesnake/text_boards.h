#pragma once

#include "core/battlesnake/recordings.h"

namespace snakelab {

/// Finds the boards that are drawn in a text, and adds them to `recordings`. It knows two kinds:
/// ours, with numbered axes, a letter for each head and a legend; and the kind that bots' tests
/// use, with a digit for each head and `o` for food. In both, a body is arrows that lead to its
/// head. It throws a `ReadError` for a board that is drawn wrongly.
void readTextBoards(std::string_view text, const Limits& limits, Recordings& recordings);

/// Reads a text that is nothing but the rows of one of our boards, without axes or legend. It must
/// begin with a row.
ParsedFrame readBareBoard(std::string_view text, std::size_t firstLine, const Limits& limits);

Text capitalVCause();

} // namespace snakelab
