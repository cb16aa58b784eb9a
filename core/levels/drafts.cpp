#include "core/levels/drafts.h"

#include "core/match/match.h"
#include "core/platform/files.h"
#include "core/platform/translation.h"
#include "core/replay/edits.h"
#include "core/replay/position_edits.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace snakelab {
namespace {

Position onBoard(const Position& position, Grid grid)
{
    const auto isOff = [grid](Cell cell) { return !grid.contains(cell); };
    Snapshot kept = snapshotOf(position);
    std::erase_if(kept.food, isOff);
    std::erase_if(kept.hazards, isOff);
    kept.items = itemsWithout(kept.items, isOff);
    for (Snake& snake : kept.snakes) {
        if (std::ranges::any_of(snake.body.cells(), isOff)) {
            snake = absentSnake(position.turn);
        }
    }
    return restored(kept, grid);
}

/// Returns why the first snake cannot reach the goal however it plays, or an empty text.
Text obstacleToGoal(const Position& position, const Rules& rules)
{
    const Snake& snake = position.snakes[position.living().front()];
    // Locks open and stones crumble.
    const Terrain lasting(position.grid, position.terrain.items().where([](const Item& item) {
        return item.kind <= ItemKind::Portal;
    }));
    const std::vector<int> distances = lasting.distancesFrom(std::array{snake.body.head()});
    const auto isInReach = [&](Cell cell) { return distances[position.grid.indexOf(cell)] >= 0; };
    const auto room = std::ranges::count_if(distances, [](int moves) { return moves >= 0; });
    // A tail that is stacked by the last meal needs no cell of its own.
    if (const int length = snake.body.size() + rules.goal;
        length > room + (rules.growth == Growth::AtOnce ? 0 : 1)) {
        return Text::
            tr("The goal cannot be reached: the snake would be %1 long, and it can get to only %2 {cell|cells}.")
                .arg(length)
                .arg(room);
    }
    const auto meals =
        std::ranges::count_if(position.food.cells(), isInReach) +
        std::ranges::count_if(position.pickups.where(&Item::feeds).cells(), isInReach);
    const bool growsAnyway = rules.growth == Growth::Constrictor || rules.growEvery > 0 ||
                             rules.twists.has(Twist::Bonus);
    const bool isFixed = rules.feeding == Feeding::Fixed;
    const auto lockedIn =
        position.food.size() - std::ranges::count_if(position.food.cells(), isInReach);
    const bool getsMore = rules.feeding != Feeding::None &&
                          (rules.minimumFood > lockedIn || (!isFixed && rules.foodSpawnChance > 0));
    if (!growsAnyway && !getsMore && meals < rules.goal && position.living().size() == 1) {
        return Text::
            tr("The goal cannot be reached: the snake can get to only %1 of the %2 apples that it needs, and no more will appear.")
                .arg(meals)
                .arg(rules.goal);
    }
    return {};
}

std::optional<Turn> turnsToGoal(Setup setup, SnakeId player, BotKind bot, const Progress& progress)
{
    for (Player& each : setup.players) {
        each.seat = each.seat.is<BotKind>() ? each.seat : SeatSpec(BotKind::Hungry);
    }
    setup.players[player].seat = bot;
    const Replay game = *beginGame(setup);
    Position position = game.line().first();
    const Grid grid = position.grid;
    // It stops a bot that goes round in circles.
    const Turn lastTurn = std::min(
        200'000, setup.rules.goal *
                     (bot == BotKind::Perfect ? grid.area() : 4 * (grid.width + grid.height)));
    Match(game, std::move(*makeSeats(seatsOf(setup.players), {.championLimits = {.nodes = 1000}})))
        .playOut(position, {lastTurn, [&] {
                                return position.snakes[player].isAlive() &&
                                       reportProgress(progress, 0);
                            }});
    return winnerOf(outcomeOf(position, setup.rules)) == player ? std::optional(position.turn)
                                                                : std::nullopt;
}

} // namespace

bool isDraft(const Replay& replay)
{
    return replay.variations.size() == 1 && !replay.shown().isRecorded &&
           replay.line().rowCount() == 1 && replay.isLevel();
}

