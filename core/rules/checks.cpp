#include "core/rules/checks.h"

#include "core/rules/twisted_turn.h"

namespace snakelab {

namespace {

/// A quick test for long bodies. If it passes, each segment connects to the next on any terrain.
bool isSideBySide(std::span<const Cell> body)
{
    // The loop has no branch, so that the compiler can test many cells at a time.
    int gaps = 0;
    for (std::size_t i = 1; i < body.size(); ++i) {
        gaps |= (std::abs(body[i].x - body[i - 1].x) + std::abs(body[i].y - body[i - 1].y)) >> 1;
    }
    return gaps == 0;
}

class Checker {
public:
    Checker(const Position& position, const Rules& rules)
        : m_position(position), m_rules(rules), m_grid(position.grid), m_covered(m_grid),
          m_shared(m_grid), m_walls(position.terrain.builtCells())
    {
    }

    std::vector<Violation> run()
    {
        for (const SnakeId id : m_position.living()) {
            m_bodies[id] = m_position.snakes[id].body.cells();
            cover(m_bodies[id]);
        }
        m_taken = m_covered.united(m_walls);
        checkFood();
        for (const SnakeId id : m_position.living()) {
            checkSnake(id);
            checkCondition(id);
        }
        checkItems();
        checkSets();
        std::ranges::stable_sort(m_found, {}, &Violation::check);
        return std::move(m_found);
    }

private:
    /// Notes the cells of a body, taking the stack at the end of its tail as one segment.
    void cover(std::span<const Cell> body)
    {
        while (body.size() > 1 && body.back() == body[body.size() - 2]) {
            body = body.first(body.size() - 1);
        }
        for (const Cell cell : body) {
            m_hasBlockedSegment |= m_position.terrain.isBlocked(cell);
            if (m_grid.contains(cell) && !m_covered.insertNew(cell)) {
                m_shared.insert(cell);
            }
        }
    }

    static std::vector<Cell> where(std::span<const Cell> cells, const auto& isWrong)
    {
        std::vector<Cell> wrong;
        std::ranges::copy_if(cells, std::back_inserter(wrong), isWrong);
        std::ranges::sort(wrong);
        wrong.erase(std::unique(wrong.begin(), wrong.end()), wrong.end());
        return wrong;
    }

    void report(Check check, std::optional<SnakeId> snake, std::vector<Cell> cells, Text message)
    {
        m_found.push_back({m_position.turn, check, snake, std::move(cells), std::move(message)});
    }

    void checkFood()
    {
        std::vector<Cell> food = m_position.food.cells();
        std::ranges::sort(food);
        const auto isRepeated = [&](Cell cell) {
            return std::ranges::equal_range(food, cell).size() > 1;
        };
        std::vector<Cell> meals = m_position.pickups.cells();
        meals.insert(meals.end(), food.begin(), food.end());
        if (auto cells = where(meals,
                               [&](Cell cell) {
                                   return m_position.terrain.isBlocked(cell) &&
                                          !m_position.terrain.has(ItemKind::Lock, cell);
                               });
            !cells.empty()) {
            Text message = m_grid.contains(cells.front()) ? Text::tr("food lies in a wall")
                                                          : Text::tr("food lies off the board");
            report(Check::FoodInBounds, {}, std::move(cells), std::move(message));
        }
        // The food in a lock or on wings takes no cell of its own.
        const auto shared = m_position.terrain.items().of(ItemKind::Lock).size() +
                            m_position.pickups.of(ItemKind::Wings).size();
        const int due = std::min(leastFoodOf(m_rules), m_grid.area() - m_taken.size() -
                                                           m_position.pickups.size() +
                                                           static_cast<int>(shared));
        if (auto cells = where(food, isRepeated); !cells.empty()) {
            report(Check::FoodCount, {}, std::move(cells), Text::tr("a cell holds food twice"));
        } else if (m_rules.feeding == Feeding::Fixed && std::ssize(food) != due) {
            report(Check::FoodCount, {}, food,
                   Text::tr("the food count is %1 and should be %2").arg(food.size()).arg(due));
        }
        if (auto cells = where(meals, [&](Cell cell) { return m_covered.contains(cell); });
            !cells.empty()) {
            report(Check::FoodOffSnakes, {}, std::move(cells), Text::tr("food lies under a snake"));
        }
    }

