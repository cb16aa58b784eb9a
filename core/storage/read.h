#pragma once

#include "core/base/result.h"
#include "core/battlesnake/read_options.h"
#include "core/replay/replay.h"

namespace snakelab {

struct Games {
    /// At least one, in the order in which they begin in the file.
    std::vector<Replay> all;
    bool isSnakeFile = false;

    /// Returns whether saving the one game as `.snake` keeps all that the file holds.
    bool isOneSnakeGame() const { return isSnakeFile && all.size() == 1; }
};

/// Reads a file of any known shape, which is told by its content.
Result<Games> readGames(std::string bytes, const ReadOptions& options = {},
                        const Progress& progress = {});

} // namespace snakelab
