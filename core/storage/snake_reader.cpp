#include "core/storage/snake_reader.h"

#include "core/json/board_json.h"
#include "core/json/rules_json.h"
#include "core/replay/variations.h"
#include "core/rules/outcome.h"
#include "core/storage/snake_writer.h"

#include <charconv>

namespace snakelab {

namespace {

std::optional<SnakeId> readSnakeIndex(const Json& json, int snakeCount)
{
    return json ? std::optional(snakeId(json.integer(0, snakeCount - 1))) : std::nullopt;
}

Snapshot readSnapshot(const Json& json, const Rules& rules, int snakeCount, const Limits& limits)
{
    Snapshot snapshot{json["turn"].integer(0, limits.turn),
                      {},
                      json["food"].cells(),
                      json["hazards"].cells(),
                      json["snakeSetErrors"].cells(),
                      json["vacantSetErrors"].cells(),
                      readItems(json)};
    json["snakes"].forEachItem([&](const Json& item) {
        Snake snake{Body(item["body"].cells()), item["health"].integer(-2 * maxNumber, maxNumber),
                    item["heading"].choice(directionNames)};
        if (const Json out = item["out"]) {
            snake.elimination = {out["turn"].integer(0, snapshot.turn),
                                 out["cause"].choice(causeNames),
                                 readSnakeIndex(out["by"], snakeCount), out["certain"].isTrue()};
        } else if (snake.body.isEmpty()) {
            throwReadError(Text::tr("a living snake has no body"));
        }
        snake.points = item["points"]
                           .optionalInteger(0, maxNumber)
                           .value_or(pointsImpliedByLength(snake, snapshot.turn, rules));
        for (const auto& [key, part] : conditionParts) {
            snake.condition.*part = item[key].optionalInteger(0, maxNumber).value_or(0);
        }
        snapshot.snakes.push_back(std::move(snake));
    });
    if (snapshot.snakes.count() != snakeCount) {
        throwReadError(Text::tr("the position has %1 {snake|snakes} for %2 {player|players}")
                           .arg(snapshot.snakes.count())
                           .arg(snakeCount));
    }
    return snapshot;
}

/// Checks the letters of a line's moves, and returns how many turns they are.
std::int64_t countTurns(std::string_view letters, int snakeCount)
{
    const auto isMove = [](char letter) { return std::ranges::count(moveLetters, letter) > 0; };
    const std::int64_t moves = std::ranges::count_if(letters, isMove);
    if (moves + std::ranges::count(letters, ' ') != std::ssize(letters)) {
        throwReadError(
            snakelab::Text::tr("moves are written with the letters %1 only").arg(moveLetters));
    }
    if (moves == 0 || moves % snakeCount != 0) {
        throwReadError(snakelab::Text::tr("each turn needs one move for each snake"));
    }
    return moves / snakeCount;
}

/// Takes the next move from letters that `countTurns` has checked.
Move takeMove(const char*& letter)
{
    while (*letter == ' ') {
        ++letter;
    }
    const auto index =
        static_cast<std::size_t>(std::ranges::find(moveLetters, *letter++) - moveLetters.begin());
    return index < directions.size() ? Move(directions[index]) : Move();
}

/// The replies of the turns on one line of the file.
class ReplyReader {
public:
    ReplyReader(const Json& json, int turnCount, int snakeCount)
        : m_json(json), m_turnCount(turnCount), m_snakeCount(snakeCount)
    {
        json["latency"].forEachItem(
            [&](const Json& item) { m_latencies.push_back(item.optionalInteger(0, maxNumber)); });
        if (!m_latencies.empty() &&
            std::ssize(m_latencies) != std::int64_t{turnCount} * snakeCount) {
            throwReadError(Text::tr("there must be one latency for each move"));
        }
    }

