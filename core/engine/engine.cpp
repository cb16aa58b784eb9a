#include "core/engine/engine.h"

#include "core/bots/bot.h"
#include "core/engine/chances.h"
#include "core/engine/prover.h"
#include "core/engine/search.h"
#include "core/engine/transposition_table.h"
#include "core/replay/wording.h"

namespace snakelab {

namespace {

/// Raise it whenever a change of the code changes verdicts.
constexpr int engineVersion = 4;

/// Keeps an estimate from looking like a proof. It has as many decimals as a file gives it.
double unproved(double chance)
{
    return std::round(std::clamp(chance, 0.001, 0.999) * 10'000) / 10'000;
}

/// Orders moves: quick wins, slow wins, unproved moves by their score, slow losses, quick losses.
Score rankOf(const MoveVerdict& move, Score estimate)
{
    if (!move.proof) {
        return estimate;
    }
    return (move.wins() ? 1 : -1) * (2 * winScore - move.proof->turns);
}

void fillInChances(Verdict& verdict, double chance, const SearchResult& found, bool isCrowded)
{
    const MoveVerdict& best = verdict.of(verdict.best);
    const bool isSettled = best.wins() || (best.loses() && !verdict.isGuess && !isCrowded);
    verdict.chance = isSettled ? static_cast<double>(best.wins()) : unproved(chance);
    const auto ownChance = [](Score score) {
        return chanceOf(std::clamp(score, -2 * maxEstimate, maxEstimate));
    };
    for (std::size_t index = 0; index < verdict.moves.size(); ++index) {
        MoveVerdict& move = verdict.moves[index];
        const double share = std::min(1.0, ownChance(found.scores[index]) / ownChance(found.score));
        move.chance =
            move.proof ? static_cast<double>(move.wins()) : unproved(verdict.chance * share);
    }
}

} // namespace

Engine::Engine(const SearchLimits& limits, const Weights& weights)
    : m_limits(limits), m_weights(weights), m_table(std::make_unique<TranspositionTable>())
{
}

Engine::~Engine() = default;

SearchResult Engine::bestMove(const Position& position, const Rules& rules, SnakeId you)
{
    if (m_rules != rules) {
        m_rules = rules;
        m_table->clear();
    }
    return findBestMove({position, rules, you, m_limits, m_weights, *m_table});
}

/// Fills in all but the chances, and returns the scores that the chances come from.
SearchResult Engine::examineMoves(Verdict& verdict, const Position& position, const Rules& rules,
                                  SnakeId id, const Progress& progress)
{
    Prover prover(position, rules, id,
                  m_limits.proofTurns.value_or(usualProofTurns(position, rules)), progress);
    for (const Direction move : directions) {
        MoveVerdict& judged = verdict.moves[static_cast<std::size_t>(move)];
        judged.proof = prover.prove(move);
        judged.isUndecided = !judged.proof && prover.wasCutShort();
    }
    m_table->clear();
    const SearchTask task{position, rules, id, m_limits, m_weights, *m_table, progress};
    SearchResult found = scoreEveryMove(task);
    const auto rank = [&](Direction move) {
        return rankOf(verdict.of(move), found.scores[static_cast<std::size_t>(move)]);
    };
    verdict.best = std::ranges::max(directions, {}, rank);
    const bool isLost = verdict.of(verdict.best).loses();
    verdict.isGuess = isLost && prover.isGuess();
    if (verdict.isGuess) {
        verdict.best = findBestMove(task).best;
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

Result<Verdicts> Engine::judge(const Position& position, const Rules& rules,
                               const Progress& progress)
{
    const SnakeIds living = position.living();
    Verdicts verdicts(position.snakes.size());
    if (const auto outcome = outcomeOf(position, rules)) {
        for (const SnakeId id : living) {
            Verdict& verdict = verdicts[id].emplace(
                Verdict{outcome->winner == id ? 1.0 : 0.0, position.snakes[id].heading});
            verdict.moves.fill({verdict.chance});
        }
        return verdicts;
    }
    m_rules = rules;
    SnakeArray<SearchResult> found;
    SnakeArray<Score> scores;
    for (const SnakeId id : living) {
        found[id] = examineMoves(verdicts[id].emplace(), position, rules, id, progress);
        scores[id] = found[id].score;
        if (!reportProgress(progress, 0)) {
            return Problem::cancelled();
        }
    }
    const SearchBoard board(position, rules, 0);
    Evaluation evaluation(board, m_weights);
    const SnakeArray<double> chances = shareChances(living, scores, evaluation);
    for (const SnakeId id : living) {
        fillInChances(*verdicts[id], living.size() == 1 ? chanceOf(scores[id]) : chances[id],
                      found[id], living.size() > 2);
    }
    return verdicts;
}

std::uint64_t Engine::signature() const
{
    std::uint64_t hash =
        mix(mix(engineVersion, m_weights.crowdMealValue), m_weights.roomyMealValue);
    const auto add = [&hash](std::int16_t weight) {
        hash = mix(hash, static_cast<std::uint16_t>(weight));
    };
    for (const Network* network : {&m_weights.duel, &m_weights.crowd}) {
        for (const Network::Inputs& unit : network->hidden) {
            std::ranges::for_each(unit, add);
        }
        std::ranges::for_each(network->output, add);
    }
    return hash;
}

int usualProofTurns(const Position& position, const Rules& rules)
{
    // Alone, a trap can close long before the end. Without new food, though, hunger would end every
    // long look ahead.
    constexpr int alone = 60;
    if (position.living().size() != 1) {
        return proofTurnsWithRivals;
    }
    return rules.hasHealth ? std::clamp(position.snakes[position.living().front()].health - 1,
                                        proofTurnsWithRivals, alone)
                           : alone;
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

} // namespace snakelab
