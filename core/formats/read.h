#pragma once

#include "core/base/result.h"
#include "core/formats/limits.h"
#include "core/replay/replay.h"

namespace snakelab {

struct BoardSize {
    int width = 0;
    int height = 0;

    bool operator==(const BoardSize&) const = default;
};

/// What the user says about a Battlesnake recording. A `.snake` file says it all itself.
struct ReadOptions {
    bool flipY = false;
    /// Used where the file states none.
    std::optional<BoardSize> size;
    /// These two outrank the file.
    std::optional<Mode> mode;
    std::optional<int> hazardDamage;
    Limits limits;
};

struct Games {
    /// At least one, in the order in which they begin in the file.
    std::vector<Replay> all;
    bool isSnakeFile = false;
};

/// Reads a file of any known shape, which is told by its content.
Result<Games> readGames(std::string bytes, const ReadOptions& options = {},
                        const Progress& progress = {});

Problem tooLarge(const Limits& limits);

} // namespace snakelab
