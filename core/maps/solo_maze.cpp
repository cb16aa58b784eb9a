#include "core/maps/area.h"
#include "core/maps/map_families.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace snakelab {

namespace {

int largestSideOn(Grid grid)
{
    return std::min(grid.width, grid.height - 2);
}

Area mazeOf(int level, Grid grid)
{
    const int side = std::min(7 + level, largestSideOn(grid));
    const int left = (grid.width - side) / 2;
    const int bottom = (grid.height - side) / 2;
    return {left, left + side - 1, bottom, bottom + side - 1};
}

/// Row 0 holds the level as a binary number, with its lowest bit on the right.
int levelOn(const Position& position)
{
    // Only a board that was drawn by hand can hold more.
    constexpr int highest = 60'000;
    int level = 0;
    for (int x = 0; x < position.grid.width; ++x) {
        level = std::min(2 * level + (position.hazards.contains({x, 0}) ? 1 : 0), highest);
    }
    return level;
}

std::vector<Cell> bitsOf(int level, Grid grid)
{
    while (std::cmp_greater(std::bit_width(static_cast<unsigned>(level)), grid.width)) {
        level /= 2;
    }
    std::vector<Cell> bits;
    for (int x = grid.width - 1; level > 0; --x, level /= 2) {
        bits.insert(bits.begin(), level % 2, Cell(x, 0));
    }
    return bits;
}

/// Picks a line for a wall, from `least` to `most`.
std::optional<int> pickLine(int least, int most, const std::vector<int>& banned,
                            Generator& generator)
{
    std::vector<int> lines;
    for (int line = least; line <= most; ++line) {
        if (std::ranges::count(banned, line) == 0) {
            lines.push_back(line);
        }
    }
    return lines.empty() ? std::nullopt : std::optional(generator.pick(lines));
}

/// A part of the maze. No wall may run along a banned line, since it would close a gap.
struct MazeRoom {
    Area area;
    std::vector<int> bannedColumns;
    std::vector<int> bannedRows;
};

void divide(MazeRoom room, Generator& generator, CellSet& walls)
{
    const auto [left, right, bottom, top] = room.area;
    const auto column = pickLine(left + 1, right - 2, room.bannedColumns, generator);
    const auto row = pickLine(bottom + 1, top - 2, room.bannedRows, generator);
    if (!column && !row) {
        return;
    }
    const auto build = [&walls](Area line, const std::vector<Cell>& gaps) {
        for (const Cell cell : line.cells()) {
            if (std::ranges::count(gaps, cell) == 0) {
                walls.insert(cell);
            }
        }
    };
    if (column) {
        std::vector gaps{Cell(*column, generator.between(bottom, row.value_or(top) - 1))};
        if (row) {
            gaps.emplace_back(*column, generator.between(*row + 1, top - 1));
        }
        build({*column, *column, bottom, top}, gaps);
        std::ranges::transform(gaps, std::back_inserter(room.bannedRows), &Cell::y);
    }
    if (row) {
        room.bannedColumns.push_back(generator.between(left, column.value_or(right) - 1));
        build({left, right, *row, *row}, {Cell(room.bannedColumns.back(), *row)});
    }
    const auto halves = [](int first, int last, std::optional<int> wall) {
        return wall ? std::vector{std::pair(first, *wall), std::pair(*wall + 1, last)}
                    : std::vector{std::pair(first, last)};
    };
    for (const auto& [lowest, highest] : halves(bottom, top, row)) {
        for (const auto& [leftmost, rightmost] : halves(left, right, column)) {
            room.area = {leftmost, rightmost, lowest, highest};
            divide(room, generator, walls);
        }
    }
}

/// The official engine counts a turn by the position that it began with.
Generator mazeGenerator(const Position& position, const RandomSource& random, int offset,
                        Dice::Purpose purpose)
{
    return random.generator(std::max(position.turn - 1, 0) + offset, purpose);
}

std::vector<Cell> hazardsOf(int level, const Position& position, const RandomSource& random)
{
    const Grid grid = position.grid;
    const Area maze = mazeOf(level, grid);
    std::vector<Cell> hazards = bitsOf(level, grid);
    std::ranges::copy(Area{0, grid.width - 1, 1, grid.height - 1}.cellsOutside(maze),
                      std::back_inserter(hazards));
    CellSet walls(grid);
    Generator generator = mazeGenerator(position, random, 0, Dice::Purpose::Hazards);
    divide({maze}, generator, walls);
    std::ranges::copy(walls.cells(), std::back_inserter(hazards));
    return hazards;
}

PlacedSnake snakeOf(int level, Grid grid)
{
    const Area maze = mazeOf(level, grid);
    PlacedSnake snake{{}, std::vector(level + 3, Cell(maze.left, maze.bottom - 1))};
    snake.body.front() = {maze.left, maze.bottom};
    return snake;
}

/// The food keeps off the hazards of the level before, too.
std::vector<Cell> foodFor(int level, const Position& before, const SpawnDelta& spawns,
                          const RandomSource& random)
{
    Position after = before;
    apply(after, spawns);
    const Area maze = mazeOf(level, before.grid);
    const int side = maze.right - maze.left + 1;
    for (int attempt = 1; attempt <= 100; ++attempt) {
        Generator generator = mazeGenerator(before, random, attempt, Dice::Purpose::Food);
        const int x = maze.left + generator.below(side);
        const Cell cell(x, maze.bottom + generator.below(side));
        if (!before.hazards.contains(cell) && !after.hazards.contains(cell) &&
            after.segmentsAt(cell) == 0 &&
            Grid().distance(cell, after.snakes.front().body.head()) >= std::min(5, side / 2)) {
            return {cell};
        }
    }
    return {};
}

SpawnDelta buildLevel(int level, const Position& position, const RandomSource& random)
{
    SpawnDelta spawns{.hazards = HazardChange{0, hazardsOf(level, position, random)},
                      .snake = snakeOf(level, position.grid)};
    spawns.food = foodFor(level, position, spawns, random);
    return spawns;
}

class SoloMaze final : public GameMap {
public:
    using GameMap::GameMap;