Replay newDraft(const std::string& title)
{
    Rules rules = rulesFor(Mode::Classic, 15, 11);
    rules.start = Start::Drawn;
    rules.speedLevel = 4;
    rules.goal = 10;
    rules.lastSnakeWins = false;
    rules.level.title = title;
    Position position(rules.grid);
    position.addSnake(absentSnake(0));
    position.food.add({11, 5});
    GameInfo info{.players = {defaultPlayer({}, SeatSpec::Person())}};
    info.players.front().id = "snake-1";
    return levelOf({std::move(info), Line(rules, position)}, 0);
}

void setDraft(Replay& draft, Rules rules, const Position& position)
{
    const Rules& before = draft.rules();
    const Position board = position.grid == rules.grid ? position : onBoard(position, rules.grid);
    // The number of apples follows the drawing, unless it was set to be higher.
    if (const int drawn = draft.line().first().food.size();
        rules.feeding == Feeding::Fixed && board.food.size() != drawn) {
        rules.minimumFood =
            std::max(board.food.size(), before.minimumFood > drawn ? rules.minimumFood : 1);
    }
    if (!board.living().isEmpty()) {
        rules.startLength = board.snakes[board.living().front()].body.size();
    }
    rules.start = Start::Drawn;
    rules.goal = std::min(rules.goal, rules.grid.area());
    if (rules.goal != before.goal) {
        rules.lastSnakeWins = rules.goal == 0 && rulesFor(modeOf(rules)).lastSnakeWins;
    }
    draft.line() = Line(std::move(rules), board);
}

Setup setupOfDraft(const Replay& draft)
{
    Setup setup = rematchOf(draft, draft.info.seed);
    for (int index = setup.players.count() - 1; index > 0; --index) {
        if (setup.start->snakes[snakeId(index)].isAbsent()) {
            setup.start->snakes.erase(setup.start->snakes.begin() + index);
            setup.players.erase(setup.players.begin() + index);
        }
    }
    return setup;
}

Rules levelRulesIn(Mode mode, const Rules& before)
{
    Rules rules = rulesFor(mode, before.grid.width, before.grid.height);
    rules.speedLevel = before.speedLevel;
    rules.goal = before.goal;
    rules.level = before.level;
    rules.lastSnakeWins = rules.lastSnakeWins && rules.goal == 0;
    return rules;
}

LevelAssessment assessLevel(const Replay& draft, const Progress& progress)
{
    const Setup setup = setupOfDraft(draft);
    const auto game = beginGame(setup);
    if (!game) {
        return {game.problem().cause};
    }
    if (setup.rules.goal == 0) {
        return {};
    }
    const Position& first = game->line().first();
    // Through a pair of apples a snake can get to any room.
    if (Text obstacle = obstacleToGoal(first, setup.rules);
        !obstacle.isEmpty() && !setup.rules.twists.has(Twist::Pairs)) {
        return {std::move(obstacle)};
    }
    for (const BotKind bot :
         {BotKind::Hungry, first.living().size() > 1 ? BotKind::Champion : BotKind::Perfect}) {
        if (const auto turns = turnsToGoal(setup, first.living().front(), bot, progress)) {
            return {{}, turns};
        }
    }
    return {
        Text::tr("No bot has reached the goal. Try the level out to see whether it can be done.")};
}

QStringList levelFilesIn(const QString& folder, const QStringList& others)
{
    QFileInfoList files = QDir(folder).entryInfoList({"*.level"}, QDir::Files);
    for (const QString& path : others) {
        if (const QFileInfo file(path); file.isFile() && !files.contains(file)) {
            files << file;
        }
    }
    std::stable_sort(files.begin(), files.end(), [](const QFileInfo& a, const QFileInfo& b) {
        return a.lastModified() > b.lastModified();
    });
    QStringList paths;
    for (const QFileInfo& file : files) {
        paths << file.filePath();
    }
    return paths;
}

FilePath newLevelPath(const QString& folder, const Replay& draft)
{
    static const QRegularExpression others(R"([^\p{L}\p{N}]+)");
    const QString name = toQString(draft.rules().level.title)
                             .toLower()
                             .split(others, Qt::SkipEmptyParts)
                             .join('-')
                             .left(50);
    const QString path = folder + '/' + (name.isEmpty() ? "level" : name) + ".level";
    return QFileInfo::exists(path) ? unusedNameBeside(path) : FilePath(path);
}

} // namespace snakelab
