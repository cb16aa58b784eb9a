#include "core/battlesnake/snake_api.h"

#include "core/battlesnake/import.h"
#include "core/json/encoding.h"
#include "core/json/json_scanner.h"
#include "core/json/json_writer.h"

namespace snakelab {

void SnakeDetails::applyLooks(Player& player) const
{
    player.colour = colour.empty() ? player.colour : colour;
    player.head = head.empty() ? "default" : head;
    player.tail = tail.empty() ? "default" : tail;
}

Result<SnakeDetails> readSnakeDetails(std::string_view body)
{
    return catchReadErrors([&] {
        SnakeDetails details;
        readMessage(decodeText(std::string(body)), [&](const Json& json) {
            const auto text = [&](std::string_view key) {
                return firstCharacters(printable(json[key].text()), 64);
            };
            details = {text("author"), text("color"), text("head"), text("tail"), text("version")};
        });
        return details;
    });
}

std::string detailsJson(const SnakeDetails& details)
{
    JsonWriter json;
    json.beginObject().field("apiversion", "1").field("author", details.author);
    json.field("color", details.colour).field("head", details.head).field("tail", details.tail);
    return json.field("version", details.version).endObject().take();
}

Answer readMoveReply(std::string_view body)
{
    // The official engine allows this much. A snake's own data must not spoil its move here either.
    constexpr int deepestNesting = 10'000;
    const std::string text = asUtf8(std::string(body));
    Answer answer{{}, {.raw = text}};
    Reply& reply = answer.reply;
    const auto problem = tryReadMessage(
        text,
        [&](const Json& json) {
            // As in the official engine, the last of two equal keys counts, and null is passed
            // over.
            Json move;
            json.forEachMember([&](const Json& member) {
                if (member && equalIgnoringCase(member.name(), "move") &&
                    (!move || move.isString())) {
                    move = member;
                } else if (member && equalIgnoringCase(member.name(), "shout")) {
                    if (!member.isString()) {
                        reply.detail = "the shout is not a string";
                        throwReadError({});
                    }
                    reply.shout = firstCharacters(member.view(), maxShoutLength);
                }
            });
            answer.move = directionNames.find(move.view());
            // The official engine takes no "Up", so an author must not be led to think it works.
            if (!answer.move || directionNames(*answer.move) != move.view()) {
                answer.move.reset();
                reply.status = ReplyStatus::InvalidMove;
                reply.detail = move ? firstCharacters(move.compact(), 40) : "";
            }
        },
        deepestNesting);
    reply.status = problem ? ReplyStatus::BadJson : reply.status;
    return answer;
}

std::string moveReplyJson(Direction move)
{
    return JsonWriter().beginObject().field("move", directionNames(move)).endObject().take();
}

Result<MoveRequest> readMoveRequest(std::string_view body)
{
    return catchReadErrors([&] {
        std::optional<MoveRequest> request;
        readMessage(body, [&](const Json& json) {
            Replay replay = importRequest(json, {});

            const auto you = replay.findSnake(json["you"]["id"].text());
            if (!json["you"]["id"] || !you || !replay.line().first().snakes[*you].isAlive()) {
                throwReadError(Text::tr("“you” is not one of the snakes on the board"));
            }
            request = {std::move(replay), *you};
        });
        return std::move(*request);
    });
}

std::optional<Problem> validateNotification(std::string_view body)
{
    return tryReadMessage(body, [](const Json& json) {
        if (!json["board"].hasKey("snakes")) {
            throwReadError(Text::tr("the request has no board with snakes"));
        }
    });
}

} // namespace snakelab
