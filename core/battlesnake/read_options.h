#pragma once

#include "core/json/limits.h"
#include "core/rules/rules.h"

#include <optional>

namespace snakelab {

struct BoardSize {
    int width = 0;
    int height = 0;

    bool operator==(const BoardSize&) const = default;
};

/// What the user says about a Battlesnake recording. A `.snake` file says it all itself.
struct ReadOptions {
    bool flipY = false;
    /// The size to use if the file states none.
    std::optional<BoardSize> size;
    /// These two outrank the file.
    std::optional<Mode> mode;
    std::optional<int> hazardDamage;
    Limits limits;
    /// A level gets none of the apples that its seed would add, so that it can be edited.
    bool isAsDrawn = false;
};

} // namespace snakelab