    void checkSnake(SnakeId id)
    {
        const std::vector<Cell>& body = m_bodies[id];
        if (auto cells = where(m_hasBlockedSegment ? body : std::span<const Cell>(),
                               [&](Cell cell) { return m_position.terrain.isBlocked(cell); });
            !cells.empty()) {
            Text message = m_grid.contains(cells.front())
                               ? Text::tr("a segment lies in a wall")
                               : Text::tr("a segment lies off the board");
            report(Check::SnakeInBounds, id, std::move(cells), std::move(message));
        }
        std::vector<Cell> breaks;
        const std::size_t doubtful = isSideBySide(body) ? 0 : body.size();
        for (std::size_t i = 1; i < doubtful; ++i) {
            if (!m_position.terrain.connects(body[i - 1], body[i])) {
                breaks.insert(breaks.end(), {body[i - 1], body[i]});
            }
        }
        if (std::ssize(breaks) / 2 > m_position.snakes[id].condition.gaps) {
            report(Check::SnakeContinuous, id, std::move(breaks), Text::tr("the body is broken"));
        }
        if (auto cells = where(m_shared.isEmpty() ? std::span<const Cell>() : body,
                               [&](Cell cell) { return m_shared.contains(cell); });
            !cells.empty()) {
            report(Check::SnakeNoOverlap, id, std::move(cells),
                   Text::tr("two segments share a cell"));
        }
        const int health = m_position.snakes[id].health;
        if (m_rules.hasHealth && (health < 1 || health > maxHealth)) {
            report(Check::HealthRange, id, {body.front()},
                   Text::tr("health is %1, outside 1 to 100").arg(health));
        }
    }

    void checkCondition(SnakeId id)
    {
        const Snake& snake = m_position.snakes[id];
        const auto limit = [this](Twists needed, int most) {
            return m_rules.twists.hasAnyOf(needed) ? most : 0;
        };
        const Condition most{dizzySpell, limit({Twist::Swap, Twist::Pairs}, restSpell),
                             limit({Twist::Statues}, snake.body.size()),
                             limit({Twist::Pairs}, snake.body.size() - 1)};
        for (const auto& [key, part] : conditionParts) {
            if (snake.condition.*part > most.*part) {
                report(Check::SnakeCondition, id, {snake.body.head()},
                       Text::tr("%1 is %2, but the twists allow at most %3")
                           .arg(key)
                           .arg(snake.condition.*part)
                           .arg(most.*part));
            }
        }
    }

    void checkItems()
    {
        const Items& built = m_position.terrain.items();
        for (const auto items :
             {built.of(ItemKind::Lock), m_position.pickups.of(ItemKind::Wings)}) {
            for (const Item& item : items) {
                if (!m_position.food.contains(item.cell)) {
                    report(Check::ItemHoldsFood, {}, {item.cell},
                           Text::tr("a lock or a pair of wings has no food"));
                }
            }
        }
        if (!built.of(ItemKind::Lock).empty() && m_position.pickups.of(ItemKind::Key).empty()) {
            report(Check::LockHasKey, {}, built.cellsOf(ItemKind::Lock),
                   Text::tr("no key opens the lock"));
        }
    }

    void checkSets()
    {
        const CellSet& snakeSet = m_position.snakeSet;
        const CellSet notVacant = m_position.vacantSet.complement();
        if (snakeSet == m_covered && notVacant == m_taken && !m_hasBlockedSegment) {
            return;
        }
        std::vector<Cell> wrongSnake = snakeSet.difference(m_covered);
        std::vector<Cell> wrongVacant = notVacant.difference(m_taken);
        std::vector<Cell> inBoth = snakeSet.united(m_walls).without(notVacant);
        std::ranges::copy(snakeSet.without(m_walls.complement()), std::back_inserter(inBoth));
        std::vector<Cell> inNeither = notVacant.without(snakeSet.united(m_walls));
        if (!wrongSnake.empty()) {
            report(Check::SnakeSet, {}, std::move(wrongSnake),
                   Text::tr("the snake set differs from the bodies"));
        }
        if (!wrongVacant.empty()) {
            report(Check::VacantSet, {}, std::move(wrongVacant),
                   Text::tr("the vacant set differs from the free cells"));
        }
        if (!inBoth.empty()) {
            report(Check::SetsDisjoint, {}, std::move(inBoth), Text::tr("a cell is in both sets"));
        }
        if (!inNeither.empty()) {
            report(Check::SetsCover, {}, std::move(inNeither),
                   Text::tr("a cell is in neither set"));
        }
    }

