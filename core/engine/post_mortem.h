#pragma once

#include "core/bots/escape.h"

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

/// Returns how many turns ahead a snake's moves are proved when its mistake is looked for.
int proofTurnsFor(const Position& position, const Rules& rules, SnakeId id);

/// Both return no mistake for a snake that was not eliminated. They fail if they are cancelled, or
/// if a position of the snake's last 60 turns is too broken to search.
Result<std::optional<Mistake>> findMistake(const Replay& replay, SnakeId id,
                                           const Progress& progress = {});
Result<PostMortem> examineDeath(const Replay& replay, SnakeId id, const Progress& progress = {});

/// Tells the mistake in a few plain sentences.
Text describe(const Replay& replay, const Mistake& mistake);
/// Tells the mistake, and on a second line the escape.
Text describe(const Replay& replay, SnakeId id, const PostMortem& postMortem);

} // namespace snakelab
