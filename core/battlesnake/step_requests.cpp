#include "core/battlesnake/step_requests.h"

#include "core/battlesnake/import.h"
#include "core/json/encoding.h"
#include "core/json/json_scanner.h"
#include "core/json/json_writer.h"
#include "core/json/loose_json.h"

namespace snakelab {

namespace {

Moves readStepMoves(const Json& request, const Replay& replay)
{
    const Json given = request["moves"];
    if (!request.hasKey("moves") || (given && !given.isObject())) {
        throwReadError(Text::tr("the request needs “moves”, an object from snake id to direction"));
    }
    Moves moves;
    given.forEachMember([&](const Json& move) {
        // As in the official engine, anything but a direction counts as no move.
        moves[valueOrThrow(replay.findSnake(move.name()))] = directionNames.find(move.view());
    });
    return moves;
}

void answerStepRequest(JsonWriter& json, const Json& request, const ReadOptions& options)
{
    const Replay replay = importRequest(request, options);
    Position position = replay.line().first();
    step(position, replay.rules(), readStepMoves(request, replay));

    json.beginObject().field("food", position.food.cells()).key("snakes").beginArray();
    for (const SnakeId id : position.snakes.ids()) {
        const Snake& snake = position.snakes[id];
        json.beginObject().field("body", snake.body.cells()).key("eliminated");
        if (const auto& out = snake.elimination) {
            json.beginObject().field("by", out->by ? std::optional(replay.info.players[*out->by].id)
                                                   : std::nullopt);
            json.field("cause", causeNames(out->cause)).endObject();
        } else {
            json.value(std::nullopt);
        }
        json.field("health", snake.health).field("id", replay.info.players[id].id).endObject();
    }
    json.endArray().endObject().endLine();
}

} // namespace

Result<std::string> answerStepRequests(std::string text, const ReadOptions& options)
{
    return catchReadErrors([&] {
        JsonWriter json;
        const ScanReport report = scanJson(decodeText(std::move(text)), options.limits, {},
                                           [&](const Json& request, const JsonPlace&) {
                                               answerStepRequest(json, request, options);
                                           });
        if (report.cutLine != 0) {
            throwReadError(Text::tr("the JSON is damaged: the line ends too early"),
                           report.cutLine);
        }
        if (report.textLines != 0) {
            throwReadError(Text::tr("this is not a JSON request"), report.firstTextLine);
        }
        return json.take();
    });
}

bool endsInsideJson(std::string_view text)
{
    // UTF-16 cannot be split at line ends before it is decoded.
    if (text.find('\0') != std::string_view::npos) {
        return true;
    }
    const std::size_t start = text.find('{');
    return start != std::string_view::npos &&
           normaliseJson(text.substr(start), Limits().nesting).state ==
               NormalisedJson::State::CutOff;
}

} // namespace snakelab
