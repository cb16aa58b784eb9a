#include "core/levels/daily.h"

#include "core/maps/food.h"
#include "core/platform/translation.h"
#include "core/replay/position_edits.h"

#include <QFile>

namespace snakelab {

namespace {

constexpr std::string_view namePrefix = "daily-";
constexpr int width = 17;
constexpr int height = 15;
constexpr int startRow = height / 2;

/// Walls are drawn in the bottom-left quarter, and mirrored into the other three.
void addWallPiece(Position& position, Dice& dice)
{
    const int x = 2 + dice.below(width / 2 - 1);
    const int y = 2 + dice.below(startRow - 3);
    Cell cell(x, y);
    Direction direction = directions[dice.below(4)];
    for (int left = 2 + dice.below(3); left > 0 && cell.y < startRow - 1; --left) {
        for (const int column : {int{cell.x}, width - 1 - cell.x}) {
            putItem(position, ItemKind::Wall, {Cell(column, cell.y)});
            putItem(position, ItemKind::Wall, {Cell(column, height - 1 - cell.y)});
        }
        direction = dice.below(4) == 0 ? turnedLeft(direction) : direction;
        cell = shifted(cell, direction);
    }
}

/// Nobody should come out of a portal facing a wall.
void addPortalInTheOpen(Position& position, Dice& dice)
{
    const int x = 2 + dice.below(4);
    const int y = 2 + dice.below(height - 4);
    const std::vector portal{Cell(x, y), Cell(width - 1 - x, height - 1 - y)};
    const bool isOpen = std::ranges::all_of(directions, [&](Direction direction) {
        const Cell beside = shifted(portal[0], direction);
        return !position.terrain.isBlocked(beside) &&
               !position.terrain.isBlocked(shifted(beside, direction));
    });
    if (isOpen && y != startRow) {
        putItem(position, ItemKind::Portal, portal);
    }
}

bool isOpenEverywhere(const Position& position)
{
    const std::vector<int> distances = position.terrain.distancesFrom(position.heads());
    return std::ranges::all_of(position.vacantSet.cells(), [&](Cell cell) {
        return distances[position.grid.indexOf(cell)] > 0 && position.terrain.exitsOf(cell) > 1;
    });
}

/// Returns the turns to the goal for a snake that is never in its own way, and always takes the
/// nearest apple. The par is half as much again.
int parOf(const Setup& setup)
{
    Position position = beginGame(setup)->line().first();
    int turns = 0;
    for (int meals = 1; meals <= setup.rules.goal; ++meals) {
        const std::vector<int> distances = position.terrain.distancesFrom(position.heads());
        const auto distanceTo = [&](Cell cell) { return distances[position.grid.indexOf(cell)]; };
        const Cell apple = std::ranges::min(position.food.cells(), {}, distanceTo);
        turns += distanceTo(apple);
        position.food.removeAll(apple);
        position.replaceSnake({},
                              {.body = Body(std::vector(setup.rules.startLength + meals, apple))});
        addMissingFood(position, setup.rules, *setup.seed);
    }
    return (turns * 3 / 2 + 4) / 5 * 5;
}

/// Gives a board one of the newer twists, or on some days two. Each changes the par by about as
/// much as it changes the turns that a good player needs.
void addNewerTwists(Setup& setup)
{
    constexpr std::array<std::pair<Twist, int>, 6> percentOfPar{{{Twist::Keys, 210},
                                                                 {Twist::Poison, 105},
                                                                 {Twist::Flying, 105},
                                                                 {Twist::Swap, 135},
                                                                 {Twist::Statues, 125},
                                                                 {Twist::Pairs, 90}}};
    Dice dice(*setup.seed, 1, Dice::Purpose::Start);
    auto drawn = percentOfPar;
    dice.shuffle(drawn);
    int& par = setup.rules.level.par;
    for (const auto& [twist, percent] : std::span(drawn).first(dice.below(3) == 0 ? 2 : 1)) {
        setup.rules.twists.set(twist, true);
        par = (par * percent / 100 + 4) / 5 * 5;
    }
}

/// Returns the par of a day that is listed, and the attempt that gave its board.
std::optional<std::pair<int, int>> listedBoardOf(QDate day)
{
    QFile file(":/levels/daily.txt");
    for (bool isOpen = file.open(QIODevice::ReadOnly); isOpen && !file.atEnd();) {
        if (const QByteArray line = file.readLine();
            line.startsWith(day.toString(u"yyyy-MM ").toLatin1())) {
            const QByteArrayList numbers = line.trimmed().split(' ').value(day.day()).split('/');
            return std::pair(numbers.value(0).toInt(), numbers.value(1).toInt());
        }
    }
    return std::nullopt;
}

std::optional<Setup> tryBoard(Seed seed)
{
    Dice dice(seed, 0, Dice::Purpose::Start);
    Setup setup{
        rulesFor(Mode::Classic, width, height), seed, {defaultPlayer({}, SeatSpec::Person())}};
    Rules& rules = setup.rules;
    rules.start = Start::Drawn;
    rules.startLength = 3;
    rules.speedLevel = 4;
    rules.lastSnakeWins = false;
    rules.grid.wraps = dice.below(4) == 0;
    rules.goal = 15 + dice.below(6);
    rules.minimumFood = dice.below(3) == 0 ? 3 : 1;
    // Later twists must not change the boards of earlier days.
    if (const int twist = dice.below(5); twist < 3) {
        rules.twists.set(std::array{Twist::Bonus, Twist::Walls, Twist::SpeedUp}[twist], true);
    }

    Position position(rules.grid);
    position.addSnake({.body = Body(std::vector<Cell>{{3, startRow}, {2, startRow}, {1, startRow}}),
                       .heading = Direction::Right});
    for (int pieces = 2 + dice.below(2); pieces > 0; --pieces) {
        addWallPiece(position, dice);
    }
    addPortalInTheOpen(position, dice);
    setup.start = snapshotOf(position);
    return isOpenEverywhere(position) ? std::optional(setup) : std::nullopt;
}

} // namespace

Setup dailyBoard(QDate day)
{
    const bool hasNewerTwists = day >= QDate(2027, 1, 11);
    const auto listed = hasNewerTwists ? std::nullopt : listedBoardOf(day);
    for (std::uint64_t attempt = listed ? listed->second : 0;; ++attempt) {
        if (auto setup = tryBoard(
                Seed{mix(mix(0, static_cast<std::uint64_t>(day.toJulianDay())), attempt)})) {
            const std::string date = day.toString(Qt::ISODate).toStdString();
            setup->rules.level.par = listed ? listed->first : parOf(*setup);
            if (hasNewerTwists) {
                addNewerTwists(*setup);
            }
            setup->rules.level.name = std::string(namePrefix) + date;
            setup->rules.level.title = "Daily board " + date;
            return *setup;
        }
    }
}

QDate dayOf(std::string_view levelName)
{
    return levelName.starts_with(namePrefix)
               ? QDate::fromString(toQString(levelName.substr(namePrefix.size())), Qt::ISODate)
               : QDate();
}

} // namespace snakelab
