#include "core/engine/post_mortem.h"

#include "core/bots/bot.h"
#include "core/bots/space.h"
#include "core/engine/judge.h"
#include "core/replay/recorded_moves.h"
#include "core/replay/wording.h"

namespace snakelab {

namespace {

/// Returns the move that the snake made in this position, if it is known and the game was not yet
/// decided.
Move choiceIn(const Line& line, const Position& position, SnakeId id)
{
    return position.snakes[id].isAlive() && !endingOf(position, line.rules())
               ? moveMadeFrom(line, position, id)
               : Move();
}

/// Goes back from the death over the turns on which every move lost, to the last one with a way
/// out.
Result<std::optional<Mistake>> findProvedMistake(const Line& line, SnakeId id, Turn first,
                                                 Turn death, const Progress& progress)
{
    std::optional<Mistake> guess;
    for (Turn turn = death - 1; turn >= first; --turn) {
        if (!reportProgress(progress, 0)) {
            return Problem::cancelled();
        }
        const Position position = line.positionAt(turn);
        const Move choice = choiceIn(line, position, id);
        if (!choice) {
            continue;
        }
        const int horizon = proofTurnsFor(position, line.rules(), id);
        const Direction played = *choice;
        Prover prover(position, line.rules(), id, horizon);
        const auto proof = prover.prove(played);
        if (!proof || proof->result == Proof::Result::Wins) {
            break;
        }
        // Among many rivals no move can be shown to be safe, so there it is enough that no loss is
        // found.
        const bool isCrowded = position.living().size() > 2;
        if (std::ranges::any_of(directions, [&](Direction move) {
                return move != played && !prover.loses(move).value_or(!isCrowded);
            })) {
            return std::optional(Mistake{turn, Mistake::Kind::Blunder, played,
                                         judge(position, line.rules(), {horizon})[id]->best,
                                         proof->turns});
        }
        if (!guess && prover.isGuess()) {
            guess = {turn, Mistake::Kind::Guess, played, {}, proof->turns};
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

Result<std::optional<Mistake>> findLargestFall(const Line& line, SnakeId id,
                                               const Elimination& death, const Progress& progress)
{
    std::optional<Mistake> worst;
    double chanceAfter = 0;
    for (Turn turn = death.turn - 1; turn >= death.turn - turnsOfDecline && line.hasTurn(turn);
         --turn) {
        if (!reportProgress(progress, static_cast<double>(death.turn - turn) / turnsOfDecline)) {
            return Problem::cancelled();
        }
        const Position position = line.positionAt(turn);
        if (validateForBots(position, line.rules())) {
            break;
        }
        const Move choice = choiceIn(line, position, id);
        if (!choice) {
            continue;
        }
        const Verdict verdict =
            *judge(position, line.rules(),
                   {1, {.nodes = usualNodes(position) / 2 / position.living().size()}})[id];
        if (!worst ||
            verdict.chance - chanceAfter > worst->chances->first - worst->chances->second) {
            worst = {turn,
                     Mistake::Kind::Outplayed,
                     *choice,
                     {},
                     {},
                     std::pair(verdict.chance, chanceAfter),
                     slowCauseIn(position, line.rules(), id, death.cause)};
        }
        chanceAfter = verdict.chance;
    }
    if (worst) {
        // The quick look above is too shallow to give advice.
        const Position position = line.positionAt(worst->turn);
        const Verdict verdict =
            *judge(position, line.rules(), {proofTurnsFor(position, line.rules(), id)})[id];
        if (verdict.best != worst->played && !verdict.of(verdict.best).loses()) {
            worst->better = verdict.best;
        }
    }
    return worst;
}

Text describeSlowCause(Mistake::SlowCause cause)
{
    switch (cause) {
    case Mistake::SlowCause::Shorter: return Text::tr("It was shorter than a rival.");
    case Mistake::SlowCause::LessRoom: return Text::tr("It had less room than a rival.");
    case Mistake::SlowCause::Starving: break;
    }
    return Text::tr("It was starving.");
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

int proofTurnsFor(const Position& position, const Rules& rules, SnakeId id)
{
    // Alone, a trap can close long before the end. Without new food, though, hunger would end every
    // long look ahead.

    constexpr int alone = 60;
    return position.living().size() > 1 ? proofTurnsWithRivals
           : rules.hasHealth
               ? std::clamp(position.snakes[id].health - 1, proofTurnsWithRivals, alone)
               : alone;
}

Result<std::optional<Mistake>> findMistake(const Replay& replay, SnakeId id,
                                           const Progress& progress)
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
    auto mistake = findProvedMistake(line, id, first, death, progress);
    if (mistake && !*mistake) {
        mistake = findLargestFall(line, id, *snake.elimination, progress);
    }
    if (mistake && *mistake) {
        Mistake& found = **mistake;
        found.snake = id;
        found.isDecisive = true;
        if (line.reply(found.turn + 1, id).status != ReplyStatus::Answered) {
            found.kind = Mistake::Kind::FailedAnswer;
        }
    }
    return mistake;
}

Result<PostMortem> examineDeath(const Replay& replay, SnakeId id, const Progress& progress)
{
    const auto mistake =
        findMistake(replay, id, [&](double done) { return reportProgress(progress, done / 2); });
    if (!mistake) {
        return mistake.problem();
    }
    const auto mayBeginWith = [&](const Position& position, Direction move) {
        return Prover(position, replay.rules(), id, proofTurnsFor(position, replay.rules(), id))
                   .loses(move) != true;
    };
    auto analysis = findEscape(replay, id, {.mayBeginWith = mayBeginWith}, [&](double done) {
        return reportProgress(progress, (1 + done) / 2);
    });
    return analysis ? Result(PostMortem{*mistake, std::move(*analysis)}) : analysis.problem();
}

Text describe(const Replay& replay, const Mistake& mistake)
{
    const SnakeId id = mistake.snake;
    const int snakes = replay.line().positionAt(mistake.turn).living().size();
    const Text played = describe(mistake.played);
    const Text deed = mistake.kind == Mistake::Kind::FailedAnswer
                          ? Text::tr("On turn %1 %2 %3, so it was moved %4")
                                .arg(mistake.turn)
                                .arg(replay.nameOf(id))
                                .arg(describeFailure(replay.line().reply(mistake.turn + 1, id)))
                                .arg(played)
                          : Text::tr("On turn %1 %2 went %3")
                                .arg(mistake.turn)
                                .arg(replay.nameOf(id))
                                .arg(played);
    std::vector<Text> sentences;
    if (mistake.chances) {
        sentences = {
            Text::tr(
                "%1, and its chance fell from %2 to %3, though no move is proved to have lost the game.")
                .arg(deed)
                .arg(describeChance(mistake.chances->first))
                .arg(describeChance(mistake.chances->second))};
    } else if (mistake.winsIn) {
        sentences = {Text::tr("%1, and missed a move that wins by force in %2.")
                         .arg(deed)
                         .arg(*mistake.winsIn)};
    } else if (!mistake.losesIn) {
        sentences = {Text::tr("%1.").arg(deed)};
    } else if (!mistake.better) {
        sentences = {
            Text::tr("%1 and lost a guess: every move could lose, but each to a different reply.")
                .arg(deed)};
    } else if (mistake.losesIn == 1) {
        sentences = {Text::tr("%1, which loses at once.").arg(deed)};
    } else {
        sentences = {(snakes == 1 ? Text::tr("%1, which is certain death within %2 turns.")
                                  : Text::tr("%1, which loses by force in %2 turns."))
                         .arg(deed)
                         .arg(*mistake.losesIn)};
    }
    if (mistake.slowCause) {
        sentences.push_back(describeSlowCause(*mistake.slowCause));
    } else if (mistake.better) {
        sentences.push_back(Text::tr("Going %1 was better.").arg(describe(*mistake.better)));
    }
    if (mistake.losesIn && snakes > 2) {
        sentences.push_back(Text::tr("That is against all its rivals playing together."));
    }
    return Text::joined(std::move(sentences), " ");
}

Text describe(const Replay& replay, SnakeId id, const PostMortem& postMortem)
{
    Text escape = describe(replay, id, postMortem.analysis);
    return postMortem.mistake
               ? Text::joined({describe(replay, *postMortem.mistake), std::move(escape)}, "\n")
               : escape;
}

} // namespace snakelab
