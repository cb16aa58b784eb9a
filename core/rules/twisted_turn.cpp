#include "core/rules/twisted_turn.h"

#include <functional>
#include <utility>

namespace snakelab {

namespace {

/// Returns the cell next to this one across any wrapped edge, but through no portal.
Cell beside(Grid grid, Cell cell, Direction direction)
{
    const Cell next = shifted(cell, direction);
    return grid.wraps
               ? Cell((next.x + grid.width) % grid.width, (next.y + grid.height) % grid.height)
               : next;
}

std::optional<Cell> nearestOf(std::span<const Item> items, Cell cell, Grid grid)
{
    const auto nearest = std::ranges::min_element(
        items, {}, [&](const Item& item) { return grid.distance(item.cell, cell); });
    return nearest == items.end() ? std::nullopt : std::optional(nearest->cell);
}

Body bodyOfLength(std::vector<Cell> cells, int length)
{
    cells.resize(static_cast<std::size_t>(length), Cell(cells.back()));
    return Body(cells);
}

} // namespace

bool twistsChangeTurns(const Position& position, const Rules& rules)
{
    using enum Twist;
    const Items& built = position.terrain.items();
    return rules.twists.hasAnyOf({Peaceful, Keys, Flying, Swap, Statues, Pairs}) ||
           !built.of(ItemKind::Lock).empty() || !built.of(ItemKind::Stone).empty() ||
           !position.pickups.of(ItemKind::Wings).empty();
}

std::optional<Cell> twinOf(std::span<const Cell> food, Cell apple)
{
    const auto index = static_cast<std::size_t>(std::ranges::find(food, apple) - food.begin());
    return std::max(index, index ^ 1) < food.size() ? std::optional(food[index ^ 1]) : std::nullopt;
}

std::vector<Cell> cellsCoveredBy(const Body& body)
{
    std::vector<Cell> cells = body.cells();
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
}

Snake turnedAround(Snake snake, const Terrain& terrain)
{
    std::vector<Cell> cells = cellsCoveredBy(snake.body);
    std::ranges::reverse(cells);
    const Move ahead = cells.size() > 1 ? terrain.directionBetween(cells[1], cells[0]) : Move();
    snake.heading = ahead.value_or(opposite(snake.heading));
    snake.body = bodyOfLength(std::move(cells), snake.body.size());
    return snake;
}

bool mayBuildOn(const Position& position, Cell cell)
{
    const Terrain& terrain = position.terrain;
    const Grid grid = position.grid;
    // The open sides must stay joined round the corners. Each side that is not joined to the next
    // one ends a stretch, and there may be only one.
    int stretches = 0;
    for (const Direction direction : directions) {
        const Cell side = beside(grid, cell, direction);
        const Cell corner = beside(grid, side, turnedRight(direction));
        const bool isOpen = !terrain.isBlocked(side);
        if (terrain.portalAt(side) || terrain.has(ItemKind::Lock, side) ||
            (isOpen && terrain.exitsOf(side) < 3)) {
            return false;
        }
        if (isOpen && (terrain.isBlocked(corner) ||
                       terrain.isBlocked(beside(grid, cell, turnedRight(direction))))) {
            ++stretches;
        }
    }
    return stretches <= 1 && std::min(grid.width, grid.height) >= 3;
}

TwistedTurn::TwistedTurn(Position& position, const Rules& rules, const Moves& moves)
    : m_position(position), m_rules(rules)
{
    for (const SnakeId id : position.living()) {
        m_tails[id] = position.snakes[id].body.tail();
        m_waiting.insertIf(id, position.snakes[id].condition.restTurns > 0);
    }
    if (isOn(Twist::Pairs)) {
        m_food = position.food.cells();
    }
    if (isOn(Twist::Peaceful)) {
        keepThePeace(moves);
    }
}

/// Another snake's tail does not count as leaving, since that snake may have to wait too.
bool TwistedTurn::mayEnter(SnakeId id, Cell cell) const
{
    const Body& body = m_position.snakes[id].body;
    const bool followsTail = cell == body.tail() && body.size() > 2 && !m_rules.fatalTail &&
                             !allGrowOn(m_position.turn + 1, m_rules);
    return !m_position.terrain.isBlocked(cell) &&
           m_position.segmentsAt(cell) <= (followsTail ? 1U : 0U);
}

void TwistedTurn::keepThePeace(const Moves& moves)
{
    const auto targetOf = [&](SnakeId id) {
        const Snake& snake = m_position.snakes[id];
        return m_position.terrain.neighbour(snake.body.head(), moves[id].value_or(snake.heading));
    };
    // Of two that want one cell, the longer goes first. Equals take turns.
    const auto rankOf = [&](SnakeId id) {
        return std::pair(m_position.snakes[id].body.size(),
                         (indexOf(id) + m_position.turn) % m_position.snakes.count());
    };
    SnakeIds going;
    for (const SnakeId id : m_position.living()) {
        if (!m_waiting.contains(id)) {
            going.insertIf(id, mayEnter(id, targetOf(id)));
            m_shutIn.insertIf(id,
                              std::ranges::none_of(
                                  m_position.terrain.neighbours(m_position.snakes[id].body.head()),
                                  [&](Cell cell) { return mayEnter(id, cell); }));
        }
        m_waiting.insertIf(id, !going.contains(id));
    }
    for (const SnakeId id : going) {
        for (const SnakeId rival : going) {
            m_waiting.insertIf(id, targetOf(rival) == targetOf(id) && rankOf(rival) > rankOf(id));
        }
    }
}

void TwistedTurn::finish(SnakeIds ate)
{
    SnakeIds fed;
    for (const SnakeId id : m_position.living()) {
        Condition& condition = m_position.snakes[id].condition;
        condition.restTurns = std::max(0, condition.restTurns - 1);
        if (m_shutIn.contains(id)) {
            drawUpTail(id);
        }
        leaveBehind(id);
        pickUp(id);
        fed.insertIf(id, ate.contains(id) ||
                             (allGrowOn(m_position.turn, m_rules) && !m_waiting.contains(id)));
    }
    if (isOn(Twist::Statues) && m_position.turn % turnsPerQuake == 0) {
        crumble(std::numeric_limits<int>::max());
    }
    for (const SnakeId id : fed) {
        crumble(1);
        removeBadAppleNear(m_position.snakes[id].body.head());
        const bool hasJumped = jump(id);
        if (isOn(Twist::Swap)) {
            m_position.replaceSnake(id, turnedAround(m_position.snakes[id], m_position.terrain));
        }
        if (hasJumped || isOn(Twist::Swap)) {
            settle(id);
        }
        if (Snake& snake = m_position.snakes[id]; isOn(Twist::Statues)) {
            snake.condition.stoneCells = static_cast<int>(cellsCoveredBy(snake.body).size());
        }
    }
    if (m_position.turn % turnsPerFlight == 0 && !m_position.pickups.isEmpty()) {
        fly();
    }
}

/// The tail leaves its cell and piles up on the next, so that a way opens in the end.
void TwistedTurn::drawUpTail(SnakeId id)
{
    Snake snake = m_position.snakes[id];
    if (std::vector<Cell> cells = cellsCoveredBy(snake.body); cells.size() > 1) {
        cells.pop_back();
        snake.body = bodyOfLength(std::move(cells), snake.body.size());
        m_position.replaceSnake(id, std::move(snake));
    }
}

/// Deals with the cell that the tail has left, if it has moved.
void TwistedTurn::leaveBehind(SnakeId id)
{
    Snake& snake = m_position.snakes[id];
    const Cell left = std::exchange(m_tails[id], snake.body.tail());
    Condition& condition = snake.condition;
    if (condition.gaps > 0 && !m_position.terrain.connects(left, snake.body.tail())) {
        --condition.gaps;
    }
    if (condition.stoneCells > 0 && left != snake.body.tail()) {
        --condition.stoneCells;
        if (m_position.isBare(left) && !m_shutIn.contains(id) && mayBuildOn(m_position, left)) {
            m_position.addItems(freshItems(ItemKind::Stone, std::array{left}, m_position.grid));
        }
    }
}

void TwistedTurn::crumble(int meals)
{
    if (!m_position.terrain.items().of(ItemKind::Stone).empty()) {
        std::vector<Item> kept;
        for (Item item : m_position.items()) {
            item.state -= item.kind == ItemKind::Stone ? std::min(meals, item.state) : 0;
            if (item.kind != ItemKind::Stone || item.state > 0) {
                kept.push_back(item);
            }
        }
        m_position.setItems(std::move(kept));
    }
}

void TwistedTurn::pickUp(SnakeId id)
{
    Snake& snake = m_position.snakes[id];
    if (const Item* item = m_position.pickups.at(snake.body.head())) {
        const ItemType::Effect effect = item->type().effect;
        m_position.pickups.removeAt(snake.body.head());
        if (effect == ItemType::Effect::Poisons) {
            snake.condition.dizzyTurns = dizzySpell;
        } else if (effect == ItemType::Effect::Unlocks) {
            unlock(snake.body.head());
        }
    }
}

/// A key opens the nearest lock and that of its twin. The last key opens all.
void TwistedTurn::unlock(Cell key)
{
    const Items& built = m_position.terrain.items();
    const Cell nearest = nearestOf(built.of(ItemKind::Lock), key, m_position.grid).value_or(key);
    const Cell twin = twinOf(m_food, nearest).value_or(nearest);
    const bool isLast = m_position.pickups.of(ItemKind::Key).empty();
    const auto opens = [&](const Item& item) {
        return item.kind == ItemKind::Lock && (isLast || item.cell == nearest || item.cell == twin);
    };
    Items items = m_position.items().where(std::not_fn(opens));
    if (isOn(Twist::Flying)) {
        items.add(freshItems(ItemKind::Wings, built.where(opens).cells(), m_position.grid));
    }
    m_position.setItems(items);
}

void TwistedTurn::removeBadAppleNear(Cell cell)
{
    if (const auto bad = nearestOf(m_position.pickups.of(ItemKind::Poison), cell, m_position.grid);
        bad && isOn(Twist::Poison)) {
        m_position.pickups.removeAt(*bad);
    }
}

bool TwistedTurn::jump(SnakeId id)
{
    Snake& snake = m_position.snakes[id];
    const Cell apple = snake.body.head();
    const auto twin = twinOf(m_food, apple);
    // A rival may have eaten the twin on this very turn.
    if (!twin || !m_position.food.contains(*twin) ||
        !(m_position.vacantSet.contains(*twin) || m_position.terrain.has(ItemKind::Lock, *twin))) {
        return false;
    }
    m_position.food.removeAll(*twin);
    m_position.removeItemAt(*twin);
    removeBadAppleNear(*twin);
    m_position.release(snake.body.advance(*twin));
    m_position.occupy(*twin);
    snake.condition.gaps += m_position.terrain.connects(apple, *twin) ? 0 : 1;
    leaveBehind(id);
    return true;
}

/// The head rests in its new place, and turns aside if something is straight ahead of it.
void TwistedTurn::settle(SnakeId id)
{
    Snake& snake = m_position.snakes[id];
    snake.condition.restTurns = restSpell;
    const Direction ahead = snake.heading;
    for (const Direction way : {ahead, turnedLeft(ahead), turnedRight(ahead), opposite(ahead)}) {
        if (m_position.vacantSet.contains(m_position.terrain.neighbour(snake.body.head(), way))) {
            snake.heading = way;
            return;
        }
    }
}

/// An apple needs both cells beside its way to be bare, so it never slips through a wall. It holds
/// still next to a head, so that a snake which is about to bite does not miss.
void TwistedTurn::fly()
{
    const Grid grid = m_position.grid;
    const std::vector<Cell> heads = m_position.heads();
    const Items before = m_position.pickups;
    for (Item wings : before.of(ItemKind::Wings)) {
        const Cell from = wings.cell;
        if (std::ranges::any_of(heads, [&](Cell head) { return grid.distance(head, from) <= 1; })) {
            continue;
        }
        const auto [across, along] = Flight::ofState(wings.state);
        const auto bounced = [&](Direction way) {
            return m_position.isBare(beside(grid, from, way)) ? way : opposite(way);
        };
        for (const Flight flight :
             {Flight{bounced(across), bounced(along)}, Flight{opposite(across), opposite(along)}}) {
            const Cell to = beside(grid, beside(grid, from, flight.across), flight.along);
            if (m_position.isBare(to) && m_position.isBare(beside(grid, from, flight.across)) &&
                m_position.isBare(beside(grid, from, flight.along))) {
                m_position.food.move(from, to);
                m_position.pickups.removeAt(from);
                wings.cell = to;
                wings.state = flight.state();
                m_position.pickups.add(std::vector{wings});
                break;
            }
        }
    }
}

} // namespace snakelab
