#include "tests/support/mock_arena.h"

#include "tests/support/games.h"

namespace snakelab::test {

namespace {

constexpr auto ownId = "11111111-1111-4111-8111-111111111111";

QJsonArray pointsOf(const std::vector<Cell>& cells)
{
    QJsonArray points;
    for (const Cell cell : cells) {
        points << QJsonObject{{"X", cell.x}, {"Y", cell.y}};
    }
    return points;
}

QJsonObject frameOf(const Position& position, const QString& rival)
{
    QJsonArray snakes;
    for (const SnakeId id : position.snakes.ids()) {
        const Snake& snake = position.snakes[id];
        const bool isOwn = indexOf(id) == 1;
        const QString cause =
            snake.elimination ? asText(std::string(causeNames(snake.elimination->cause))) : "";
        snakes << QJsonObject{
            {"ID", QString("in-game-%1").arg(indexOf(id))},
            {"Name", isOwn ? "Mine" : rival},
            {"Author", isOwn ? "me" : "them"},
            {"Body", pointsOf(snake.body.cells())},
            {"Health", snake.health},
            {"Color", "#336699"},
            {"Latency", "12"},
            {"Shout", ""},
            {"EliminatedCause", cause},
            {"EliminatedBy", ""},
            {"Death", snake.elimination ? QJsonValue(QJsonObject{{"Cause", cause},
                                                                 {"Turn", snake.elimination->turn},
                                                                 {"EliminatedBy", ""}})
                                        : QJsonValue()}};
    }
    return {{"Turn", position.turn},
            {"Snakes", snakes},
            {"Food", pointsOf(position.food.cells())},
            {"Hazards", QJsonArray()}};
}

} // namespace

MockArena::MockArena(std::vector<Game> games)
    : m_games(std::move(games)),
      m_played(
          playedGame(botSetup(rulesFor(Mode::Standard), {BotKind::Hunter, BotKind::Random}, 3))),
      m_server([this](const MockSnake::Request& request) { answer(request); }, "/")
{
}

QString MockArena::idOf(std::size_t game)
{
    return QString("00000000-0000-4000-8000-%1").arg(game, 12, 10, QChar('0'));
}

QJsonObject MockArena::summaryOf(std::size_t game) const
{
    const QString rivalId = "22222222-2222-4222-8222-222222222222";
    return {{"id", idOf(game)},
            {"status", m_games[game].status},
            {"winner", rivalId},
            {"snakes", QJsonArray{QJsonObject{{"id", ownId}, {"name", "Mine"}},
                                  QJsonObject{{"id", rivalId}, {"name", m_games[game].rival}}}},
            {"board", "11x11"},
            {"game_type", "Standard"},
            {"created_at", "2026-12-30T10:20:30.123456Z"}};
}

void MockArena::answer(const MockSnake::Request& request)
{
    if (!request.head.contains("Bearer " + QByteArray(token))) {
        request.reply("Invalid or revoked token: " + request.head, 401);
        return;
    }
    if (request.target == "/api/snakes") {
        request.reply(
            QJsonDocument(
                QJsonArray{QJsonObject{
                    {"id", ownId}, {"name", "Mine"}, {"url", secretUrl}, {"is_public", true}}})
                .toJson());
        return;
    }
    QJsonArray list;
    for (std::size_t index = 0; index < m_games.size(); ++index) {
        Game& game = m_games[index];
        list << summaryOf(index);
        if (request.target != "/api/games/" + idOf(index) + "/details") {
            continue;
        }
        if (!game.failures.empty()) {
            // With the status 0, the request is left without an answer.
            if (game.failures.front() != 0) {
                request.reply("", game.failures.front());
            }
            game.failures.erase(game.failures.begin());
            return;
        }
        QJsonArray frames;
        for (Turn turn = 0; turn <= m_played.line().lastTurn() && !game.isArchived; ++turn) {
            frames << frameOf(m_played.line().positionAt(turn), game.rival);
        }
        QJsonObject details = summaryOf(index);
        details["frames"] = frames;
        request.reply(QJsonDocument(details).toJson());
        return;
    }
    const bool isList = request.target == QString("/api/games?snake_id=%1&limit=100").arg(ownId);
    request.reply(isList ? QJsonDocument(list).toJson() : "", isList ? 200 : 404);
}

} // namespace snakelab::test
