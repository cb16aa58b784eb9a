#include "core/replay/wording.h"

#include "core/maps/game_map.h"

namespace snakelab {

namespace {

Text describeCause(Cause cause, const Text& culprit)
{
    switch (cause) {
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
    const Text cause =
        elimination.by
            ? describeCause(elimination.cause, Text::verbatim(replay.nameOf(*elimination.by)))
            : describe(elimination.cause);
    return elimination.certain || elimination.cause == Cause::Unknown
               ? cause
               : Text::tr("probably %1").arg(cause);
}

Text describeDeath(const Replay& replay, const Position& position, SnakeId id)
{
    const Elimination& elimination = *position.snakes[id].elimination;
    const Reply reply = replay.line().hasTurn(elimination.turn)
                            ? replay.line().reply(elimination.turn, id)
                            : Reply();
    if (reply.status == ReplyStatus::Answered) {
        return describe(replay, elimination);
    }
    return reply.exitStatus() ? Text::tr("%1 and went out").arg(describeFailure(reply))
                              : Text::tr("%1 and %2")
                                    .arg(describeFailure(reply))
                                    .arg(describe(replay, elimination));
}

Text describeExit(int status)
{
    return Text::tr("ended with status %1").arg(status);
}

Text describeOutcome(const Replay& replay)
{
    const auto outcome = replay.outcome();
    if (!outcome) {
        return Text::tr("Unfinished");
    }
    if (outcome->winner) {
        return Text::tr("%1 won").arg(replay.nameOf(*outcome->winner));
    }
    return outcome->isDraw ? Text::tr("Draw") : Text::tr("Game over");
}

Text describeFailure(const Reply& reply)
{
    if (const auto status = reply.exitStatus()) {
        return describeExit(*status);
    }
    switch (reply.status) {
    case ReplyStatus::Answered: return {};
    case ReplyStatus::TimedOut: return Text::tr("timed out");
    case ReplyStatus::Refused:
        return reply.detail.empty() || reply.detail.find("refused") != std::string::npos
                   ? Text::tr("refused the connection")
                   : Text::tr("could not be reached, or broke the connection");
    case ReplyStatus::BadStatus: return Text::tr("answered HTTP %1").arg(printable(reply.detail));
    case ReplyStatus::BadJson: return Text::tr("answered with bad JSON");
    case ReplyStatus::InvalidMove: return Text::tr("answered with an invalid move");
    case ReplyStatus::Failed: break;
    }
    return reply.detail.empty() ? Text::tr("failed to answer")
                                : Text::tr("failed to answer: %1").arg(printable(reply.detail));
}

Text describeInFull(const Reply& reply)
{
    const bool addsDetail = !reply.detail.empty() && reply.status != ReplyStatus::BadStatus &&
                            reply.status != ReplyStatus::Failed && !reply.exitStatus();
    return addsDetail ? Text::tr("%1 (%2)").arg(describeFailure(reply)).arg(printable(reply.detail))
                      : describeFailure(reply);
}

Text describe(Cause cause)
{
    return describeCause(cause, Text::tr("another snake"));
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

Text modeTitle(std::string_view name)
{
    const auto mode = modeNames.find(name);
    if (!mode) {
        return Text::verbatim(printable(name));
    }
    switch (*mode) {
    case Mode::Classic: return Text::tr("Classic");
    case Mode::Borderless: return Text::tr("Borderless");
    case Mode::Survival: return Text::tr("Survival");
    case Mode::Duel: return Text::tr("Duel");
    case Mode::Standard: return Text::tr("Standard");
    case Mode::Solo: return Text::tr("Solo");
    case Mode::Royale: return Text::tr("Royale");
    case Mode::Constrictor: return Text::tr("Constrictor");
    case Mode::Wrapped: return Text::tr("Wrapped");
    case Mode::WrappedConstrictor: break;
    }
    return Text::tr("Wrapped Constrictor");
}

Text modeTitle(std::string_view name, int snakes)
{
    return snakes > 2 && modeNames.find(name) == Mode::Duel ? Text::tr("Free for All")
                                                            : modeTitle(name);
}

Text describe(Mode mode)
{
    switch (mode) {
    case Mode::Classic:
        return Text::tr(
            "Eat, grow, and keep clear of the walls and yourself. Fill the board to win.");
    case Mode::Borderless:
        return Text::tr("Classic without walls: leave by one edge and come back by the other.");
    case Mode::Survival:
        return Text::tr("There is no food, and you grow anyway. Last as long as you can.");
    case Mode::Duel:
        return Text::tr("Two to four snakes and one food. The last one left wins the round.");
    case Mode::Standard:
        return Text::tr(
            "Battlesnake: health runs down until you eat, and the longer snake wins a head-to-head.");
    case Mode::Solo:
        return Text::tr("Battlesnake on your own: stay fed and last as many turns as you can.");
    case Mode::Royale:
        return Text::tr("Battlesnake with hazards that close in from the sides and drain health.");
    case Mode::Constrictor: return Text::tr("Every snake grows on every turn. Wall the others in.");
    case Mode::Wrapped: return Text::tr("Battlesnake with edges that wrap.");
    case Mode::WrappedConstrictor: break;
    }
    return Text::tr("Constrictor with edges that wrap.");
}

Text describeCell(const Replay& replay, const Position& position, Cell cell)
{
    std::vector<Text> contents;
    const auto addCounted = [&](Text what, std::ptrdiff_t count) {
        if (count > 0) {
            contents.push_back(count == 1 ? std::move(what)
                                          : Text::tr("%1 ×%2").arg(std::move(what)).arg(count));
        }
    };
    for (const SnakeId id : position.living()) {
        const std::vector<Cell> body = position.snakes[id].body.cells();
        const auto index = std::ranges::find(body, cell) - body.begin();
        addCounted(index == 0 ? Text::tr("the head of %1").arg(replay.nameOf(id))
                              : Text::tr("segment %1 of %2 of %3")
                                    .arg(index + 1)
                                    .arg(body.size())
                                    .arg(replay.nameOf(id)),
                   std::ranges::count(body, cell));
    }
    const auto addItem = [&](const Items& items) {
        if (const Item* item = items.at(cell)) {
            contents.push_back(Text(item->type().description)
                                   .arg(item->type().layout == ItemType::Layout::Pairs
                                            ? items.pairOf(*item) + 1
                                            : item->turnsLeft + item->state));
        }
    };
    addItem(position.terrain.items());
    addCounted(Text::tr("vacant"), contents.empty() ? 1 : 0);
    addCounted(Text::tr("food"), position.food.count(cell));
    addItem(position.pickups);
    addCounted(Text::tr("hazard"), position.hazards.count(cell));
    return Text::tr("%1: %2").arg(coordinatesOf(cell)).arg(Text::joined(std::move(contents), ", "));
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

Text mapTitle(std::string_view name)
{
    const GameMap* map = findMap(name);
    return map != nullptr ? map->info().title : Text::verbatim(printable(name));
}

Text describe(const Rules& rules)
{
    return isOnStandardMap(rules) ? describe(modeOf(rules, Mode::Classic))
                                  : mapOf(rules).info().description;
}

Text turnsText(int count)
{
    return Text::tr("%1 {turn|turns}").arg(count);
}

Text applesText(int count)
{
    return Text::tr("%1 {apple|apples}").arg(count);
}

} // namespace snakelab
