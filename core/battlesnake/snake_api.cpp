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

Answer readMoveReply(std::string_view body, Dialect dialect)
{
    // The official engine allows this much. A snake's own data must not spoil its move here either.
    constexpr int deepestNesting = 10'000;
    const bool isArena = dialect == Dialect::Arena;
    const std::string text = asUtf8(std::string(body));
    Answer answer{{}, {.raw = text}};
    Reply& reply = answer.reply;
    const auto refuse = [&reply](const char* detail) {
        reply.detail = detail;
        throwReadError({});
    };
    // The official engine takes "Move" but not "Up", and the live arena the other way round.
    const auto hasKey = [isArena](const Json& member, std::string_view key) {
        return isArena ? member.name() == key : equalIgnoringCase(member.name(), key);
    };
    const auto read = [&](const Json& json) {
        // In the official engine the last of two equal keys counts, and null is passed over.
        Json move;
        json.forEachMember([&](const Json& member) {
            if (hasKey(member, "move") && isArena && !move.name().empty()) {
                refuse("there are two moves");
            } else if (hasKey(member, "move") && (member || isArena) &&
                       (!move || move.isString())) {
                move = member;
            } else if (member && hasKey(member, "shout")) {
                if (!member.isString()) {
                    refuse("the shout is not a string");
                }
                reply.shout = firstCharacters(member.view(), maxShoutLength);
            }
        });
        for (const Direction direction : directions) {
            if (isArena ? equalIgnoringCase(move.view(), directionNames(direction))
                        : move.view() == directionNames(direction)) {
                answer.move = direction;
            }
        }
        if (!answer.move) {
            reply.status = ReplyStatus::InvalidMove;
            reply.detail = move ? firstCharacters(move.compact(), 40) : "";
        }
    };
    if (tryReadMessage(text, read, deepestNesting)) {
        reply.status = ReplyStatus::BadJson;
    }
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