    Replies read(int turn) const
    {
        const Json remarks = turn + 1 == m_turnCount ? m_json["replies"] : Json();
        if (m_latencies.empty() && !remarks) {
            return {};
        }
        Replies replies(static_cast<std::size_t>(m_snakeCount));
        for (int i = 0; i < m_snakeCount && !m_latencies.empty(); ++i) {
            if (const auto latency = m_latencies[turn * m_snakeCount + i]) {
                replies[snakeId(i)].latency = std::chrono::milliseconds(*latency);
            }
        }
        remarks.forEachItem([&](const Json& item) {
            Reply& reply = replies[snakeId(item["snake"].integer(0, m_snakeCount - 1))];
            reply = {item["status"].choice(replyStatusNames),
                     reply.latency,
                     item["shout"].text(),
                     item["detail"].text(),
                     item["raw"].text(),
                     item["output"].text()};
        });
        return replies;
    }

private:
    Json m_json;
    int m_turnCount;
    int m_snakeCount;
    std::vector<std::optional<int>> m_latencies;
};

/// The keys beside the moves, which belong to the last turn of the line.
void readExtras(const Json& json, const Limits& limits, const Line& line, TurnRecord& record)
{
    const Position& before = line.last();
    record.spawns.food = json["food"].cells();
    record.spawns.items = readItems(json);
    record.spawns.removedFood = json["removedFood"].cells();
    if (const Json placed = json["placed"]) {
        record.spawns.snake = {snakeId(placed["snake"].integer(0, before.snakes.count() - 1)),
                               placed["body"].cells()};
        if (record.spawns.snake->body.empty()) {
            throwReadError(Text::tr("a living snake has no body"));
        }
    }
    if (const Json hazards = json["hazards"]) {
        record.spawns.hazards = {hazards["keep"].integer(0, before.hazards.size()),
                                 hazards["add"].cells()};
    }
    if (const Json reason = json["corrected"]) {
        record.correction = {
            reason.choice(correctionReasonNames),
            readSnapshot(json["position"], line.rules(), before.snakes.count(), limits)};
        const Turn skipped = record.correction->position.turn - before.turn - 1;
        if (skipped < 0 ||
            (skipped > 0) != (record.correction->reason == Correction::Reason::Gap)) {
            throwReadError(Text::tr("turn %1 cannot follow turn %2")
                               .arg(record.correction->position.turn)
                               .arg(before.turn));
        }
    }
    json["guessed"].forEachItem([&](const Json& item) {
        record.guessed.insert(snakeId(item.integer(0, before.snakes.count() - 1)));
    });
}

void readTurns(const Json& json, const Limits& limits, Line& line)
{
    const int snakeCount = line.last().snakes.count();
    const std::string_view letters = json["moves"].view();
    const auto turnCount = static_cast<int>(countTurns(letters, snakeCount));
    if (turnCount > limits.turn - line.lastTurn()) {
        throwReadError(Text::tr("the game goes past the limit of %1 turns").arg(limits.turn));
    }
    const ReplyReader replies(json, turnCount, snakeCount);
    TurnRecord record;
    const char* letter = letters.data();
    for (int turn = 0; turn < turnCount; ++turn) {
        for (const SnakeId id : SnakeIds::firstOf(snakeCount)) {
            record.moves[id] = takeMove(letter);
        }
        record.replies = replies.read(turn);
        if (turn + 1 == turnCount) {
            readExtras(json, limits, line, record);
        }
        line.append(record);
    }
}

void checkHash(const Json& json, const Position& position)
{
    if (const Json hash = json["hash"]; hash && hash.text() != std::to_string(hashOf(position))) {
        throwReadError(Text::tr("the game was changed or damaged: turn %1 does not match its hash")
                           .arg(json["turn"].text()));
    }
}

Line readLineStart(const Json& json, const Rules& rules, int snakeCount, const Limits& limits)
{
    const Position first =
        restored(readSnapshot(json["first"], rules, snakeCount, limits), rules.grid);
    checkHash(json, first);
    return {rules, first, ReplyReader(json, 1, snakeCount).read(0)};
}

/// Reads the key "line", which the one line of a plain recording does not have.
Variation readVariation(const Json& json, Line line, const Limits& limits)
{
    Variation variation{std::move(line)};
    if (!json) {
        return variation;
    }
    const auto parent = json["parent"].optionalInteger(0, maxNumber);
    variation.id = LineId{json["id"].integer(0, maxNumber)};
    variation.parent = parent ? std::optional(LineId{*parent}) : std::nullopt;
    variation.name = json["name"].text();
    variation.forkTurn = json["forkTurn"].integer(0, limits.turn);
    variation.isRecorded = json["recorded"].isTrue();
    if (const std::string_view letters = json["spareMoves"].view(); !letters.empty()) {
        const auto table = MoveTable::parse(letters);
        if (!table) {
            throwReadError(table.problem().cause);
        }
        variation.spareMoves = *table;
    }
    json["bookmarks"].forEachItem([&](const Json& turn) {
        variation.annotations.edit().bookmarks.insert(turn.integer(0, limits.turn));
    });
    return variation;
}

/// Release 0.2 did not number the seats of an arena that share a name. Their order changes from
/// game to game, but each keeps its colour, by which it is found among the players of the run.
void numberNamesakes(PerSnake<Player>& players, const PerSnake<Player>& ofRun)
{
    for (Player& player : players) {
        SnakeIds same;
        for (const SnakeId seat : ofRun.ids()) {
            same.insertIf(seat,
                          ofRun[seat].name == player.name && ofRun[seat].colour == player.colour);
        }
        if (same.size() == 1) {
            player.name = numberedNameOf(ofRun, same.front());
        }
    }
}

/// A file holds each line whole. This lets the one that has just been read share its past again.
void shareShownLine(Replay& replay)
{
    if (const auto parentId = replay.shown().parent) {
        const Variation* parent = replay.find(*parentId);
        replay.line().shareWith((parent != nullptr ? *parent : mainVariationOf(replay)).line);
    }
}

void beginVariation(const Json& json, const Limits& limits, Replay& replay)
{
    if (replay.variations.size() * static_cast<std::size_t>(replay.rules().grid.area() + 1000) >
        limits.cells) {
        throwReadError(
            Text::tr("the boards of its games have more than the limit of %1 cells together")
                .arg(limits.cells));
    }
    Variation variation = readVariation(
        json["line"], readLineStart(json, replay.rules(), replay.info.players.count(), limits),
        limits);
    if (!variation.parent || replay.find(variation.id) != nullptr) {
        throwReadError(Text::tr("a variation needs a parent and an id of its own"));
    }
    shareShownLine(replay);
    replay.shownId = variation.id;
    const auto place =
        std::ranges::lower_bound(replay.variations, variation.id, {}, &Variation::id);
    replay.variations.insert(place, std::move(variation));
}

} // namespace

Seed readSeed(const Json& json)
{
    const std::string digits = json.text();
    std::uint64_t seed = 0;
    const auto parsed = std::from_chars(digits.data(), digits.data() + digits.size(), seed);
    if (parsed.ec != std::errc() || parsed.ptr != digits.data() + digits.size()) {
        throwReadError(Text::tr("“%1” must be a whole number").arg(json.name()));
    }
    return Seed{seed};
}

PerSnake<Player> readPlayers(const Json& json, const Limits& limits)
{
    PerSnake<Player> players;
    json["players"].forEachItem([&](const Json& item) {
        players.push_back({item["id"].text(), item["name"].text(), item["color"].text(),
                           item["head"].text(), item["tail"].text(),
                           SeatSpec::fromStoredName(item["seat"].text()),
                           item["roundsWon"].integer(0, maxNumber)});
    });
    const int snakeCount = players.count();
    if (snakeCount < 1 || snakeCount > limits.snakes) {
        throwReadError(Text::tr("it has %1 snakes, outside the limit of 1 to %2")
                           .arg(snakeCount)
                           .arg(limits.snakes));
    }
    return players;
}

void finishSnakeFile(Replay& replay)
{
    shareShownLine(replay);
    replay.shownId = mainVariationOf(replay).id;
    // A file that is cut off may have lost a parent, and a damaged one may hold a circle of them.
    std::set<LineId> rooted{replay.shownId};
    for (std::size_t before = 0; before != rooted.size();) {
        before = rooted.size();
        for (const Variation& variation : replay.variations) {
            if (variation.parent && rooted.contains(*variation.parent)) {
                rooted.insert(variation.id);
            }
        }
    }
    for (Variation& variation : replay.variations) {
        if (!rooted.contains(variation.id)) {
            variation.parent = replay.shownId;
        }
    }
}

bool isSnakeHeader(const Json& json)
{
    return json["format"].view() == snakeFormatName;
}

Replay readSnakeHeader(const Json& json, const Limits& limits)
{
    if (const int version = json["version"].integer(1, maxNumber); version > snakeFormatVersion) {
        throwReadError(
            Text::tr(
                "it is in version %1 of the .snake format, and this program reads up to version %2")
                .arg(version)
                .arg(snakeFormatVersion));
    }
    GameInfo info{.id = json["id"].text(),
                  .seed = readSeed(json["seed"]),
                  .timeout = std::chrono::milliseconds(json["timeout"].integer(0, maxNumber)),
                  .date = json["date"].text(),
                  .isPractice = json["practice"].isTrue()};
    info.players = readPlayers(json, limits);
    const int snakeCount = info.players.count();
    info.firstTo = json["firstTo"].optionalInteger(0, maxNumber).value_or(0);
    info.run = json["run"].isObject() ? json["run"].compact() : std::string();
    if (json["run"]["players"]) {
        numberNamesakes(info.players, readPlayers(json["run"], limits));
    }
    info.you = readSnakeIndex(json["you"], snakeCount);
    info.dialect = json["dialect"].view() == "arena" ? Dialect::Arena : Dialect::Engine;
    json["notes"].forEachItem(
        [&](const Json& item) { info.notes.push_back(Text::verbatim(item.text())); });
    const Line line = readLineStart(json, readRules(json["rules"], limits), snakeCount, limits);
    Replay replay{std::move(info), line};
    replay.variations = {readVariation(json["line"], line, limits)};
    replay.shownId = replay.variations.front().id;
    replay.shown().parent.reset();
    return replay;
}

void readSnakeLine(const Json& json, const Limits& limits, Replay& replay)
{
    if (json["moves"]) {
        readTurns(json, limits, replay.line());
        checkHash(json, replay.line().last());
        replay.info.isPractice |= json["practice"].isTrue();
    } else if (json["line"]) {
        beginVariation(json, limits, replay);
    } else if (const Json comment = json["comment"]) {
        replay.editAnnotations().comments[json["turn"].integer(0, limits.turn)] = comment.text();
    } else if (const Json result = json["result"]) {
        replay.info.statedOutcome = {readSnakeIndex(result["winner"], replay.info.players.count()),
                                     result["draw"].isTrue()};
    } else {
        throwReadError(Text::tr("this line holds no moves, variation, comment or result"));
    }
}

} // namespace snakelab