    std::optional<Problem> setUp(Position& position, const Rules& rules, int /*snakeCount*/,
                                 RandomSource& random) const override
    {
        if (rules.closesIn) {
            return Problem{Text::tr(
                "Hazards cannot close in on this map, because it keeps its level in them.")};
        }
        position.addSnake({.body = Body(snakeOf(0, position.grid).body)});
        apply(position, buildLevel(0, position, random));
        return std::nullopt;
    }

    SpawnDelta forcedChanges(const Position& position) const override
    {
        if (!position.snakes.front().isAlive()) {
            return {};
        }
        const int level = levelOn(position);
        if (position.food.isEmpty()) {
            return {.snake = snakeOf(level + 1, position.grid)};
        }
        // In the last levels the food flees, so that the game comes to an end.
        const Cell food = position.food.cells().front();
        const bool flees = level > largestSideOn(position.grid) - 2 &&
                           Grid().distance(food, position.snakes.front().body.head()) < 5;
        return {.removedFood = flees ? std::vector{food} : std::vector<Cell>()};
    }

private:
    SpawnDelta changes(const Position& position, const Rules& /*rules*/,
                       RandomSource& random) const override
    {
        SpawnDelta spawns = forcedChanges(position);
        if (spawns.snake) {
            return buildLevel(levelOn(position) + 1, position, random);
        }
        if (!spawns.removedFood.empty()) {
            spawns.food = foodFor(levelOn(position), position, spawns, random);
        }
        return spawns;
    }
};

} // namespace

void addSoloMaze(MapList& maps)
{
    maps.push_back(std::make_unique<SoloMaze>(
        MapInfo{"solo_maze",
                Text::tr("Solo Maze"),
                Text::tr("One snake seeks the food in a maze, and each meal brings a larger maze."),
                {{{7, 7}, {11, 11}, {19, 19}, {19, 21}, {25, 25}}, 7, 1},
                HazardRule::Mazes,
                maxHealth}));
}

} // namespace snakelab
