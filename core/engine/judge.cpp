#include "core/engine/judge.h"

#include "core/bots/bot.h"
#include "core/engine/chances.h"
#include "core/replay/wording.h"
#include "core/rules/ending.h"

namespace snakelab {

namespace {

/// Keeps an estimate from looking like a proof.
double unproved(double chance)
{
    return std::clamp(chance, 0.001, 0.999);
}

/// Orders moves: quick wins, slow wins, unproved moves by their score, slow losses, quick losses.
Score rankOf(const MoveVerdict& move, Score estimate)
{
    return move.wins()    ? 2 * winScore - move.proof->turns
           : move.loses() ? move.proof->turns - 2 * winScore
                          : estimate;
}

/// Fills in all but the chances, and returns the scores that the chances come from.
SearchResult examineMoves(Verdict& verdict, const Position& position, const Rules& rules,
                          SnakeId id, const JudgeLimits& limits)
{
    Prover prover(position, rules, id, limits.proofTurns);
    for (const Direction move : directions) {
        verdict.moves[static_cast<std::size_t>(move)].proof = prover.prove(move);
    }
    SearchResult found = scoreEveryMove(position, rules, id, limits.search);
    const auto rank = [&](Direction move) {
        return rankOf(verdict.of(move), found.scores[static_cast<std::size_t>(move)]);
    };
    verdict.best = std::ranges::max(directions, {}, rank);
    const bool isLost = verdict.of(verdict.best).loses();
    verdict.isGuess = isLost && prover.isGuess();
    if (verdict.isGuess) {
        verdict.best = findBestMove(position, rules, id, limits.search).best;
        for (const Direction move : prover.guessedMoves()) {
            verdict.moves[static_cast<std::size_t>(move)].isGuessed = true;
        }
    }
    // Several rivals seldom play together, so what they could do together does not settle the game.
    if (!isLost || position.living().size() <= 2) {
        found.score = rank(verdict.best);
    }
    return found;
}

void fillInChances(Verdict& verdict, double chance, const SearchResult& found, bool isCrowded)
{
    const MoveVerdict& best = verdict.of(verdict.best);
    verdict.chance = best.wins()                                      ? 1
                     : best.loses() && !verdict.isGuess && !isCrowded ? 0
                                                                      : unproved(chance);
    const auto ownChance = [](Score score) {
        return chanceOf(std::clamp(score, -2 * maxEstimate, maxEstimate));
    };
    for (std::size_t index = 0; index < verdict.moves.size(); ++index) {
        MoveVerdict& move = verdict.moves[index];
        const double share = std::min(1.0, ownChance(found.scores[index]) / ownChance(found.score));
        move.chance = move.wins() ? 1 : move.loses() ? 0 : unproved(verdict.chance * share);
    }
}

} // namespace

Verdicts judge(const Position& position, const Rules& rules, const JudgeLimits& limits)
{
    const SnakeIds living = position.living();
    Verdicts verdicts(position.snakes.size());
    if (const auto ending = endingOf(position, rules)) {
        for (const SnakeId id : living) {
            Verdict& verdict = verdicts[id].emplace(
                Verdict{ending->winner == id ? 1.0 : 0.0, position.snakes[id].heading});
            verdict.moves.fill({verdict.chance});
        }
        return verdicts;
    }

    SnakeArray<SearchResult> found;
    SnakeArray<Score> scores;
    for (const SnakeId id : living) {
        found[id] = examineMoves(verdicts[id].emplace(), position, rules, id, limits);
        scores[id] = found[id].score;
    }
    const SearchBoard board(position, rules, 0);
    Evaluation evaluation(board, tunedWeights);
    const SnakeArray<double> chances = shareChances(living, scores, evaluation);
    for (const SnakeId id : living) {
        fillInChances(*verdicts[id], living.size() == 1 ? chanceOf(scores[id]) : chances[id],
                      found[id], living.size() > 2);
    }
    return verdicts;
}

std::optional<Problem> validateForEngine(const Replay& replay, const Position& position)
{
    if (const auto violation = validateForBots(position, replay.rules())) {
        return Problem{Text::tr("turn %1 is broken, so it cannot be searched (%2)")
                           .arg(position.turn)
                           .arg(describe(replay, *violation))};
    }
    return std::nullopt;
}

Text describe(const Verdict& verdict, Direction move)
{
    const MoveVerdict& judged = verdict.of(move);
    if (!judged.proof) {
        return describeChance(judged.chance);
    }
    return (judged.wins() ? Text::tr("wins in %1") : Text::tr("loses in %1"))
        .arg(judged.proof->turns);
}

Text describeChance(double chance)
{
    const bool isCertain = chance <= 0 || chance >= 1;
    return Text::tr("%1 %").arg(
        std::clamp(std::lround(100 * chance), isCertain ? 0L : 1L, isCertain ? 100L : 99L));
}

} // namespace snakelab
