#include "core/maps/twists.h"

#include "core/maps/food.h"
#include "core/rules/twisted_turn.h"

#include <algorithm>

namespace snakelab {

namespace {

constexpr int turnsPerBonus = 45;
/// A new wall is at least this many moves from every head, and twice as many straight ahead.
constexpr int wallClearance = 4;

/// Returns whether a cell is next to a head, or so near straight ahead of one that nobody could
/// react.
bool isAboutToBeHit(const Position& position, Cell cell)
{
    for (const SnakeId id : position.living()) {
        const Snake& snake = position.snakes[id];
        Cell ahead = snake.body.head();
        for (int moves = 0; moves < wallClearance && ahead != cell; ++moves) {
            ahead = position.terrain.neighbour(ahead, snake.heading);
        }
        if (ahead == cell || position.grid.distance(snake.body.head(), cell) <= 1) {
            return true;
        }
    }
    return false;
}

CellSet placesForAWall(const Position& position)
{
    const Terrain& terrain = position.terrain;
    const std::vector<int> distances = terrain.distancesFrom(position.heads());
    CellSet places = position.vacantSet;
    for (const Cell cell : position.vacantSet.cells()) {
        const bool isInTheWay = std::ranges::any_of(directions, [&](Direction direction) {
            return terrain.portalAt(shifted(cell, direction)) ||
                   terrain.has(ItemKind::Lock, terrain.neighbour(cell, direction));
        });
        places.set(cell, distances[position.grid.indexOf(cell)] >= wallClearance && !isInTheWay &&
                             position.isBare(cell));
    }
    for (const SnakeId id : position.living()) {
        Cell cell = position.snakes[id].body.head();
        for (int ahead = 0; ahead < 2 * wallClearance; ++ahead) {
            cell = terrain.neighbour(cell, position.snakes[id].heading);
            places.erase(cell);
        }
    }
    return places;
}

bool leavesWaysOpen(const Position& position, Cell wall)
{
    Items items = position.terrain.items();
    items.add({ItemKind::Wall, {wall}});
    const Terrain after(position.grid, items);
    std::vector<Cell> beside;
    std::ranges::copy_if(after.neighbours(wall), std::back_inserter(beside),
                         [&](Cell cell) { return !after.isBlocked(cell); });
    const std::vector<int> distances =
        after.distancesFrom(std::span(beside).first(std::min<std::size_t>(beside.size(), 1)));
    return std::ranges::all_of(beside, [&](Cell cell) {
        return distances[position.grid.indexOf(cell)] >= 0 && after.exitsOf(cell) > 1;
    });
}

/// Food that is replaced tells of a meal. Where there is no food, growing counts as one.
int mealsOfTurn(const SpawnDelta& spawns, const Position& position, const Rules& rules)
{
    if (rules.growEvery > 0) {
        return allGrowOn(position.turn, rules) ? 1 : 0;
    }
    const int applesPerMeal = rules.twists.has(Twist::Pairs) ? 2 : 1;
    return std::min(static_cast<int>(spawns.food.size()) / applesPerMeal, position.living().size());
}

/// Gives apples what the twists add to them, and notes all that it adds.
class AppleTwister {
public:
    AppleTwister(Position& position, const Rules& rules, Seed seed)
        : m_position(position), m_rules(rules), m_random(rules, seed)
    {
    }

    Items twist(std::vector<Cell> apples, bool mayLockThem)
    {
        if (m_rules.twists.has(Twist::Keys) && mayLockThem) {
            lock(apples);
        }
        if (m_rules.twists.has(Twist::Poison)) {
            spoil(apples);
        }
        if (m_rules.twists.has(Twist::Flying)) {
            std::erase_if(apples, [this](Cell cell) {
                return m_position.terrain.isBuiltOn(cell) || m_position.pickups.at(cell) != nullptr;
            });
            add(ItemKind::Wings, apples);
        }
        return m_added;
    }

private:
    void add(ItemKind kind, std::span<const Cell> cells)
    {
        const Items items = freshItems(kind, cells, m_position.grid);
        m_position.addItems(items);
        m_added.add(items);
    }

