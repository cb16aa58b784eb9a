#include "core/puzzles/own_mistakes.h"

#include "core/bots/danger.h"
#include "core/puzzles/puzzle_finder.h"
#include "core/review/post_mortem.h"

namespace snakelab {

Result<std::optional<Puzzle>> ownBlunderIn(const Replay& replay, const Progress& progress)
{
    for (const auto& [turn, id] : lossesIn(replay.line())) {
        if (!replay.info.players[id].isPerson() && replay.info.you != id) {
            continue;
        }
        const auto found = findMistake(replay, id, progress);
        if (!found && found.problem().kind == Problem::Kind::Cancelled) {
            return found.problem();
        }
        if (const std::optional<Mistake> mistake = found ? *found : std::nullopt;
            mistake && mistake->kind == Mistake::Kind::Blunder &&
            safeMoves(replay.line().positionAt(mistake->turn), replay.rules(), id)
                .contains(mistake->played)) {
            return std::optional(puzzleFrom(replay, *mistake));
        }
    }
    return std::optional<Puzzle>();
}

} // namespace snakelab
