#include "core/maps/food.h"
#include "core/maps/map_families.h"
#include "core/maps/map_figures.h"
#include "core/maps/starts.h"

#include <algorithm>

namespace snakelab {

// These maps have one board each, with walls of hazards that never change.

namespace {

/// A snake that is out counts too, with the body that its fatal move left.
bool isUnderAnySnake(const Position& position, Cell cell)
{
    return std::ranges::any_of(position.snakes, [cell](const Snake& snake) {
        return std::ranges::count(snake.body.cells(), cell) > 0;
    });
}

std::vector<Cell> firstWhere(const std::vector<Cell>& spots, const auto& isFree)
{
    const auto found = std::ranges::find_if(spots, isFree);
    return found == spots.end() ? std::vector<Cell>() : std::vector{*found};
}

class WalledMap : public GameMap {
public:
    using GameMap::GameMap;

    std::optional<Problem> setUp(Position& position, const Rules& rules, int snakeCount,
                                 RandomSource& random) const override
    {
        position.hazards = CellBag(position.grid, figures().hazards);
        Generator generator = random.generator(0, Dice::Purpose::Start);
        populate(position, rules, snakeCount, generator);
        return std::nullopt;
    }

protected:
    const MapFigures& figures() const { return figuresOf(name()); }
    /// Places the snakes and the first food.
    virtual void populate(Position& position, const Rules& rules, int snakeCount,
                          Generator& generator) const = 0;
};

class ArcadeMaze final : public WalledMap {
public:
    using WalledMap::WalledMap;

    std::vector<Cell> foodInVariation(const Position& /*position*/, const Rules& /*rules*/,
                                      RandomSource& /*random*/,
                                      std::vector<Cell> recorded) const override
    {
        return recorded;
    }

private:
    void populate(Position& position, const Rules& rules, int snakeCount,
                  Generator& generator) const override
    {
        std::vector<Cell> starts = figures().starts.front();
        generator.shuffle(starts);
        std::ranges::copy(figures().starts.back(), std::back_inserter(starts));
        placeOn(position, rules, snakeCount, starts);
        if (rules.minimumFood > 0) {
            position.food.add({9, 11});
        }
    }

    std::vector<Cell> newFood(const Position& position, const Rules& rules,
                              RandomSource& random) const override
    {
        Generator generator = foodGenerator(position, rules, random);
        if (rules.foodSpawnChance == 0 || generator.below(100) > rules.foodSpawnChance) {
            return {};
        }
        std::vector<Cell> spots = figures().foodSpots;
        generator.shuffle(spots);
        return firstWhere(spots, [&](Cell spot) {
            return !position.food.contains(spot) && !isUnderAnySnake(position, spot);
        });
    }
};

class Castle final : public WalledMap {
public:
    Castle(MapInfo info, int maxFood) : WalledMap(std::move(info)), m_maxFood(maxFood) {}

    std::vector<Cell> foodInVariation(const Position& position, const Rules& rules,
                                      RandomSource& random,
                                      std::vector<Cell> recorded) const override
    {
        std::erase_if(recorded, [&](Cell spot) {
            return position.food.size() >= m_maxFood || !isFree(position, spot);
        });
        return recorded.empty() ? newFood(position, rules, random) : recorded;
    }

private:
    static bool isFree(const Position& position, Cell spot)
    {
        const auto touches = [spot](Cell cell) { return Grid().distance(cell, spot) <= 1; };
        return std::ranges::none_of(position.food.cells(), touches) &&
               !isUnderAnySnake(position, spot) &&
               std::ranges::none_of(position.snakes, [&](const Snake& snake) {
                   return !snake.isAbsent() && touches(snake.body.head());
               });
    }

    void populate(Position& position, const Rules& rules, int snakeCount,
                  Generator& generator) const override
    {
        std::vector<Cell> starts;
        for (auto group = figures().starts.begin(); std::ssize(starts) < snakeCount; ++group) {
            starts.insert(starts.end(), group->begin(), group->end());
        }
        generator.shuffle(starts);
        placeOn(position, rules, snakeCount, starts);
    }

    std::vector<Cell> newFood(const Position& position, const Rules& /*rules*/,
                              RandomSource& random) const override
    {
        if (position.turn <= 10 || position.food.size() >= m_maxFood) {
            return {};
        }
        return firstWhere(random.shuffleSpots(figures().foodSpots, position.turn - 1),
                          [&](Cell spot) { return isFree(position, spot); });
    }

    int m_maxFood;
};

class Bridges final : public WalledMap {
public:
    using WalledMap::WalledMap;

private:
    void populate(Position& position, const Rules& rules, int snakeCount,
                  Generator& generator) const override
    {
        placeOn(position, rules, snakeCount,
                dealByQuadrant(figures().starts, snakeCount, generator));
        addNearFood(position, generator, true);
    }

    std::vector<Cell> newFood(const Position& position, const Rules& rules,
                              RandomSource& random) const override
    {
        return standardFood(position, rules, random, position.hazards.cells());
    }
};

} // namespace

void addWalledMaps(MapList& maps)
{
    maps.push_back(std::make_unique<ArcadeMaze>(
        MapInfo{"arcade_maze",
                Text::tr("Arcade Maze"),
                Text::tr("A maze of corridors, with food on fixed spots."),
                {{Grid{19, 21}}, std::nullopt, 6},
                HazardRule::Fixed,
                maxHealth,
                true}));

    const auto addCastle = [&maps](std::string_view name, Text title, int side, int snakes,
                                   int maxFood) {
        maps.push_back(std::make_unique<Castle>(
            MapInfo{name,
                    std::move(title),
                    Text::tr("A wall surrounds the middle, and food appears only in its gates."),
                    {squares({side}), std::nullopt, snakes}},
            maxFood));
    };
    addCastle("hz_castle_wall", Text::tr("Castle"), 11, 8, 2);
    addCastle("hz_castle_wall_lg", Text::tr("Large Castle"), 19, 8, 2);
    addCastle("hz_castle_wall_xl", Text::tr("Huge Castle"), 25, 12, 4);

    const auto addBridges = [&maps](std::string_view name, Text title, int side, int snakes) {
        maps.push_back(std::make_unique<Bridges>(
            MapInfo{name,
                    std::move(title),
                    Text::tr("Hazards part the board into four, with bridges between the parts."),
                    {squares({side}), std::nullopt, snakes},
                    HazardRule::Fixed,
                    maxHealth,
                    true}));
    };
    addBridges("hz_rivers_bridges", Text::tr("Rivers"), 11, 8);
    addBridges("hz_rivers_bridges_lg", Text::tr("Large Rivers"), 19, 12);
    addBridges("hz_rivers_bridges_xl", Text::tr("Huge Rivers"), 25, 12);
    addBridges("hz_islands_bridges", Text::tr("Islands"), 11, 4);
    addBridges("hz_islands_bridges_lg", Text::tr("Large Islands"), 19, 16);
}

} // namespace snakelab
