#include "core/review/shared_game.h"

#include "core/json/json_writer.h"
#include "core/review/reply_layers.h"
#include "core/storage/private_file.h"

#include <QLocale>

namespace snakelab {

namespace {

void writeCell(JsonWriter& json, const ReplyLayer::Entry& entry)
{
    json.beginObject().field("x", entry.cell.x).field("y", entry.cell.y);
    if (entry.value) {
        json.key("value").exactly(*entry.value);
    }
    if (!entry.text.empty()) {
        json.field("text", entry.text);
    }
    if (!entry.colour.empty()) {
        json.field("color", entry.colour);
    }
    json.endObject();
}

void writeLayer(JsonWriter& json, const ReplyLayer& layer)
{
    json.key(layer.name);
    if (layer.shape == ReplyLayer::Shape::OneCell) {
        writeCell(json, layer.entries.front());
    } else if (layer.shape == ReplyLayer::Shape::Scores) {
        json.beginObject();
        for (const Direction move : directions) {
            const ReplyLayer::Entry& entry = layer.entries[static_cast<std::size_t>(move)];
            json.key(directionNames(move));
            entry.value ? json.exactly(*entry.value)
                        : json.value(entry.text.empty() ? std::nullopt : std::optional(entry.text));
        }
        json.endObject();
    } else {
        json.beginArray();
        for (const ReplyLayer::Entry& entry : layer.entries) {
            writeCell(json, entry);
        }
        json.endArray();
    }
}

/// Returns the body of a reply that has just these layers, or an empty text if there are none.
std::string bodyWith(std::span<const ReplyLayer> layers)
{
    JsonWriter json;
    json.beginObject();
    for (const ReplyLayer& layer : layers) {
        writeLayer(json, layer);
    }
    return layers.empty() ? std::string() : json.endObject().take();
}

} // namespace

Replay sharedCopyOf(Replay replay, std::span<const std::string> layers)
{
    for (Variation& variation : replay.variations) {
        Line& line = variation.line;
        for (const SnakeId id : line.last().snakes.ids()) {
            std::map<Turn, Reply> amended;
            Position position = line.first();
            line.forEachDetailedReply(id, line.firstTurn() - 1, [&](Turn turn, const Reply& reply) {
                Reply& shared = amended[turn] = publicPartOf(reply);
                std::vector<ReplyLayer> kept;
                if (!layers.empty()) {
                    line.seek(position, turn - 1);
                    kept = layersIn(shared, position, id);
                    std::erase_if(kept, [layers](const ReplyLayer& layer) {
                        return std::ranges::count(layers, layer.name) == 0;
                    });
                }
                shared.raw = bodyWith(kept);
            });
            if (!amended.empty()) {
                line.amendReplies(id, amended);
            }
        }
    }
    return replay;
}

} // namespace snakelab
