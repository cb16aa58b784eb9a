#pragma once

#include "core/storage/game_in_page.h"
#include "ui/render/gif_plan.h"

namespace snakelab {

inline constexpr int maxPageTurns = 5000;

/// Returns the turns from `first` to `last` of the options, or why a page cannot show them.
Result<TurnRange> pageTurnsOf(const Replay& replay, const GifOptions& options);

/// Writes one file that shows the game in a browser, and that Snakelab opens as the game again. Of
/// the options it takes the turns, the review, the layers and the coordinates.
[[nodiscard]] std::optional<Problem> savePage(const Replay& replay, const GifOptions& options,
                                              const FilePath& path, const Progress& progress = {});

} // namespace snakelab
