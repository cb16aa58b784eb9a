#include "core/review/classifier.h"

#include "core/bots/bot.h"
#include "core/engine/score.h"
#include "core/replay/recorded_moves.h"
#include "core/rules/twisted_turn.h"

namespace snakelab {

namespace {

/// The figures of a snake alone, and those of playouts under twists, are too rough to blame a move
/// by.
bool isCostly(const Position& position, const Rules& rules, const Verdict& verdict, Direction move)
{
    return position.living().size() > 1 && !twistsChangeTurns(position, rules) &&
           !verdict.of(move).isGuessed && verdict.costOf(move) >= leastMistakeIn(verdict);
}

} // namespace

std::optional<Verdict> Classifier::verdictOf(const Position& position, SnakeId id,
                                             Depth depth) const
{
    if (validateForBots(position, m_line.rules())) {
        return std::nullopt;
    }
    const auto verdicts = m_cache.verdictsOn(position, m_line.rules(), depth, m_progress);
    return verdicts ? (*verdicts)[id] : std::nullopt;
}

bool Classifier::losesGuess(const Position& position, SnakeId id) const
{
    const Position next = m_line.positionAt(position.turn + 1);
    const auto verdict = next.snakes[id].isAlive() ? verdictOf(next, id) : std::nullopt;
    return !next.snakes[id].isAlive() ||
           (verdict && verdict->of(verdict->best).loses() && !verdict->isGuess);
}

std::optional<Mistake> Classifier::mistakeIn(const Position& position, SnakeId id) const
{
    const Move played = choiceIn(m_line, position, id);
    const auto verdict = played ? verdictOf(position, id) : std::nullopt;
    if (!verdict) {
        return std::nullopt;
    }
    const MoveVerdict& made = verdict->of(*played);
    const MoveVerdict& best = verdict->of(verdict->best);
    // A win that is a little slower lies beyond the proofs, and is no mistake.
    const bool missesWin =
        best.wins() && !made.wins() && best.proof->turns + 4 <= proofTurnsWithRivals;
    // Alone, a move can lack a proof only because the trap is too large to search.
    const int snakes = position.living().size();
    const bool hasWayOut = !best.loses() && (snakes > 1 || !best.isUndecided);
    // In a crowd, a way out can be all but hopeless too.
    const bool isBlunder = made.loses() && hasWayOut &&
                           (snakes <= 2 || verdict->costOf(*played) >= leastMistakeIn(*verdict));
    const bool hasFailed = m_line.reply(position.turn + 1, id).status != ReplyStatus::Answered;
    const double cost = verdict->costOf(*played);
    const bool costsWinning = cost > roundedChance(verdict->survivalCostOf(*played));
    Mistake mistake{.turn = position.turn,
                    .played = *played,
                    .cost = cost,
                    .betterFigure = costsWinning ? best.chance : best.survival,
                    .costsWinning = costsWinning,
                    .snake = id};
    if (isBlunder) {
        mistake.better = verdict->best;
        mistake.losesIn = made.proof->turns;
    } else if (missesWin) {
        mistake.kind = Mistake::Kind::MissedWin;
        mistake.better = verdict->best;
        mistake.winsIn = best.proof->turns;
    } else if (isCostly(position, m_line.rules(), *verdict, *played)) {
        mistake.kind = Mistake::Kind::Costly;
        mistake.better = verdict->best;
    } else if (verdict->isGuess && losesGuess(position, id)) {
        mistake.kind = Mistake::Kind::Guess;
        mistake.losesIn = made.proof->turns;
    } else if (!hasFailed) {
        return std::nullopt;
    }
    mistake.kind = hasFailed ? Mistake::Kind::FailedAnswer : mistake.kind;
    return mistake;
}

double leastMistakeIn(const Verdict& verdict)
{
    return std::max(0.05, verdict.of(verdict.best).survival / 10);
}

Move choiceIn(const Line& line, const Position& position, SnakeId id)
{
    return position.snakes[id].isAlive() && !outcomeOf(position, line.rules())
               ? moveMadeFrom(line, position, id)
               : Move();
}

Choices acceptableMoves(const Position& position, const Rules& rules, SnakeId id,
                        const std::optional<Verdict>& verdict)
{

    if (!verdict || (verdict->of(verdict->best).loses() && !verdict->isGuess)) {
        return safeMoves(position, rules, id);
    }
    Choices moves;
    for (const Direction move : directions) {
        const MoveVerdict& judged = verdict->of(move);
        if (judged.isGuessed || (!judged.loses() && !isCostly(position, rules, *verdict, move))) {
            moves.add(move);
        }
    }
    return moves;
}

} // namespace snakelab
