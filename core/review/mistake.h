#pragma once

#include "core/replay/replay.h"

namespace snakelab {

/// A move that cost a snake the game, or could have.
struct Mistake {
    enum class Kind {
        /// It played a move that loses, and had one that does not.
        Blunder,
        /// The move was made for it, because it gave no usable answer.
        FailedAnswer,
        /// Every move lost, but to different replies.
        Guess,
        /// No move cost much, and something wore the snake down. It blames no move.
        Outplayed,
        /// It had a move that wins by force, and played another. This never decides a death.
        MissedWin,
        /// Nothing is proved, but the move cost much.
        Costly,
    };
    enum class SlowCause { Shorter, LessRoom, Starving, Hazards, Behind };

    /// The turn of the position in which the move was chosen, or from which the snake was
    /// outplayed.
    Turn turn = 0;
    Kind kind = Kind::Blunder;
    Direction played{};
    /// A guess has no better move, and neither has a snake that was outplayed.
    Move better;
    std::optional<int> losesIn;
    /// See `Verdict::costOf`.
    double cost = 0;
    /// The figure that the cost comes from, for the better move, and whether that is the chance of
    /// winning and not of surviving.
    double betterFigure = 0;
    bool costsWinning = false;
    std::optional<SlowCause> slowCause;
    /// For a missed win, the turns that the better move needs.
    std::optional<int> winsIn;
    SnakeId snake{};
    /// It is the one that `findMistake` names.
    bool isDecisive = false;

    bool operator==(const Mistake&) const = default;
};
inline constexpr Names<Mistake::Kind, 6> mistakeKindNames{
    {"blunder", "failed-answer", "guess", "outplayed", "missed-win", "mistake"}};
inline constexpr Names<Mistake::SlowCause, 5> slowCauseNames{
    {"shorter", "less-room", "starving", "hazards", "behind"}};

/// Tells the mistake in a few plain sentences.
Text describe(const Replay& replay, const Mistake& mistake);
/// Returns "Blunder", "Lost guess" and so on.
Text describe(Mistake::Kind kind);

} // namespace snakelab
