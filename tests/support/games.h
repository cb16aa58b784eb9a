#pragma once

#include "core/match/match.h"
#include "core/match/setup.h"
#include "core/rules/checks.h"
#include "core/storage/read.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <set>

namespace snakelab::test {

using enum Direction;

/// A position from a picture. A capital is a head, an arrow is a segment that points to the next
/// one towards the head, `*` is food, `~` a hazard and `%` both.
Position board(std::string_view picture, bool wraps = false);
/// A mode's rules on the board of `position`.
Rules rulesOn(const Position& position, Mode mode = Mode::Standard);
Moves moves(std::initializer_list<Move> list);
void addSnake(Position& position, const std::vector<Cell>& body, int health = maxHealth);

/// A replay of just this position.
Replay replayOf(const Position& position, Mode mode = Mode::Standard);

Setup botSetup(const Rules& rules, const std::vector<BotKind>& bots, std::uint64_t seed);
/// Seats for the players of a game. Any problem is fatal.
Seats seatsIn(const Replay& replay, const SeatContext& context = {});
/// To save time, `champion` gets few nodes unless the context says otherwise.
Replay playedGame(const Setup& setup, Turn lastTurn = maxTurn,
                  const SeatContext& context = {.championLimits = {.nodes = 200}});
/// With as many of these bots as the mode usually has.
Replay playedGame(Mode mode, std::uint64_t seed, BotKind bot = BotKind::Careful,
                  Turn lastTurn = 300);

/// A short duel that is lost by a blunder some turns before the end.
Replay lostDuel();

/// The one game in these bytes. Any problem is fatal.
Replay readOne(std::string bytes, const ReadOptions& options = {});
Replay fixtureGame(const QString& name);
/// The text in a file that may be compressed.
std::string unpacked(const QString& path);
/// "line 3: the cause", or "no problem".
std::string problemIn(std::string bytes, const ReadOptions& options = {});
std::string notesOf(const Replay& replay);

std::set<std::string> failedChecks(std::span<const Violation> violations);
/// Whether two lines show the same living snakes, food and hazards on every turn.
bool showSameBoards(const Line& a, const Line& b);

QJsonObject jsonOf(const std::string& text);
QList<QByteArray> linesOf(const std::string& text);

} // namespace snakelab::test

template <>
inline char* QTest::toString(const snakelab::Cell& cell)
{
    return qstrdup(snakelab::coordinatesOf(cell).c_str());
}
