#include "tests/support/games.h"

#include "core/json/decompress.h"

namespace snakelab::test {

Position board(std::string_view picture, bool wraps)
{
    QStringList rows = QString::fromUtf8(picture.data(), std::ssize(picture))
                           .remove(' ')
                           .split('\n', Qt::SkipEmptyParts);
    std::ranges::reverse(rows);
    const Grid grid{int(rows[0].size()), int(rows.size()), wraps};
    const auto at = [&](Cell cell) {
        return grid.contains(cell) ? rows[cell.y][cell.x].toLatin1() : '.';
    };
    Position position(grid);
    std::map<char, Cell> heads;
    for (const Cell cell : CellSet::whole(grid).cells()) {
        if (at(cell) == '*' || at(cell) == '%') {
            position.food.add(cell);
        }
        if (at(cell) == '~' || at(cell) == '%') {
            position.hazards.add(cell);
        }
        if (std::isupper(at(cell)) != 0) {
            heads[at(cell)] = cell;
        }
    }
    for (const auto& [letter, head] : heads) {
        std::vector body{head};
        for (std::size_t i = 0; i < body.size(); ++i) {
            for (const Direction direction : directions) {
                const Cell behind = position.terrain.neighbour(body[i], opposite(direction));
                if (at(behind) == "^v<>"[int(direction)]) {
                    body.push_back(behind);
                }
            }
        }
        addSnake(position, body);
    }
    return position;
}

Rules rulesOn(const Position& position, Mode mode)
{
    Rules rules = rulesFor(mode, position.grid.width, position.grid.height);
    rules.grid = position.grid;
    return rules;
}

Moves moves(std::initializer_list<Move> list)
{
    Moves result;
    std::ranges::copy(list, result.values.begin());
    return result;
}

void addSnake(Position& position, const std::vector<Cell>& body, int health)
{
    position.addSnake({Body(body), health, headingOf(Body(body), position.terrain)});
}

Replay replayOf(const Position& position, Mode mode)
{
    GameInfo info;
    for (const SnakeId id : position.snakes.ids()) {
        info.players.push_back(defaultPlayer(id, {}));
        info.players.back().id = std::string(1, char('a' + indexOf(id)));
    }
    return {info, Line(rulesOn(position, mode), position)};
}

Setup botSetup(const Rules& rules, const std::vector<BotKind>& bots, std::uint64_t seed)
{
    Setup setup{rules, Seed{seed}};
    for (const BotKind bot : bots) {
        setup.players.push_back(defaultPlayer(snakeId(setup.players.size()), bot));
    }
    return setup;
}

Seats seatsIn(const Replay& replay, const SeatContext& context)
{
    return std::move(*makeSeats(seatsOf(replay.info.players), context));
}

Replay playedGame(const Setup& setup, Turn lastTurn, const SeatContext& context)
{
    auto replay = beginGame(setup);
    if (!replay) {
        qFatal("%s", replay.problem().cause.english().c_str());
    }
    Match match(*replay, seatsIn(*replay, context));
    for (Position position = replay->line().last();
         goesOn(position, setup.rules) && position.turn < lastTurn;) {
        replay->line().append(match.playTurn(position));
    }
    return std::move(*replay);
}

Replay playedGame(Mode mode, std::uint64_t seed, BotKind bot, Turn lastTurn)
{
    const Rules rules = rulesFor(mode);
    return playedGame(botSetup(rules, std::vector(rules.start == Start::Row ? 1 : 4, bot), seed),
                      lastTurn);
}

Replay lostDuel()
{
    return playedGame(
        botSetup(rulesFor(Mode::Standard, 7, 7), {BotKind::Careful, BotKind::Hungry}, 7));
}

Replay readOne(std::string bytes, const ReadOptions& options)
{
    auto games = readGames(std::move(bytes), options);
    if (!games) {
        qFatal("line %zu: %s", games.problem().line, games.problem().cause.english().c_str());
    }
    if (games->all.size() != 1) {
        qFatal("%zu games", games->all.size());
    }
    return std::move(games->all.front());
}

std::string unpacked(const QString& path)
{
    bool isCutOff = false;
    return decompress(contentOf(path), {}, isCutOff);
}

Replay fixtureGame(const QString& name)
{
    return readOne(contentOf(fixture(name)));
}

std::string problemIn(std::string bytes, const ReadOptions& options)
{
    const auto games = readGames(std::move(bytes), options);
    return games ? "no problem"
                 : "line " + std::to_string(games.problem().line) + ": " +
                       games.problem().cause.english();
}

std::string notesOf(const Replay& replay)
{
    return Text::joined(replay.info.notes, " ").english();
}

std::set<std::string> failedChecks(std::span<const Violation> violations)
{
    std::set<std::string> names;
    for (const Violation& violation : violations) {
        names.emplace(checkNames(violation.check));
    }
    return names;
}

bool showSameBoards(const Line& a, const Line& b)
{
    bool same = a.rowCount() == b.rowCount();
    Position left = a.first();
    Position right = b.first();
    for (int row = 0; same && row < a.rowCount(); ++row) {
        a.seek(left, a.turnOf(row));
        b.seek(right, b.turnOf(row));
        same = left.turn == right.turn && left.grid == right.grid &&
               left.living() == right.living() &&
               std::ranges::is_permutation(left.food.cells(), right.food.cells()) &&
               left.hazards == right.hazards;
        for (const SnakeId id : left.living()) {
            same = same && left.snakes[id].body == right.snakes[id].body &&
                   left.snakes[id].health == right.snakes[id].health;
        }
    }
    return same;
}

QJsonObject jsonOf(const std::string& text)
{
    QJsonParseError error{};
    const auto document = QJsonDocument::fromJson(QByteArray::fromStdString(text), &error);
    if (error.error != QJsonParseError::NoError) {
        qFatal("not JSON: %s", text.c_str());
    }
    return document.object();
}

QList<QByteArray> linesOf(const std::string& text)
{
    QList<QByteArray> lines = QByteArray::fromStdString(text).split('\n');
    lines.removeAll(QByteArray());
    return lines;
}

} // namespace snakelab::test
