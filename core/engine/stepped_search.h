#pragma once

#include "core/engine/search.h"

namespace snakelab {

/// The search for games whose twists `SearchBoard` does not know. All its turns are played by
/// `step`.

/// Returns the move that `hungry` plans, unless that is proved to lose and another is not.
SearchResult findBestMoveByStep(const SearchTask& task);

/// Returns the outlook of every living snake from a few short playouts of each move. The figures
/// are rough.
SnakeArray<Outlook> findOutlooksByStep(const SearchTask& task);

} // namespace snakelab
