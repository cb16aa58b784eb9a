#pragma once

#include "core/review/escape.h"
#include "core/review/mistake.h"
#include "core/review/review_cache.h"

namespace snakelab {

/// Why a snake went out, and how it could have lived.
struct PostMortem {
    std::optional<Mistake> mistake;
    /// Its escape never begins with a move that is proved to lose.
    Analysis analysis;
};

/// How far back from a death its mistake is looked for.
inline constexpr int turnsOfDecline = 200;

/// What works slowly against a snake. Less room means less than two thirds of a rival's.
bool isStarving(const Position& position, const Rules& rules, SnakeId id);
bool isShorterThanARival(const Position& position, SnakeId id);
bool hasLessRoomThanARival(const Position& position, const Rules& rules, SnakeId id);

/// Both return no mistake for a snake that was not eliminated. They fail if they are cancelled, or
/// if a position of the snake's last 60 turns is too broken to search.
Result<std::optional<Mistake>> findMistake(const Replay& replay, SnakeId id,
                                           const Progress& progress = {},
                                           ReviewCache* cache = nullptr);
Result<PostMortem> examineDeath(const Replay& replay, SnakeId id, const Progress& progress = {},
                                ReviewCache* cache = nullptr);

/// Tells the mistake, and on a second line the escape.
Text describe(const Replay& replay, SnakeId id, const PostMortem& postMortem);

} // namespace snakelab
