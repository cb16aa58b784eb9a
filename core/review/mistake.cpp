#include "core/review/mistake.h"

#include "core/engine/verdict.h"
#include "core/replay/wording.h"

namespace snakelab {

namespace {

Text describeSlowCause(Mistake::SlowCause cause)
{
    switch (cause) {
    case Mistake::SlowCause::Shorter: return Text::tr("It was shorter than a rival.");
    case Mistake::SlowCause::LessRoom: return Text::tr("It had less room than a rival.");
    case Mistake::SlowCause::Starving: break;
    }
    return Text::tr("It was starving.");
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
    const int snakes = replay.line().positionAt(mistake.turn).living().size();
    const Text deed = describeDeed(replay, mistake);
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

Text describe(Mistake::Kind kind)
{
    switch (kind) {
    case Mistake::Kind::Blunder: return Text::tr("Blunder");
    case Mistake::Kind::FailedAnswer: return Text::tr("Failed answer");
    case Mistake::Kind::Guess: return Text::tr("Lost guess");
    case Mistake::Kind::Outplayed: return Text::tr("Outplayed");
    case Mistake::Kind::MissedWin: break;
    }
    return Text::tr("Missed win");
}

} // namespace snakelab
