#pragma once

#include "core/arena/arena.h"

namespace snakelab {

/// A series of seeded games with a pass mark.
struct Challenge {
    /// The name that the command line takes.
    std::string name;
    Text title;
    Text task;
    Rules rules;
    std::optional<BotKind> rival;
    /// The turns to last; 0 where the game has to be won.
    Turn turns = 0;
    int games = 10;
    int passMark = 9;
};

/// The basic challenges and one for each bot, the easiest first.
const std::vector<Challenge>& allChallenges();
/// Those that are run unless one is named. No two of them are the same.
const std::vector<Challenge>& challenges();

struct ChallengeResult {
    const Challenge* challenge;
    /// The candidate is its first seat.
    ArenaResult arena;
    std::vector<Loss> failures;

    int successes() const { return arena.games - static_cast<int>(failures.size()); }
    bool isPassed() const { return successes() >= challenge->passMark; }
};

/// `plan` gives the candidate as its one player, and how snakes are called; the challenge gives the
/// rest.
Result<ChallengeResult> runChallenge(const Challenge& challenge, ArenaPlan plan,
                                     const Progress& progress = {});

} // namespace snakelab
