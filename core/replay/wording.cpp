#include "core/replay/wording.h"

namespace snakelab {

namespace {

Text describeCause(const Replay& replay, const Elimination& elimination)
{
    const Text culprit =
        elimination.by ? Text::verbatim(replay.nameOf(*elimination.by)) : Text::tr("another snake");
    switch (elimination.cause) {
    case Cause::Wall: return Text::tr("hit the wall");
    case Cause::Self: return Text::tr("ran into itself");
    case Cause::Body: return Text::tr("ran into %1").arg(culprit);
    case Cause::Head: return Text::tr("lost a head-to-head with %1").arg(culprit);
    case Cause::OutOfHealth: return Text::tr("starved");
    case Cause::Hazard: return Text::tr("was worn down by a hazard");
    case Cause::Unknown: break;
    }
    return Text::tr("went out for an unknown reason");
}

} // namespace

Text describe(const Replay& replay, const Elimination& elimination)
{
    const Text cause = describeCause(replay, elimination);
    return elimination.certain || elimination.cause == Cause::Unknown
               ? cause
               : Text::tr("probably %1").arg(cause);
}

Text describeEnding(const Replay& replay)
{
    const auto ending = replay.ending();
    if (!ending) {
        return Text::tr("Unfinished");
    }
    if (ending->winner) {
        return Text::tr("%1 won").arg(replay.nameOf(*ending->winner));
    }
    return ending->isDraw ? Text::tr("Draw") : Text::tr("Game over");
}

Text describeFailure(const Reply& reply)
{
    switch (reply.status) {
    case ReplyStatus::Answered: return {};
    case ReplyStatus::TimedOut: return Text::tr("timed out");
    case ReplyStatus::Refused: return Text::tr("refused the connection");
    case ReplyStatus::BadStatus: return Text::tr("answered HTTP %1").arg(printable(reply.detail));
    case ReplyStatus::BadJson: return Text::tr("answered with bad JSON");
    case ReplyStatus::InvalidMove: return Text::tr("answered with an invalid move");
    case ReplyStatus::Failed: break;
    }
    return Text::tr("failed to answer: %1").arg(printable(reply.detail));
}

Text describe(const Replay& replay, const Violation& violation)
{
    Text text = violation.message;
    if (!violation.cells.empty()) {
        text = Text::tr("%1 at %2").arg(text).arg(listOf(violation.cells));
    }
    return violation.snake ? Text::tr("%1: %2").arg(replay.nameOf(*violation.snake)).arg(text)
                           : text;
}

Text describe(Direction direction)
{
    switch (direction) {
    case Direction::Up: return Text::tr("up");
    case Direction::Down: return Text::tr("down");
    case Direction::Left: return Text::tr("left");
    case Direction::Right: break;
    }
    return Text::tr("right");
}

std::string listOf(std::span<const Cell> cells)
{
    constexpr std::size_t most = 6;
    std::string list;
    for (const Cell cell : cells.first(std::min(cells.size(), most))) {
        list += (list.empty() ? "" : " ") + coordinatesOf(cell);
    }
    return cells.size() > most ? list + " …" : list;
}

} // namespace snakelab
