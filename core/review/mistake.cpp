#include "core/review/mistake.h"

#include "core/engine/verdict.h"
#include "core/replay/wording.h"

namespace snakelab {

namespace {

Text describeSlowCause(Mistake::SlowCause cause)
{
    switch (cause) {
    case Mistake::SlowCause::Shorter:
        return Text::tr("It was shorter than its rival from turn %1.");
    case Mistake::SlowCause::LessRoom:
        return Text::tr("It had less room than a rival from turn %1.");
    case Mistake::SlowCause::Hazards: return Text::tr("Hazards wore it down from turn %1.");
    case Mistake::SlowCause::Behind: return Text::tr("It was behind in the race from turn %1.");
    case Mistake::SlowCause::Starving: break;
    }
    return Text::tr("It ate nothing after turn %1.");
}

Text describeDeed(const Replay& replay, const Mistake& mistake)
{
    const SnakeId id = mistake.snake;
    const Text played = describe(mistake.played);
    const Line& line = replay.line();
    if (mistake.kind != Mistake::Kind::FailedAnswer) {
        return Text::tr("On turn %1 %2 went %3")
            .arg(mistake.turn)
            .arg(replay.nameOf(id))
            .arg(played);
    }
    Turn first = mistake.turn;
    while (line.hasTurn(first) && line.reply(first, id).exitStatus()) {
        --first;
    }
    const Text failure = describeFailure(line.reply(mistake.turn + 1, id));
    return first == mistake.turn ? Text::tr("On turn %1 %2 %3, so it was moved %4")
                                       .arg(first)
                                       .arg(replay.nameOf(id))
                                       .arg(failure)
                                       .arg(played)
                                 : Text::tr("On turn %1 %2 %3, so on turn %4 it was moved %5")
                                       .arg(first)
                                       .arg(replay.nameOf(id))
                                       .arg(failure)
                                       .arg(mistake.turn)
                                       .arg(played);
}

} // namespace

Text describe(const Replay& replay, const Mistake& mistake)
{
    if (mistake.kind == Mistake::Kind::Outplayed) {
        const Text verdict =
            Text::tr("No single move cost %1 much.").arg(replay.nameOf(mistake.snake));
        return mistake.slowCause
                   ? Text::joined(
                         {verdict, describeSlowCause(*mistake.slowCause).arg(mistake.turn)}, " ")
                   : verdict;
    }

    const Text deed = describeDeed(replay, mistake);
    if (mistake.better && !mistake.losesIn && !mistake.winsIn) {
        return (mistake.costsWinning ? Text::tr("%1, with %2 to win. Going %3 had %4.")
                                     : Text::tr("%1, with %2 to survive. Going %3 had %4."))
            .arg(deed)
            .arg(describeChance(mistake.betterFigure - mistake.cost))
            .arg(describe(*mistake.better))
            .arg(describeChance(mistake.betterFigure));
    }
    std::vector<Text> sentences;
    if (mistake.winsIn) {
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
        const bool isAlone = replay.line().positionAt(mistake.turn).living().size() == 1;
        sentences = {(isAlone ? Text::tr("%1, which is certain death within %2 {turn|turns}.")
                              : Text::tr("%1, which loses by force in %2 {turn|turns}."))
                         .arg(deed)
                         .arg(*mistake.losesIn)};
    }
    if (mistake.better) {
        sentences.push_back(Text::tr("Going %1 was better.").arg(describe(*mistake.better)));
    }

    return Text::joined(std::move(sentences), " ");
}

Text describe(Mistake::Kind kind)
{
    switch (kind) {
    case Mistake::Kind::Blunder: return Text::tr("Blunder");
    case Mistake::Kind::FailedAnswer: return Text::tr("Failed answer");
    case Mistake::Kind::Guess: return Text::tr("Lost guess");
    case Mistake::Kind::Outplayed: return Text::tr("Outplayed");
    case Mistake::Kind::Costly: return Text::tr("Mistake");
    case Mistake::Kind::MissedWin: break;
    }
    return Text::tr("Missed win");
}

} // namespace snakelab
