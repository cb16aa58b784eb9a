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
        /// Nothing is proved, and this is where its chance fell most.
        Outplayed,
        /// It had a move that wins by force, and played another. This never decides a death.
        MissedWin,
    };
    enum class SlowCause { Shorter, LessRoom, Starving };

    /// The turn of the position in which the move was chosen.
    Turn turn = 0;
    Kind kind = Kind::Blunder;
    Direction played{};
    /// A guess has no better move, and a snake can be outplayed while it plays the best one.
    Move better;
    std::optional<int> losesIn;
    /// Where nothing is proved, these are its chance before and after the move, and what was
    /// working against it.
    std::optional<std::pair<double, double>> chances;
    std::optional<SlowCause> slowCause;
    /// For a missed win, the turns that the better move needs.
    std::optional<int> winsIn;
    SnakeId snake{};
    /// It is the one that `findMistake` names.
    bool isDecisive = false;

    bool operator==(const Mistake&) const = default;
};
inline constexpr Names<Mistake::Kind, 5> mistakeKindNames{
    {"blunder", "failed-answer", "guess", "outplayed", "missed-win"}};
inline constexpr Names<Mistake::SlowCause, 3> slowCauseNames{{"shorter", "less-room", "starving"}};

/// Tells the mistake in a few plain sentences.
Text describe(const Replay& replay, const Mistake& mistake);
/// Returns "Blunder", "Lost guess" and so on.
Text describe(Mistake::Kind kind);

} // namespace snakelab
