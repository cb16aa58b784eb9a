#pragma once

#include "core/review/post_mortem.h"

namespace snakelab {

/// What can be said about a loss. Each loss has one of the first nine, and may have some of the
/// others.
enum class DefeatCause {
    FailedAnswer,
    Trapped,
    HeadToHead,
    Starved,
    KilledByHazard,
    Outraced,
    Costly,
    Guess,
    Outplayed,
    SeenAtOnce,
    SeenInThree,
    SeenInSeven,
    SeenLater,
    Shorter,
    LessRoom,
    Hungry,
    Hazards
};

/// Why a snake lost one game, in terms that can be counted over many.
struct Defeat {
    Mistake mistake;
    std::vector<DefeatCause> causes;

    bool has(DefeatCause cause) const { return std::ranges::count(causes, cause) > 0; }
};

/// `mistake` is the one that `findMistake` gives for this replay.
Defeat defeatOf(const Replay& replay, const Mistake& mistake);

/// Returns the causes that occur: first those that name the mistake, then how far ahead the
/// blunders could be seen, then the slow causes. Within each group the commonest come first.
std::vector<DefeatCause> commonCauses(std::span<const Defeat> defeats);
/// The headings, and then a row for each of `commonCauses`.
std::vector<std::vector<Text>> causesTable(std::span<const Defeat> defeats);
Text describe(DefeatCause cause);

} // namespace snakelab
