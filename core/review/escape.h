#pragma once

#include "core/replay/replay.h"

namespace snakelab {

struct EscapeOptions {
    /// An escape lives this many turns past the death, or wins.
    int margin = 20;
    /// How many turns back it looks.
    int reach = 60;
    /// Turns that may be tried, from one starting turn and in all.
    int budgetEach = 12'000;
    int budget = 150'000;
    /// If it is set, an escape may begin only with a move that it accepts.
    std::function<bool(const Position&, Direction)> mayBeginWith;
};

struct Escape {
    /// The last turn that it shares with the game.
    Turn turn = 0;
    std::vector<TurnRecord> turns;
    /// Whether it ends with the snake as the winner.
    bool wins = false;

    Turn survivesTo() const { return turn + static_cast<Turn>(turns.size()); }
};

struct Analysis {
    /// It is not set for a snake that was not eliminated.
    std::optional<Turn> eliminatedTurn;
    std::optional<Escape> escape;
    /// Whether every turn that was looked at, after the escape's, was searched to the end.
    bool isExhaustive = true;
    int turnsSearched = 0;
};

/// Searches back for the latest turn from which other moves of its own would have saved a snake.
/// Rivals play their recorded moves while those last and are safe, and `careful` after that. It
/// fails only when it is cancelled.
Result<Analysis> findEscape(const Replay& replay, SnakeId id, const EscapeOptions& options = {},
                            const Progress& progress = {});

/// Bookmarks the turn, and shows the escape as a new variation.
void addEscape(Replay& replay, const Escape& escape, const std::string& name);

/// Tells the finding.
Text describe(const Replay& replay, SnakeId id, const Analysis& analysis);

} // namespace snakelab
