#include "core/review/post_mortem.h"

#include "core/engine/engine.h"
#include "core/review/classifier.h"
#include "core/review/slow_causes.h"

#include <cmath>

namespace snakelab {

namespace {

/// Goes back from the death over the turns on which every move lost, to the last one with a way
/// out.
std::optional<Mistake> findProvedMistake(const Classifier& classifier, const Line& line, SnakeId id,
                                         Turn first, Turn death)
{
    std::optional<Mistake> guess;
    for (Turn turn = death - 1; turn >= first; --turn) {
        const Position position = line.positionAt(turn);
        const Move played = choiceIn(line, position, id);
        if (!played) {
            continue;
        }
        if (const auto verdict = classifier.verdictOf(position, id);
            !verdict || !verdict->of(*played).loses()) {
            break;
        }
        const auto mistake = classifier.mistakeIn(position, id);
        if (mistake && mistake->losesIn && mistake->better) {
            return mistake;
        }
        if (mistake && mistake->losesIn && !guess) {
            guess = mistake;
        }
    }
    return guess;
}

/// Returns the mistake that gave away most of the chance to survive, or to win a race that was
/// lost. A snake may well have got through an early risk, so each turn before its death counts a
/// tenth less.
std::optional<Mistake> findCostliestMistake(const Classifier& classifier, const Line& line,
                                            const Event& loss)
{
    const SnakeId id = loss.snake;
    const bool isOut = !line.last().snakes[id].isAlive();
    std::optional<Mistake> worst;
    double most = 0;
    for (Turn turn = loss.turn - 1;
         turn >= loss.turn - turnsToBlame(line, id) && line.hasTurn(turn); --turn) {
        const Position position = line.positionAt(turn);
        auto mistake = classifier.mistakeIn(position, id);
        if (!mistake || !mistake->better) {
            continue;
        }
        const Verdict verdict = *classifier.verdictOf(position, id);
        const double cost =
            isOut ? roundedChance(verdict.survivalCostOf(mistake->played)) : mistake->cost;
        const double blame = cost * std::pow(isOut ? 0.9 : 1, loss.turn - turn);
        if (cost >= leastMistakeIn(verdict) && blame > most) {
            // What a missed win led to is what counts here.
            mistake->kind =
                mistake->kind == Mistake::Kind::MissedWin ? Mistake::Kind::Costly : mistake->kind;
            most = blame;
            worst = mistake;
        }
    }
    return worst;
}

Mistake outplayedIn(const Classifier& classifier, const Line& line, const Event& loss)
{
    // A snake that was still well off met a rival's unlikely move, and was not worn down at all.
    const Position last = line.positionAt(loss.turn - 1);
    const Move choice = choiceIn(line, last, loss.snake);
    const auto verdict =
        choice && last.living().size() > 1 ? classifier.verdictOf(last, loss.snake) : std::nullopt;
    const bool wasWellOff = verdict && verdict->of(*choice).survival > 0.75;
    const auto cause = wasWellOff ? std::nullopt : slowCauseOf(line, loss);
    const Position position = line.positionAt(cause ? cause->second : loss.turn - 1);
    return {
        .turn = position.turn,
        .kind = Mistake::Kind::Outplayed,
        .played =
            moveMadeFrom(line, position, loss.snake).value_or(position.snakes[loss.snake].heading),
        .slowCause = cause ? std::optional(cause->first) : std::nullopt,
        .snake = loss.snake};
}

} // namespace

std::vector<Event> lossesIn(const Line& line)
{
    std::vector<Event> losses = line.eliminations();
    const Position& last = line.last();
    if (const auto outcome = outcomeOf(last, line.rules());
        outcome && outcome->reason == Outcome::Reason::Goal) {
        for (const SnakeId id : last.living()) {
            if (growthOf(last.snakes[id], line.rules()) < line.rules().goal) {
                losses.push_back({last.turn, id});
            }
        }
    }
    return losses;
}

std::optional<Event> lossOf(const Line& line, SnakeId id)
{
    const std::vector<Event> losses = lossesIn(line);
    const auto found = std::ranges::find(losses, id, &Event::snake);
    return found == losses.end() ? std::nullopt : std::optional(*found);
}

int turnsToBlame(const Line& line, SnakeId id)
{
    // A risk that was taken earlier than this has passed, but an apple that was missed still
    // counts.
    return line.last().snakes[id].isAlive() ? 60 : 20;
}

Result<std::optional<Mistake>> findMistake(const Replay& replay, SnakeId id,
                                           const Progress& progress, ReviewCache* cache)
{
    const Line& line = replay.line();
    const auto loss = lossOf(line, id);
    if (!loss || !line.hasTurn(loss->turn - 1)) {
        return std::optional<Mistake>();
    }
    const Turn death = loss->turn;
    Turn first = death;
    for (; first > death - EscapeOptions().reach && line.hasTurn(first - 1); --first) {
        if (auto problem = validateForEngine(replay, line.positionAt(first - 1))) {
            return std::move(*problem);
        }
    }
    ReviewCache own;
    const Classifier classifier(line, cache != nullptr ? *cache : own, progress);
    // Proofs come first where they are complete, which they are not among several rivals.
    const bool isCrowded = line.positionAt(death - 1).living().size() > 2;
    auto mistake = isCrowded ? std::nullopt : findProvedMistake(classifier, line, id, first, death);
    if (!mistake || !mistake->better) {
        const auto costliest = findCostliestMistake(classifier, line, *loss);
        mistake = costliest ? costliest : mistake;
    }
    if (!reportProgress(progress, 0)) {
        return Problem::cancelled();
    }
    mistake = mistake ? mistake : outplayedIn(classifier, line, *loss);
    mistake->isDecisive = true;
    return mistake;
}

Result<PostMortem> examineDeath(const Replay& replay, SnakeId id, const Progress& progress,
                                ReviewCache* cache)
{
    ReviewCache own;
    cache = cache != nullptr ? cache : &own;
    const auto mistake = findMistake(replay, id, progress, cache);
    if (!mistake) {
        return mistake.problem();
    }
    const Classifier classifier(replay.line(), *cache, {});
    const auto mayBeginWith = [&](const Position& position, Direction move) {
        const auto verdict = classifier.verdictOf(position, id);
        return !verdict || !verdict->of(move).loses();
    };
    auto analysis = findEscape(replay, id, {.mayBeginWith = mayBeginWith}, progress);
    return analysis ? Result(PostMortem{*mistake, std::move(*analysis)}) : analysis.problem();
}

Text describe(const Replay& replay, SnakeId id, const PostMortem& postMortem)
{
    const bool isOutraced = postMortem.mistake && !postMortem.analysis.eliminatedTurn;
    Text escape = isOutraced ? Text::tr("%1 lost the race on turn %2.")
                                   .arg(replay.nameOf(id))
                                   .arg(replay.line().lastTurn())
                             : describe(replay, id, postMortem.analysis);
    return postMortem.mistake
               ? Text::joined({describe(replay, *postMortem.mistake), std::move(escape)}, "\n")
               : escape;
}

} // namespace snakelab
