#include "core/puzzles/puzzle.h"

#include "core/battlesnake/export.h"
#include "core/bots/bot.h"
#include "core/json/decompress.h"
#include "core/json/json.h"
#include "core/json/json_scanner.h"
#include "core/json/json_writer.h"
#include "core/platform/files.h"
#include "core/storage/read.h"

namespace snakelab {
namespace {

void writeFacts(JsonWriter& json, const Puzzle& puzzle)
{
    json.field("id", puzzle.id).field("task", puzzleTaskNames(puzzle.task));
    json.key("expected").beginArray().value(directionNames(puzzle.answer)).endArray();
    json.field("depth", puzzle.depth).field("rating", puzzle.rating).key("themes").beginArray();
    for (const PuzzleTheme theme : puzzle.themes) {
        json.value(puzzleThemeNames(theme));
    }
    json.endArray();
}

} // namespace

Text titleOf(PuzzleTheme theme)
{
    return std::array{Text::tr("Cutting off"),
                      Text::tr("Squeezing along a wall"),
                      Text::tr("A head-to-head threat"),
                      Text::tr("Following a tail"),
                      Text::tr("A dead end"),
                      Text::tr("Refusing food"),
                      Text::tr("A meal in time"),
                      Text::tr("Starving the rival"),
                      Text::tr("Hazards"),
                      Text::tr("Through a portal"),
                      Text::tr("Across the edge")}[static_cast<std::size_t>(theme)];
}

Result<Replay> Puzzle::game() const
{
    auto games = readGames(snakeFile);
    if (!games) {
        return games.problem();
    }
    Replay& replay = games->all.front();
    const Position& position = replay.line().last();
    if (!replay.info.you || !position.snakes[*replay.info.you].isAlive() ||
        validateForBots(position, replay.rules()) || replay.outcome()) {
        return Problem{Text::tr("the puzzle is damaged")};
    }
    return std::move(replay);
}

void writePuzzle(JsonWriter& json, const Puzzle& puzzle)
{
    writeFacts(json.beginObject(), puzzle);
    json.field("game", puzzle.snakeFile).endObject();
}

Puzzle readPuzzle(const Json& json)
{
    Puzzle puzzle{.id = json["id"].text(),
                  .task = json["task"].choice(puzzleTaskNames),
                  .depth = json["depth"].integer(0, maxNumber),
                  .rating = json["rating"].integer(0, maxNumber),
                  .snakeFile = json["game"].text()};
    json["expected"].forEachItem(
        [&](const Json& move) { puzzle.answer = move.choice(directionNames); });
    json["themes"].forEachItem(
        [&](const Json& theme) { puzzle.themes.insert(theme.choice(puzzleThemeNames)); });
    return puzzle;
}

std::string puzzleTestJson(const Puzzle& puzzle)
{
    const Replay game = *puzzle.game();
    JsonWriter json;
    writeFacts(json.beginObject(), puzzle);
    return json.key("state")
        .raw(sentRequestFor(game, game.line().last(), *game.info.you))
        .endObject()
        .endLine()
        .take();
}

const std::vector<Puzzle>& shippedPuzzles()
{
    static const std::vector<Puzzle> puzzles = [] {
        std::vector<Puzzle> all;
        bool isCutOff = false;
        scanJson(decompress(*readFile(QString(":/puzzles/puzzles.jsonl.zst"), Limits().bytes), {},
                            isCutOff),
                 {}, {},
                 [&](const Json& json, const JsonPlace&) { all.push_back(readPuzzle(json)); });
        return all;
    }();
    return puzzles;
}

} // namespace snakelab
