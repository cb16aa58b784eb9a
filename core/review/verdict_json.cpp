#include "core/review/verdict_json.h"

namespace snakelab {

namespace {

void writeProof(JsonWriter& json, const Replay& replay, const Proof& proof)
{
    json.beginObject()
        .field("result", proofResultNames(proof.result))
        .field("in", proof.turns)
        .key("line")
        .beginArray();
    for (const Moves& moves : proof.line) {
        json.beginObject();
        for (const SnakeId id : replay.info.players.ids()) {
            if (moves[id]) {
                json.field(replay.info.players[id].id, directionNames(*moves[id]));
            }
        }
        json.endObject();
    }
    json.endArray().endObject();
}

} // namespace

void writeVerdict(JsonWriter& json, const Replay& replay, const Position& position,
                  const Verdict& verdict)
{
    json.field("chance", verdict.chance)
        .field("best", directionNames(verdict.best))
        .field("guess", verdict.isGuess);
    json.field("againstAll", position.living().size() > 2).key("moves").beginObject();
    for (const Direction move : directions) {
        json.key(directionNames(move))
            .beginObject()
            .field("chance", verdict.of(move).chance)
            .field("survival", verdict.of(move).survival)
            .field("cost", verdict.costOf(move))
            .field("threatIn", verdict.of(move).threatIn)
            .key("proof");
        if (const auto& proof = verdict.of(move).proof) {
            writeProof(json, replay, *proof);
        } else {
            json.value(std::nullopt);
        }
        json.endObject();
    }
    json.endObject();
}

} // namespace snakelab
