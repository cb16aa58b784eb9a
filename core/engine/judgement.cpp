#include "core/engine/judgement.h"

#include "core/engine/prover.h"
#include "core/engine/stepped_search.h"
#include "core/engine/transposition_table.h"
#include "core/rules/twisted_turn.h"

#include <cmath>

namespace snakelab {
namespace {

/// Among several rivals, a loss by force is called so only if the move survives less often than
/// this against rivals who play for themselves.
constexpr float hopelessSurvival = 0.05F;

/// Keeps an estimate from looking like a proof.
double unproved(double chance)
{
    return roundedChance(std::clamp(chance, 0.001, 0.999));
}

/// Returns a snake's claim to the win, before those of all snakes are made to add up to 1. In a
/// crowd the tree lets the snakes err, which brings their chances closer together than they are in
/// strong games.
double claimOf(Prospect prospect, SnakeIds living)
{
    const double chance = std::max(1e-4F, prospect.chance);
    return living.size() > 2 ? chance * std::sqrt(chance) : chance;
}

std::array<float, 4> chancesByAlphaBeta(SearchTask task, SnakeId id)
{
    task.you = id;
    task.table.clear();
    std::array<float, 4> chances{};
    std::ranges::transform(scoreEveryMove(task).scores, chances.begin(), [](Score score) {
        return static_cast<float>(chanceOf(std::clamp(score, -2 * maxEstimate, maxEstimate)));
    });
    return chances;
}

SnakeArray<Outlook> estimateOutlooks(const SearchTask& task)
{
    if (twistsChangeTurns(task.position, task.rules)) {
        return findOutlooksByStep(task);
    }
    const SnakeIds living = task.position.living();
    SnakeArray<Outlook> outlooks;
    if (living.size() == 1) {
        std::ranges::transform(chancesByAlphaBeta(task, living.front()),
                               outlooks[living.front()].moves.begin(),
                               [](float chance) { return Prospect{chance, chance}; });
        return outlooks;
    }
    if (living.size() > 2) {
        return findOutlooks(task);
    }
    // In a duel, alpha-beta sees further and the tree knows what guessing is worth. A node of the
    // tree takes several times as long.
    SearchLimits limits = task.limits;
    limits.nodes = limits.nodes || !limits.time
                       ? std::optional(1 + limits.nodes.value_or(usualNodes(task.position)) / 6)
                       : std::nullopt;
    outlooks = findOutlooks(
        {task.position, task.rules, task.you, limits, task.weights, task.table, task.progress});
    for (const SnakeId id : living) {
        const std::array<float, 4> chances = chancesByAlphaBeta(task, id);
        for (std::size_t move = 0; move < chances.size(); ++move) {
            Prospect& prospect = outlooks[id].moves[move];
            prospect.chance = (prospect.chance + chances[move]) / 2;
        }
    }
    return outlooks;
}

/// Fills in all but the figures.
Verdict proveMoves(const SearchTask& task, SnakeId id, const Outlook& outlook)
{
    const bool isCrowded = task.position.living().size() > 2;
    Prover prover(task.position, task.rules, id,
                  task.limits.proofTurns.value_or(usualProofTurns(task.position, task.rules)),
                  task.progress);
    Verdict verdict;
    for (const Direction move : directions) {
        const Prospect expected = outlook.moves[static_cast<std::size_t>(move)];
        const bool isHopeless = expected.survival < hopelessSurvival;
        // In a crowd proofs are dear, so they are sought in earnest only where the search expects
        // one.
        const bool isExpected = !isCrowded || isHopeless || expected.chance > 1 - hopelessSurvival;
        MoveVerdict& judged = verdict.moves[static_cast<std::size_t>(move)];
        judged.proof = prover.prove(move, Prover::usualBudget / (isExpected ? 1 : 50));
        judged.isUndecided = !judged.proof && prover.wasCutShort();
        if (isCrowded && judged.loses() && !isHopeless) {
            judged.threatIn = std::exchange(judged.proof, std::nullopt)->turns;
        }
    }

    // Quick wins come first, then slow wins, unproved moves, slow losses and quick losses.
    verdict.best = std::ranges::max(directions, {}, [&](Direction move) {
        const MoveVerdict& judged = verdict.of(move);
        const Prospect expected = outlook.moves[static_cast<std::size_t>(move)];
        return judged.proof
                   ? static_cast<float>((judged.wins() ? 1 : -1) * (winScore - judged.proof->turns))
                   : expected.chance + expected.survival;
    });
    verdict.isGuess = verdict.of(verdict.best).loses() && !isCrowded && prover.isGuess();
    if (verdict.isGuess) {
        const Choices guessed = prover.guessedMoves();
        for (const Direction move : guessed) {
            verdict.moves[static_cast<std::size_t>(move)].isGuessed = true;
        }
        verdict.best = std::ranges::max(directions, {}, [&](Direction move) {
            return std::pair(guessed.contains(move),
                             outlook.moves[static_cast<std::size_t>(move)].survival);
        });
    }
    return verdict;
}

} // namespace

Verdicts judgePosition(const SearchTask& task)
{
    const SnakeIds living = task.position.living();
    const SnakeArray<Outlook> outlooks = estimateOutlooks(task);
    Verdicts verdicts(task.position.snakes.size());
    double total = 0;
    bool isWon = false;
    for (const SnakeId id : living) {
        Verdict& verdict = verdicts[id].emplace(proveMoves(task, id, outlooks[id]));
        const MoveVerdict& best = verdict.of(verdict.best);
        const Outlook& outlook = outlooks[id];
        const bool isSettled = best.proof && !verdict.isGuess;
        verdict.chance =
            isSettled ? static_cast<double>(best.wins())
                      : claimOf(outlook.moves[static_cast<std::size_t>(verdict.best)], living);
        total += verdict.chance;
        isWon = isWon || best.wins();
    }

    // Among rivals, the chances of the best moves add up to 1.
    const double shareOfOne = living.size() > 1 && total > 0 ? 1 / total : 1;
    const double scale = isWon ? 0 : shareOfOne;
    for (const SnakeId id : living) {
        Verdict& verdict = *verdicts[id];
        const MoveVerdict& best = verdict.of(verdict.best);
        const bool isSettled =
            best.wins() || (best.loses() && !verdict.isGuess && living.size() <= 2);
        verdict.chance = isSettled ? verdict.chance : unproved(scale * verdict.chance);
        for (std::size_t index = 0; index < verdict.moves.size(); ++index) {
            MoveVerdict& move = verdict.moves[index];
            const Prospect expected = outlooks[id].moves[index];
            const auto proved = static_cast<double>(move.wins());
            move.chance = move.proof
                              ? proved
                              : unproved((best.wins() ? 1 : scale) * claimOf(expected, living));
            move.survival = move.proof && !move.isGuessed ? proved : unproved(expected.survival);
        }
    }
    return verdicts;
}

} // namespace snakelab
