#include "core/storage/snake_writer.h"

#include "core/json/board_json.h"
#include "core/json/rules_json.h"
#include "core/replay/variations.h"
#include "core/rules/outcome.h"
#include "core/storage/private_file.h"

namespace snakelab {

namespace {

/// A hash is written once in this many rows, which also bounds the length of a line.
constexpr int rowsPerHash = 256;

void writeSnapshot(JsonWriter& json, const Snapshot& snapshot, const Rules& rules)
{
    json.beginObject().field("turn", snapshot.turn).key("snakes").beginArray();
    for (const Snake& snake : snapshot.snakes) {
        json.beginObject();
        writePairs(json, "body", snake.body.cells());
        json.field("health", snake.health).field("heading", directionNames(snake.heading));
        if (snake.points != pointsImpliedByLength(snake, snapshot.turn, rules)) {
            json.field("points", snake.points);
        }
        for (const auto& [key, part] : conditionParts) {
            if (snake.condition.*part != 0) {
                json.field(key, snake.condition.*part);
            }
        }
        if (const auto& out = snake.elimination) {
            json.key("out")
                .beginObject()
                .field("turn", out->turn)
                .field("cause", causeNames(out->cause));
            json.field("by", out->by ? std::optional(indexOf(*out->by)) : std::nullopt);
            json.field("certain", out->certain).endObject();
        }
        json.endObject();
    }
    json.endArray();
    writePairs(json, "food", snapshot.food);
    writePairs(json, "hazards", snapshot.hazards);
    writeItems(json, snapshot.items);
    writePairs(json, "snakeSetErrors", snapshot.snakeSetErrors);
    writePairs(json, "vacantSetErrors", snapshot.vacantSetErrors);
    json.endObject();
}

TurnRecord publicRecordOf(const Line& line, Turn turn)
{
    TurnRecord record = line.record(turn);
    for (Reply& reply : record.replies) {
        reply = publicPartOf(std::move(reply));
    }
    return record;
}

/// Gathers the turns of one line of the file.
class RunWriter {
public:
    RunWriter(JsonWriter& json, const Line& line)
        : m_json(json), m_rules(line.rules()), m_snakes(line.last().snakes.ids())
    {
    }

    void addMoves(const Moves& moves)
    {
        m_moves += m_moves.empty() || m_snakes.size() == 1 ? "" : " ";
        for (const SnakeId id : m_snakes) {
            m_moves +=
                moves[id] ? moveLetters[static_cast<std::size_t>(*moves[id])] : moveLetters.back();
        }
    }

    void addLatencies(const Replies& replies)
    {
        for (const SnakeId id : m_snakes) {
            const auto latency = replies.empty() ? std::nullopt : replies[id].latency;
            m_latencies.push_back(latency ? std::optional(latency->count()) : std::nullopt);
        }
    }

    /// Writes what was gathered, and all that is special about the last turn, into an open object.
    void writeFields(const TurnRecord& last)
    {
        if (!m_moves.empty()) {
            m_json.field("moves", m_moves);
        }
        if (std::ranges::any_of(m_latencies,
                                [](const auto& latency) { return latency.has_value(); })) {
            m_json.key("latency").beginArray();
            for (const auto& latency : m_latencies) {
                m_json.value(latency);
            }
            m_json.endArray();
        }
        m_moves.clear();
        m_latencies.clear();
        writeSpawns(last.spawns);
        if (last.correction) {
            m_json.field("corrected", correctionReasonNames(last.correction->reason))
                .key("position");
            writeSnapshot(m_json, last.correction->position, m_rules);
        }
        if (!last.guessed.isEmpty()) {
            m_json.key("guessed").beginArray();
            for (const SnakeId id : last.guessed) {
                m_json.value(indexOf(id));
            }
            m_json.endArray();
        }
        writeReplyDetails(last.replies);
    }

private:
    void writeSpawns(const SpawnDelta& spawns)
    {
        writePairs(m_json, "food", spawns.food);
        writeItems(m_json, spawns.items);
        writePairs(m_json, "removedFood", spawns.removedFood);
        if (spawns.snake) {
            m_json.key("placed").beginObject().field("snake", indexOf(spawns.snake->id));
            writePairs(m_json, "body", spawns.snake->body);
            m_json.endObject();
        }
        if (spawns.hazards) {
            m_json.key("hazards").beginObject().field("keep", spawns.hazards->kept);
            writePairs(m_json, "add", spawns.hazards->added);
            m_json.endObject();
        }
    }

    void writeReplyDetails(const Replies& replies)
    {
        if (std::ranges::none_of(replies, &Reply::hasDetails)) {
            return;
        }
        m_json.key("replies").beginArray();
        for (const SnakeId id : replies.ids()) {
            if (const Reply& reply = replies[id]; reply.hasDetails()) {
                m_json.beginObject()
                    .field("snake", indexOf(id))
                    .field("status", replyStatusNames(reply.status));
                m_json.field("shout", reply.shout).field("detail", reply.detail);
                if (!reply.raw.isEmpty()) {
                    m_json.field("raw", reply.raw.text());
                }

                m_json.endObject();
            }
        }
        m_json.endArray();
    }