    /// A pair shares one key. An apple stays open if there is no fair place for its lock or its
    /// key.
    void lock(std::span<const Cell> apples)
    {
        Generator generator = foodGenerator(m_position, m_rules, m_random, Dice::Purpose::Keys);
        const std::vector<int> distances = m_position.terrain.distancesFrom(m_position.heads());
        const auto isInReach = [&](Cell cell) {
            return distances[m_position.grid.indexOf(cell)] >= 0;
        };
        Rules forKeys = m_rules;
        forKeys.twists.set(Twist::Keys, false);
        for (const Cell apple : apples) {
            if (!mayLock(m_position, apple)) {
                continue;
            }
            const auto twin = m_rules.twists.has(Twist::Pairs)
                                  ? twinOf(m_position.food.cells(), apple)
                                  : std::nullopt;
            const bool sharesKey = twin && m_position.terrain.has(ItemKind::Lock, *twin);
            const auto key = drawFood(m_position, forKeys, sharesKey ? 0 : 1, generator);
            if (sharesKey || (!key.empty() && isInReach(key.front()))) {
                add(ItemKind::Lock, std::array{apple});
                add(ItemKind::Key, key);
            }
        }
    }

    /// A bad apple lies near a good one, where it is in the way, but not right in front of a head.
    void spoil(std::span<const Cell> apples)
    {
        Generator generator = foodGenerator(m_position, m_rules, m_random, Dice::Purpose::Poison);
        for (const Cell apple : apples) {
            CellSet near(m_position.grid);
            for (int y = apple.y - 2; y <= apple.y + 2; ++y) {
                for (int x = apple.x - 2; x <= apple.x + 2; ++x) {
                    near.set({x, y},
                             m_position.isBare({x, y}) && !isAboutToBeHit(m_position, {x, y}));
                }
            }
            if (!near.isEmpty() &&
                std::ssize(m_position.pickups.of(ItemKind::Poison)) < m_position.food.size()) {
                add(ItemKind::Poison, std::array{generator.pickCell(near)});
            }
        }
    }

    Position& m_position;
    const Rules& m_rules;
    RandomSource m_random;
    Items m_added;
};

constexpr Twists twistsOfApples{Twist::Keys, Twist::Poison, Twist::Flying};

} // namespace

std::optional<Cell> drawWall(const Position& position, Dice& dice)
{
    CellSet places = placesForAWall(position);
    for (int tries = 0; tries < 30 && !places.isEmpty(); ++tries) {
        const Cell cell = places.nth(dice.below(places.size()));
        if (leavesWaysOpen(position, cell)) {
            return cell;
        }
        places.erase(cell);
    }
    return std::nullopt;
}

bool mayLock(const Position& position, Cell cell)
{
    return position.vacantSet.contains(cell) && position.terrain.exitsOf(cell) > 1 &&
           !isAboutToBeHit(position, cell) && mayBuildOn(position, cell);
}

void twistFirstApples(Position& position, const Rules& rules, Seed seed)
{
    if (rules.twists.hasAnyOf(twistsOfApples)) {
        AppleTwister(position, rules, seed)
            .twist(position.food.cells(), position.pickups.of(ItemKind::Key).empty() &&
                                              position.pickups.of(ItemKind::Wings).empty());
    }
}

void addTwists(SpawnDelta& spawns, const Position& position, const Rules& rules, Seed seed)
{
    const auto soFar = [&] {
        Position next = position;
        apply(next, spawns);
        return next;
    };
    if (rules.twists.hasAnyOf(twistsOfApples) && !spawns.food.empty()) {
        Position next = soFar();
        spawns.items.add(AppleTwister(next, rules, seed).twist(spawns.food, true));
    }
    if (rules.twists.has(Twist::Walls)) {
        Dice dice(seed, position.turn, Dice::Purpose::Walls);
        for (int meals = mealsOfTurn(spawns, position, rules); meals > 0; --meals) {
            if (const auto wall = drawWall(soFar(), dice)) {
                spawns.items.add({ItemKind::Wall, {*wall}});
            }
        }
    }
    if (rules.twists.has(Twist::Bonus) && position.pickups.of(ItemKind::Bonus).empty() &&
        !position.living().isEmpty()) {
        if (Generator generator(Dice(seed, position.turn, Dice::Purpose::Bonus));
            generator.below(turnsPerBonus) == 0) {
            for (const Cell cell : drawFood(soFar(), rules, 1, generator)) {
                spawns.items.add(std::vector{freshItem(ItemKind::Bonus, cell, position.grid)});
            }
        }
    }
}

} // namespace snakelab
