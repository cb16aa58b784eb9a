#pragma once

#include "core/review/escape.h"
#include "core/review/mistake.h"
#include "core/review/review_cache.h"

namespace snakelab {

/// Why a snake lost, and how it could have lived.
struct PostMortem {
    std::optional<Mistake> mistake;
    /// Its escape never begins with a move that is proved to lose.
    Analysis analysis;
};

/// Returns the turn on which each snake lost: by going out, or because a rival reached the goal.
std::vector<Event> lossesIn(const Line& line);
std::optional<Event> lossOf(const Line& line, SnakeId id);
/// Returns how many turns before a loss an unproved move can be to blame for it.
int turnsToBlame(const Line& line, SnakeId id);

/// Both return no mistake for a snake that has not lost. They fail if they are cancelled, or
/// if a position of the snake's last 60 turns is too broken to search.
Result<std::optional<Mistake>> findMistake(const Replay& replay, SnakeId id,
                                           const Progress& progress = {},
                                           ReviewCache* cache = nullptr);
Result<PostMortem> examineDeath(const Replay& replay, SnakeId id, const Progress& progress = {},
                                ReviewCache* cache = nullptr);

/// Tells the mistake, and on a second line the escape.
Text describe(const Replay& replay, SnakeId id, const PostMortem& postMortem);

} // namespace snakelab