    const Position& m_position;
    const Rules& m_rules;
    const Grid m_grid;
    SnakeArray<std::vector<Cell>> m_bodies;
    /// The cells with a segment, and those with several.
    CellSet m_covered;
    CellSet m_shared;
    const CellSet m_walls;
    /// The cells with a segment, a wall or a portal.
    CellSet m_taken;
    bool m_hasBlockedSegment = false;
    std::vector<Violation> m_found;
};

/// Says how a snake differs from what the rules make of it. The text is empty if it does not
/// differ.
Text differenceBetween(const Snake& found, const Snake& due)
{
    if (found.isAlive() != due.isAlive()) {
        return found.isAlive() ? Text::tr("the snake is in, but the rules put it out (%1)")
                                     .arg(causeNames(due.elimination->cause))
                               : Text::tr("the snake is out, but no rule puts it out");
    }
    if (!found.isAlive()) {
        return {};
    }
    if (found.body.size() != due.body.size()) {
        return Text::tr("length is %1, but the rules give %2")
            .arg(found.body.size())
            .arg(due.body.size());
    }
    if (found.body != due.body) {
        return Text::tr("no move leads to this body");
    }
    if (found.health != due.health) {
        return Text::tr("health is %1, but the rules give %2").arg(found.health).arg(due.health);
    }
    if (found.condition != due.condition) {
        return Text::tr("the twists leave the snake in another condition");
    }
    return {};
}

/// The segments that are not where they are due, or else the head.
std::vector<Cell> misplaced(const Body& found, const Body& due)
{
    std::vector<Cell> cells;
    for (int i = 0; i < found.size(); ++i) {
        if (i >= due.size() || found[i] != due[i]) {
            cells.push_back(found[i]);
        }
    }
    if (cells.empty() && !found.isEmpty()) {
        cells.push_back(found.head());
    }
    return cells;
}

} // namespace

Text meaningOf(Check check)
{
    switch (check) {
    case Check::FoodInBounds: return Text::tr("Every food is on the board, and not in a wall.");
    case Check::FoodCount:
        return Text::tr("No cell holds two foods, and none is missing or extra.");
    case Check::FoodOffSnakes: return Text::tr("No food lies under a snake.");
    case Check::SnakeInBounds: return Text::tr("Every segment is on the board, and not in a wall.");
    case Check::SnakeContinuous: return Text::tr("Each segment touches the one before.");
    case Check::SnakeNoOverlap: return Text::tr("Only a stacked tail shares a cell.");
    case Check::HealthRange: return Text::tr("Health is 1 to 100, in modes that have it.");
    case Check::SnakeSet: return Text::tr("The snake set equals the cells of the bodies.");
    case Check::VacantSet:
        return Text::tr("The vacant set equals the cells without a body or a wall.");
    case Check::SetsDisjoint: return Text::tr("No cell is in two of the sets.");
    case Check::SetsCover: return Text::tr("Together the sets are the whole board.");
    case Check::ItemHoldsFood: return Text::tr("Every lock and every pair of wings has its food.");
    case Check::LockHasKey: return Text::tr("While there is a lock, there is a key.");
    case Check::SnakeCondition:
        return Text::tr("A snake rests, jumps and leaves stone only as its twists allow.");
    case Check::FollowsRules: break;
    }
    return Text::tr("This turn follows from the one before.");
}

std::vector<Check> checksFor(const Position& position, const Rules& rules)
{
    constexpr auto all = checkNames.values();
    const bool isTwisted = twistsChangeTurns(position, rules) || rules.twists.has(Twist::Poison);
    return {all.begin(), isTwisted ? all.end() : std::ranges::find(all, Check::ItemHoldsFood)};
}

std::vector<Violation> checkPosition(const Position& position, const Rules& rules)
{
    return Checker(position, rules).run();
}

std::vector<Violation> checkFollows(const Position& before, const Moves& moves,
                                    const Position& after, const Rules& rules,
                                    const ForcedChanges& forced)
{
    Position due = before;
    step(due, rules, moves);
    if (forced) {
        apply(due, forced(due));
    }
    std::vector<Violation> found;
    for (const SnakeId id : after.snakes.ids()) {
        if (Text difference = differenceBetween(after.snakes[id], due.snakes[id]);
            !difference.isEmpty()) {
            found.push_back({after.turn, Check::FollowsRules, id,
                             misplaced(after.snakes[id].body, due.snakes[id].body),
                             std::move(difference)});
        }
    }
    std::vector<Cell> vanished = due.food.cells();
    std::erase_if(vanished, [&](Cell cell) { return after.food.contains(cell); });
    for (const Item& item : due.pickups) {
        if (std::ranges::count(after.pickups, item) == 0) {
            vanished.push_back(item.cell);
        }
    }
    if (!vanished.empty()) {
        found.push_back({after.turn,
                         Check::FollowsRules,
                         {},
                         std::move(vanished),
                         Text::tr("food is gone that nobody ate")});
    }
    if (due.terrain != after.terrain) {
        if (auto cells = due.terrain.builtCells().without(after.terrain.builtCells());
            !cells.empty()) {
            found.push_back({after.turn,
                             Check::FollowsRules,
                             {},
                             std::move(cells),
                             Text::tr("a wall is gone")});
        }
    }
    return found;
}

} // namespace snakelab
