#include "core/battlesnake/export.h"

#include "core/battlesnake/game_facts.h"
#include "core/json/board_json.h"
#include "core/json/json_writer.h"
#include "core/json/rules_json.h"
#include "core/maps/game_map.h"
#include "core/rules/twisted_turn.h"

namespace snakelab {

namespace {

/// The API has no walls, so they are told as deadly hazards. Where there are no hazards that
/// matter, the damage is made deadly.
bool usesHazardsForWallsOnly(const Position& position, const Rules& rules)
{
    return (position.terrain.hasObstacles() || rules.twists.has(Twist::Walls)) &&
           (!rules.hasHealth || (position.hazards.isEmpty() && !rules.closesIn));
}

void writeFoodAndHazards(JsonWriter& json, const Position& position, const Rules& rules)
{
    const bool isWallsOnly = usesHazardsForWallsOnly(position, rules);
    std::vector<Cell> food = position.food.cells();
    std::vector<Cell> hazards = isWallsOnly ? std::vector<Cell>() : position.hazards.cells();

    const int deadlyStack =
        isWallsOnly || rules.hazardDamage <= 0 ? 1 : (maxHealth - 1) / rules.hazardDamage + 1;
    const Items items = position.items();
    for (const Item& item : items) {
        if (item.type().effect == ItemType::Effect::Crashes) {
            hazards.insert(hazards.end(), deadlyStack, item.cell);
        } else if (item.type().effect == ItemType::Effect::Feeds) {
            food.push_back(item.cell);
        }
    }
    json.field("food", food).field("hazards", hazards);
    if (!items.isEmpty() || isWallsOnly) {
        json.key(exactRulesKey).beginObject();
        writePairs(json, "food", position.food.cells());
        writePairs(json, "hazards", position.hazards.cells());
        writeItems(json, items);
        json.endObject();
    }
}

void writeGame(JsonWriter& json, const Replay& replay, const Rules& rules, const Position& position,
               Dialect dialect)
{
    const int damage = usesHazardsForWallsOnly(position, rules) ? maxHealth : rules.hazardDamage;
    const bool isArena = dialect == Dialect::Arena;
    json.beginObject().field("id", replay.info.id).key("ruleset").beginObject();
    json.field("name", rules.mode)
        .field("version", isArena ? arenaVersion : "cli")
        .key("settings")
        .beginObject();
    json.field("foodSpawnChance", rules.foodSpawnChance).field("minimumFood", rules.minimumFood);
    json.field("hazardDamagePerTurn", damage);
    if (!isArena) {
        json.field("hazardMap", "").field("hazardMapAuthor", "");
    }
    json.key("royale").beginObject().field("shrinkEveryNTurns", rules.shrinkEvery).endObject();
    json.key("squad").beginObject();
    for (const auto* key :
         {"allowBodyCollisions", "sharedElimination", "sharedHealth", "sharedLength"}) {
        json.field(key, false);
    }
    json.endObject();
    if (!officialKeysSuffice(rules) || damage != rules.hazardDamage) {
        writeRules(json.key(exactRulesKey), rules);
    }
    json.endObject()
        .endObject()
        .field("map", isArena && isOnStandardMap(rules) ? "" : rules.map)
        .field("timeout", replay.info.timeout.count());
    json.field("source", "").endObject();
}

void writeApiSnake(JsonWriter& json, const Replay& replay, const Position& position, SnakeId id)
{
    const Player& player = replay.info.players[id];
    const Snake& snake = position.snakes[id];
    const Reply reply = replay.line().reply(position.turn, id);
    const auto orDefault = [](const std::string& name, const char* fallback) {
        return name.empty() ? fallback : name;
    };
    json.beginObject().field("id", player.id).field("name", player.name);
    json.field("latency", std::to_string(reply.latency ? reply.latency->count() : 0));
    json.field("health", snake.health).field("body", snake.body.cells());
    json.field("head", snake.isAbsent() ? Cell() : snake.body.head())
        .field("length", snake.body.size());
    // The official command line does not pass shouts on.
    json.field("shout", replay.rules().hasOfficialGenerator ? "" : reply.shout)
        .field("squad", "")
        .key("customizations")
        .beginObject();
    json.field("color", player.colour).field("head", orDefault(player.head, "default"));
    json.field("tail", orDefault(player.tail, "default")).endObject().endObject();
}

/// `you` is the file's only way to tell a fatal move, so it shows each snake whose end is known.
SnakeId chooseYou(const Position& position, SnakeIds& shown)
{
    std::optional<SnakeId> fallback;
    for (const SnakeId id : position.snakes.ids()) {
        const auto& elimination = position.snakes[id].elimination;
        if (elimination && elimination->certain && !shown.contains(id)) {
            shown.insert(id);
            return id;
        }
        if (!fallback && (!elimination || elimination->certain)) {
            fallback = id;
        }
    }
    return fallback.value_or(SnakeId());
}

/// Writes all of a request that is the same for every snake.
void beginRequest(JsonWriter& json, const Replay& replay, const Rules& rules,
                  const Position& position, Dialect dialect)
{
    writeGame(json.beginObject().key("game"), replay, rules, position, dialect);
    json.field("turn", position.turn).key("board").beginObject();
    json.field("height", position.grid.height)
        .field("width", position.grid.width)
        .key("snakes")
        .beginArray();
    for (const SnakeId id : position.snakes.ids()) {
        if (const Snake& snake = position.snakes[id];
            snake.isAlive() || (dialect == Dialect::Arena && !snake.isAbsent())) {
            writeApiSnake(json, replay, position, id);
        }
    }
    writeFoodAndHazards(json.endArray(), position, rules);
    json.endObject().key("you");
}

void writeRequest(JsonWriter& json, const Replay& replay, const Rules& rules,
                  const Position& position, const Position& yours, SnakeId you, Dialect dialect)
{
    beginRequest(json, replay, rules, position, dialect);
    writeApiSnake(json, replay, yours, you);
    json.endObject();
}

Rules sentRulesOf(const Replay& replay)
{
    Rules rules = replay.rules();
    rules.speedLevel = Rules().speedLevel;
    rules.startLength = rules.start == Start::Battlesnake ? Rules().startLength : rules.startLength;
    return rules;
}

} // namespace

std::optional<Problem> validateForServers(const Position& position, const Rules& rules)
{
    if (twistsChangeTurns(position, rules)) {
        return Problem{Text::tr(
            "A Battlesnake server cannot play here, because the Battlesnake API has no way to tell it about these twists.")};
    }
    if (!position.terrain.items().of(ItemKind::Portal).empty()) {
        return Problem{Text::tr(
            "A Battlesnake server cannot play here, because the Battlesnake API has no way to tell it about portals.")};
    }
    if ((position.terrain.hasObstacles() || rules.twists.has(Twist::Walls)) &&
        !usesHazardsForWallsOnly(position, rules) && rules.hazardDamage <= 0) {
        return Problem{Text::tr(
            "A Battlesnake server cannot play here, because walls are told to it as hazards, and these hazards do no harm.")};
    }
    return std::nullopt;
}

std::string requestFor(const Replay& replay, const Position& position, SnakeId you)
{
    JsonWriter json;
    writeRequest(json, replay, replay.rules(), position, position, you, replay.info.dialect);
    return json.take();
}

std::string sentRequestFor(const Replay& replay, const Position& position, SnakeId you)
{
    JsonWriter json;
    writeRequest(json, replay, sentRulesOf(replay), position, position, you, replay.info.dialect);
    return json.take();
}

PerSnake<std::string> sentRequestsFor(const Replay& replay, const Position& position)
{
    JsonWriter json;
    beginRequest(json, replay, sentRulesOf(replay), position, replay.info.dialect);
    const std::string beginning = json.take();
    PerSnake<std::string> requests(position.snakes.size());
    for (const SnakeId id : position.living()) {
        writeApiSnake(json, replay, position, id);
        requests[id] = beginning + json.endObject().take();
    }
    return requests;
}

void writeOutputFile(const Replay& replay, const Sink& sink)
{
    JsonWriter json;
    writeGame(json, replay, replay.rules(), replay.line().first(), Dialect::Engine);
    const Line& line = replay.line();
    Position position = line.first();
    SnakeIds shown;
    for (int row = 0; row < line.rowCount(); ++row) {
        if (!sink(json.endLine().take())) {
            return;
        }
        line.seek(position, line.turnOf(row));
        const SnakeId you = chooseYou(position, shown);
        // A guessed last move must not come back as a fact: such a snake is shown before it.
        const auto& elimination = position.snakes[you].elimination;
        const bool isGuess = elimination && !elimination->certain;
        writeRequest(json, replay, replay.rules(), position,
                     isGuess ? line.positionAt(elimination->turn - 1) : position, you,
                     Dialect::Engine);
    }
    const Outcome outcome = replay.outcome().value_or(Outcome());
    const Player winner = outcome.winner ? replay.info.players[*outcome.winner] : Player();
    json.endLine().beginObject().field("winnerId", winner.id).field("winnerName", winner.name);
    sink(json.field("isDraw", outcome.isDraw).endObject().endLine().take());
}

} // namespace snakelab
