#pragma once

#include "core/bots/danger.h"
#include "core/review/mistake.h"
#include "core/review/review_cache.h"

namespace snakelab {

/// Turns the engine's verdicts on a line into mistakes. Nothing else does.
class Classifier {
public:
    /// The line and the cache must outlive it. Once `progress` has stopped it, it finds nothing.
    Classifier(const Line& line, ReviewCache& cache, Progress progress)
        : m_line(line), m_cache(cache), m_progress(std::move(progress))
    {
    }

    /// There is no verdict in a position that is too broken to search.
    std::optional<Verdict> verdictOf(const Position& position, SnakeId id,
                                     Depth depth = Depth::Deep) const;
    /// Returns the mistake that the snake made in a position of the line, if it made one.
    std::optional<Mistake> mistakeIn(const Position& position, SnakeId id) const;

private:
    bool losesGuess(const Position& position, SnakeId id) const;

    const Line& m_line;
    ReviewCache& m_cache;
    Progress m_progress;
};

/// Returns the cost from which a move is a mistake, even where nothing is proved. It is a tenth of
/// the best move's chance of surviving, and at least 5 points.
double leastMistakeIn(const Verdict& verdict);

/// Returns the move that the snake made in this position, if it is known and the game was not yet
/// decided.
Move choiceIn(const Line& line, const Position& position, SnakeId id);

/// Returns the moves that a test or a second try accepts: those that do not lose and are not
/// costly, or else those that a guess is between. Where the game is lost anyway, or
/// there is no verdict, a move only must not crash at once.
Choices acceptableMoves(const Position& position, const Rules& rules, SnakeId id,
                        const std::optional<Verdict>& verdict);

} // namespace snakelab