    JsonWriter& m_json;
    const Rules& m_rules;
    SnakeIds m_snakes;
    std::string m_moves;
    std::vector<std::optional<std::int64_t>> m_latencies;
};

void writeHash(JsonWriter& json, const Position& position)
{
    json.field("turn", position.turn).field("hash", std::to_string(hashOf(position)));
}

/// Such a line needs no key "line".
bool isPlainRecording(const Variation& variation)
{
    return variation.id == LineId() && !variation.parent && variation.name.empty() &&
           variation.forkTurn == 0 && variation.isRecorded && variation.spareMoves.rows() == 0 &&
           variation.annotations->bookmarks.empty();
}

/// The keys that begin a line of play, in an open object.
void writeLineStart(JsonWriter& json, const Variation& variation)
{
    if (!isPlainRecording(variation)) {
        json.key("line").beginObject().field("id", static_cast<int>(variation.id));
        json.field("parent", variation.parent ? std::optional(static_cast<int>(*variation.parent))
                                              : std::nullopt);
        json.field("name", variation.name)
            .field("forkTurn", variation.forkTurn)
            .field("recorded", variation.isRecorded);
        json.field("spareMoves", variation.spareMoves.text()).key("bookmarks").beginArray();
        for (const Turn turn : variation.annotations->bookmarks) {
            json.value(turn);
        }
        json.endArray().endObject();
    }
    const Line& line = variation.line;
    writeSnapshot(json.key("first"), snapshotOf(line.first()), line.rules());
    const TurnRecord first = publicRecordOf(line, line.firstTurn());
    RunWriter run(json, line);
    run.addLatencies(first.replies);
    run.writeFields(first);
    writeHash(json, line.first());
}

void writeGameInfo(JsonWriter& json, const Replay& replay)
{
    const GameInfo& info = replay.info;
    json.field("format", snakeFormatName).field("version", snakeFormatVersion);
    json.field("id", info.id).field("date", info.date).key("rules");
    writeRules(json, replay.rules());
    json.field("seed", digitsOf(info.seed));
    json.field("timeout", info.timeout.count()).field("practice", info.isPractice);
    if (info.firstTo > 0) {
        json.field("firstTo", info.firstTo);
    }
    if (!info.run.empty()) {
        json.key("run").raw(info.run);
    }
    if (info.you) {
        json.field("you", indexOf(*info.you));
    }
    if (info.dialect == Dialect::Arena) {
        json.field("dialect", "arena");
    }
    writePlayers(json, info.players);
    json.key("notes").beginArray();
    for (const Text& note : info.notes) {
        json.value(note.english());
    }
    json.endArray();
}

void writeTurns(JsonWriter& json, const Line& line, Turn lastWritten, bool endsWithHash,
                bool marksPractice = false)
{
    RunWriter run(json, line);

    // Made at the first hash, since most turns that are appended one by one have none.
    std::optional<Position> position;
    for (int row = line.rowOf(lastWritten) + 1; row < line.rowCount(); ++row) {
        const TurnRecord record = publicRecordOf(line, line.turnOf(row));
        run.addMoves(record.moves);
        run.addLatencies(record.replies);
        const bool isLast = row + 1 == line.rowCount();
        const bool hasHash = row % rowsPerHash == 0 || (isLast && endsWithHash);
        if (isLast || hasHash || !record.spawns.isEmpty() || record.correction ||
            !record.guessed.isEmpty() || std::ranges::any_of(record.replies, &Reply::hasDetails)) {
            json.beginObject();
            run.writeFields(record);
            if (isLast && marksPractice) {
                json.field("practice", true);
            }
            if (hasHash) {
                if (!position) {
                    position = line.positionAt(line.turnOf(row));
                }
                line.seek(*position, line.turnOf(row));
                writeHash(json, *position);
            }
            json.endObject().endLine();
        }
    }
}

void writeStatedOutcome(JsonWriter& json, const Replay& replay)
{
    if (const auto& outcome = replay.info.statedOutcome) {
        json.beginObject().key("result").beginObject();
        json.field("winner",
                   outcome->winner ? std::optional(indexOf(*outcome->winner)) : std::nullopt);
        json.field("draw", outcome->isDraw).endObject().endObject().endLine();
    }
}

/// Continues an open object, which becomes the variation's first line in the file.
void writeVariation(JsonWriter& json, const Variation& variation)
{
    writeLineStart(json, variation);
    json.endObject().endLine();
    writeTurns(json, variation.line, variation.line.firstTurn(), true);
    for (const auto& [turn, comment] : variation.annotations->comments) {
        json.beginObject().field("comment", comment).field("turn", turn).endObject().endLine();
    }
}

} // namespace

void writePlayers(JsonWriter& json, const PerSnake<Player>& players)
{
    json.key("players").beginArray();
    for (const Player& player : players) {
        json.beginObject().field("id", player.id).field("name", player.name);
        json.field("color", player.colour).field("head", player.head).field("tail", player.tail);
        json.field("seat", player.seat.storedName())
            .field("roundsWon", player.roundsWon)
            .endObject();
    }
    json.endArray();
}

std::string snakeFileOf(const Replay& replay)
{
    JsonWriter json;
    writeGameInfo(json.beginObject(), replay);
    writeVariation(json, mainVariationOf(replay));
    for (const Variation& variation : replay.variations) {
        if (variation.parent) {
            writeVariation(json.beginObject(), variation);
        }
    }
    writeStatedOutcome(json, replay);
    return json.take();
}

std::string snakeLinesAfter(const Replay& replay, Turn lastWritten)
{
    JsonWriter json;
    writeTurns(json, replay.line(), lastWritten, replay.outcome().has_value(),
               replay.info.isPractice);
    writeStatedOutcome(json, replay);
    return json.take();
}

} // namespace snakelab
