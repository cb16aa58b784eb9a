#include "core/net/bot_server.h"

#include "core/battlesnake/snake_api.h"
#include "core/match/bot_factory.h"
#include "core/match/setup.h"
#include "core/replay/wording.h"

#include <QCoreApplication>

namespace snakelab {

namespace {

/// Leaves 100 ms of the timeout for the network, or half of a short one.
SearchLimits withinTimeout(SearchLimits limits, const Replay& request)
{
    const std::chrono::milliseconds timeout = request.info.timeout;
    const std::chrono::milliseconds allowed =
        timeout - std::min(timeout / 2, std::chrono::milliseconds(100));
    if (!limits.time && !limits.nodes) {
        limits.nodes = usualNodes(request.line().first());
    }
    limits.time = std::min(limits.time.value_or(allowed), allowed);
    return limits;
}

JsonServer::Response answerMove(BotKind bot, const SearchLimits& limits, const std::string& body)
{
    const auto request = readMoveRequest(body);
    if (!request) {
        return JsonServer::error(400, request.problem().cause);
    }
    const Replay& replay = request->replay;
    if (const auto violation = validateForBots(replay.line().first(), replay.rules())) {
        return JsonServer::error(400, describe(replay, *violation));
    }
    return {200, moveReplyJson(makeBot(bot, withinTimeout(limits, replay))
                                   ->choose({replay.line().first(), replay.rules(), request->you,
                                             replay.info.seed}))};
}

JsonServer::Handler handlerFor(BotKind bot, const SearchLimits& limits)
{
    const Player looks = defaultPlayer(snakeId(static_cast<int>(bot)), {});
    const std::string details = detailsJson({"Snakelab", looks.colour, looks.head, looks.tail,
                                             QCoreApplication::applicationVersion().toStdString()});
    return [bot, limits, details](const std::string& method, const std::string& path,
                                  const std::string& body) -> JsonServer::Response {
        if ((method == "GET" || method == "HEAD") && path == "/") {
            return {200, details};
        }
        if (method == "POST" && path == "/move") {
            return answerMove(bot, limits, body);
        }
        if (method == "POST" && (path == "/start" || path == "/end")) {
            const auto problem = validateNotification(body);
            return problem ? JsonServer::error(400, problem->cause)
                           : JsonServer::Response{200, "{}"};
        }
        return {404, {}};
    };
}

} // namespace

BotServer::BotServer(BotKind bot, const SearchLimits& limits) : JsonServer(handlerFor(bot, limits))
{
}

} // namespace snakelab
