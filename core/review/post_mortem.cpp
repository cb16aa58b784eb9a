#include "core/review/post_mortem.h"

#include "core/bots/bot.h"
#include "core/bots/space.h"
#include "core/engine/engine.h"
#include "core/review/classifier.h"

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

std::optional<Mistake::SlowCause> slowCauseIn(const Position& position, const Rules& rules,
                                              SnakeId id, Cause death)
{
    if (death == Cause::OutOfHealth || death == Cause::Hazard || isStarving(position, rules, id)) {
        return Mistake::SlowCause::Starving;
    }
    if (isShorterThanARival(position, id)) {
        return Mistake::SlowCause::Shorter;
    }
    return hasLessRoomThanARival(position, rules, id) ? std::optional(Mistake::SlowCause::LessRoom)
                                                      : std::nullopt;
}

std::optional<Mistake> findLargestFall(const Classifier& classifier, const Line& line, SnakeId id,
                                       const Elimination& death)
{
    std::optional<Mistake> worst;
    double chanceAfter = 0;
    for (Turn turn = death.turn - 1; turn >= death.turn - turnsOfDecline && line.hasTurn(turn);
         --turn) {
        const Position position = line.positionAt(turn);
        const Move choice = choiceIn(line, position, id);
        if (!choice) {
            continue;
        }
        const auto verdict = classifier.verdictOf(position, id, Depth::Quick);
        if (!verdict) {
            break;
        }
        if (!worst ||
            verdict->chance - chanceAfter > worst->chances->first - worst->chances->second) {
            worst = {turn,
                     Mistake::Kind::Outplayed,
                     *choice,
                     {},
                     {},
                     std::pair(verdict->chance, chanceAfter),
                     slowCauseIn(position, line.rules(), id, death.cause)};
        }
        chanceAfter = verdict->chance;
    }
    // The quick look above is too shallow to give advice.
    const auto verdict =
        worst ? classifier.verdictOf(line.positionAt(worst->turn), id) : std::nullopt;
    if (verdict && verdict->best != worst->played && !verdict->of(verdict->best).loses()) {
        worst->better = verdict->best;
    }
    return worst;
}

} // namespace

bool isStarving(const Position& position, const Rules& rules, SnakeId id)
{
    return rules.hasHealth && position.snakes[id].health <= 15;
}

bool isShorterThanARival(const Position& position, SnakeId id)
{
    int longest = 0;
    for (const SnakeId rival : position.living().without(id)) {
        longest = std::max(longest, position.snakes[rival].body.size());
    }
    return position.snakes[id].body.size() < longest;
}

bool hasLessRoomThanARival(const Position& position, const Rules& rules, SnakeId id)
{
    Space space(position, rules);
    const Territory& territory = space.territory(position);
    int mostRoom = 0;
    for (const SnakeId rival : position.living().without(id)) {
        mostRoom = std::max(mostRoom, territory.sizes[rival]);
    }
    return 3 * territory.sizes[id] < 2 * mostRoom;
}

Result<std::optional<Mistake>> findMistake(const Replay& replay, SnakeId id,
                                           const Progress& progress, ReviewCache* cache)
{
    const Line& line = replay.line();
    const Snake& snake = line.last().snakes[id];
    if (snake.isAlive() || snake.isAbsent()) {
        return std::optional<Mistake>();
    }
    const Turn death = snake.elimination->turn;
    Turn first = death;
    for (; first > death - EscapeOptions().reach && line.hasTurn(first - 1); --first) {
        if (auto problem = validateForEngine(replay, line.positionAt(first - 1))) {
            return std::move(*problem);
        }
    }
    ReviewCache own;
    const Classifier classifier(line, cache != nullptr ? *cache : own, progress);
    auto mistake = findProvedMistake(classifier, line, id, first, death);
    mistake = mistake ? mistake : findLargestFall(classifier, line, id, *snake.elimination);
    if (!reportProgress(progress, 0)) {
        return Problem::cancelled();
    }
    if (mistake) {
        Mistake& found = *mistake;
        found.snake = id;
        found.isDecisive = true;
        if (line.reply(found.turn + 1, id).status != ReplyStatus::Answered) {
            found.kind = Mistake::Kind::FailedAnswer;
        }
    }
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
    Text escape = describe(replay, id, postMortem.analysis);
    return postMortem.mistake
               ? Text::joined({describe(replay, *postMortem.mistake), std::move(escape)}, "\n")
               : escape;
}

} // namespace snakelab
