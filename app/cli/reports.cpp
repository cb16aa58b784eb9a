#include "app/cli/reports.h"

#include "core/json/json_writer.h"
#include "core/maps/game_map.h"
#include "core/replay/wording.h"

namespace snakelab {

namespace {

std::optional<std::string> playerIdOf(const Replay& replay, std::optional<SnakeId> id)
{
    return id ? std::optional(replay.info.players[*id].id) : std::nullopt;
}

void writeSnakeSummary(JsonWriter& json, const Replay& replay, SnakeId id)
{
    const Snake& snake = replay.line().last().snakes[id];
    json.beginObject()
        .field("id", replay.info.players[id].id)
        .field("name", replay.info.players[id].name);
    json.field("length", snake.body.size()).field("health", snake.health).key("eliminated");
    if (const auto& out = snake.elimination) {
        json.beginObject().field("turn", out->turn).field("cause", causeNames(out->cause));
        json.field("by", playerIdOf(replay, out->by)).field("certain", out->certain).endObject();
    } else {
        json.value(std::nullopt);
    }
    json.field("score", replay.score(replay.line().last(), id)).key("failedAnswers").beginArray();
    for (const Event& failure : replay.line().failedAnswers()) {
        if (failure.snake == id) {
            json.beginObject().field("turn", failure.turn);
            json.field("status", replyStatusNames(replay.line().reply(failure.turn, id).status))
                .endObject();
        }
    }
    json.endArray().endObject();
}

/// "turns 3–5 timed out; turn 9 answered HTTP 500".
std::string failuresOf(const Replay& replay, SnakeId id)
{
    struct Spell {
        Turn first;
        Turn last;
        std::string what;
    };
    std::vector<Spell> spells;
    for (const auto& [turn, snake] : replay.line().failedAnswers()) {
        if (snake != id) {
            continue;
        }
        const std::string what = describeFailure(replay.line().reply(turn, id)).english();
        if (spells.empty() || spells.back().last + 1 != turn || spells.back().what != what) {
            spells.push_back({turn, turn, what});
        }
        spells.back().last = turn;
    }
    std::string text;
    for (const auto& [first, last, what] : spells) {
        text += "    " + what +
                (first == last ? " on turn " : " on turns " + std::to_string(first) + " to ") +
                std::to_string(last) + '\n';
    }
    return text;
}

} // namespace

std::string summaryJson(const Replay& replay, const Origin& origin)
{
    const Rules& rules = replay.rules();
    const Outcome outcome = replay.outcome().value_or(Outcome());
    JsonWriter json;
    json.beginObject().field("width", rules.grid.width).field("height", rules.grid.height);
    json.field("ruleset", rules.mode).field("map", rules.map);
    json.field("firstTurn", replay.line().firstTurn()).field("lastTurn", replay.line().lastTurn());
    json.field("winner", playerIdOf(replay, outcome.winner)).key("notes").beginArray();
    for (const Text& note : replay.info.notes) {
        json.value(note.english());
    }
    json.endArray().key("snakes").beginArray();
    for (const SnakeId id : replay.info.players.ids()) {
        writeSnakeSummary(json, replay, id);
    }
    json.endArray().field("isDraw", outcome.isDraw).field("finished", replay.outcome().has_value());
    json.field("id", replay.info.id).field("seed", digitsOf(replay.info.seed));
    return json.field("file", origin.file).field("game", origin.game).endObject().take();
}

std::string summaryText(const Replay& replay)
{
    const Rules& rules = replay.rules();
    std::string text =
        printable(rules.mode + (isOnStandardMap(rules) ? "" : " on " + rules.map)) + ", " +
        std::to_string(rules.grid.width) + "×" + std::to_string(rules.grid.height) + ", turns " +
        std::to_string(replay.line().firstTurn()) + " to " +
        std::to_string(replay.line().lastTurn()) + ". " + describeOutcome(replay).english() + ".\n";
    for (const SnakeId id : replay.info.players.ids()) {
        const Snake& snake = replay.line().last().snakes[id];
        if (snake.isAbsent()) {
            text += "  " + replay.nameOf(id) + ": not on the board\n";
            continue;
        }
        text += "  " + replay.nameOf(id) + ": length " + std::to_string(snake.body.size());
        text += rules.hasHealth
                    ? ", health " + std::to_string(snake.health)
                    : ", score " + std::to_string(replay.score(replay.line().last(), id));
        if (snake.elimination) {
            text += ", " + describeDeath(replay, replay.line().last(), id).english() + " on turn " +
                    std::to_string(snake.elimination->turn);
        }
        text += '\n' + failuresOf(replay, id);
    }
    return text;
}

std::string violationsJson(const Replay& replay, const Origin& origin,
                           std::span<const Violation> violations)
{
    JsonWriter json;
    json.beginObject().field("ok", violations.empty()).key("violations").beginArray();
    for (const Violation& violation : violations) {
        json.beginObject()
            .field("turn", violation.turn)
            .field("check", checkNames(violation.check));
        json.field("snake", playerIdOf(replay, violation.snake)).field("cells", violation.cells);
        json.field("message", describe(replay, violation).english()).endObject();
    }
    return json.endArray().field("file", origin.file).field("game", origin.game).endObject().take();
}

} // namespace snakelab
