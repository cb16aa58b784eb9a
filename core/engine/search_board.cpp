#include "core/engine/search_board.h"

#include "core/base/inlining.h"
#include "core/rules/dice.h"

#include <algorithm>

namespace snakelab {

SearchBoard::SearchBoard(const Position& position, const Rules& rules, int maxTurns)
    : m_rules(rules), m_terrain(position.terrain), m_firstTurn(position.turn),
      m_blocked(position.grid.area()), m_snakeCount(position.snakes.count()),
      m_hazardDamage(rules.hasHealth ? std::clamp(rules.hazardDamage, -maxHealth, maxHealth) : 0),
      m_hazards(position, rules, maxTurns),
      m_goalLength(rules.goal > 0 ? rules.startLength + rules.goal : 0),
      m_outlivingWins(isWonByOutliving(position, rules)),
      m_worstLoss(1 + std::max(m_hazardDamage, 0) * m_hazards.deepest()), m_cells(m_blocked + 1),
      m_living(position.living()), m_taken(wordOf(m_blocked) + 1), m_food(m_taken.size()),
      m_turns(maxTurns), m_steps(position.snakes.size() * m_turns.size())
{
    const auto placeOf = [&](Cell cell) {
        return position.terrain.isBlocked(cell) ? blocked() : position.grid.indexOf(cell);
    };
    for (Place place = 0; place < blocked(); ++place) {
        CellState& state = m_cells[place];
        state.cell = position.grid.cellAt(place);
        std::ranges::transform(position.terrain.neighbours(state.cell), state.neighbours.begin(),
                               placeOf);
        state.key = mix(0, static_cast<std::uint64_t>(place));
        state.segments = isBuiltOn(place) ? 1 : 0;
        for (const Item& end : m_terrain.items().of(ItemKind::Portal)) {
            state.toPortal = std::min(state.toPortal, position.grid.distance(state.cell, end.cell));
        }
        if (const int burden = isBuiltOn(place) ? -1 : position.hazards.count(state.cell);
            burden != 0) {
            m_hash += mix(state.key, static_cast<std::uint64_t>(burden));
        }
        setFood(place, position.hasMealAt(state.cell));
    }
    m_cells.back().neighbours.fill(blocked());
    m_cells.back().segments = 1;
    for (const Item& item : position.pickups) {
        if (item.lifetime > 0 && !position.food.contains(item.cell)) {
            m_cells[placeOf(item.cell)].foodTurns = item.turnsLeft;
        }
    }
    if (mapOf(rules).restartsAfterMeals() && m_living.size() == 1) {
        m_goalLength = position.snakes[m_living.front()].body.size() + 1;
    }
    for (const SnakeId id : m_living) {
        const Body& body = position.snakes[id].body;
        int cells = body.size();
        while (rules.growth != Growth::AtOnce && cells > 1 && body[cells - 1] == body[cells - 2]) {
            --cells;
        }
        m_snakes[id] = {.head = cells - 1,
                        .stacked = body.size() - cells,
                        .health = position.snakes[id].health};
        m_trailStarts[id] = position.turn - cells + (1 << 20);
        m_trails[id].resize(cells + maxTurns);
        for (int index = 0; index < cells; ++index) {
            m_trails[id][index] = placeOf(body[cells - 1 - index]);
            enter(id, index);
        }
    }
}

SNAKELAB_FLATTEN void SearchBoard::play(const SnakeArray<Direction>& moves)
{
    const SnakeIds began = m_living;
    m_turns[m_ply] = {began, m_hash};
    SnakeStep* const steps = &stepOf({}, m_ply++);
    SnakeIds out;
    for (const SnakeId id : began) {
        advance(id, moves[id], steps[indexOf(id)]);
        if (!feed(id, steps[indexOf(id)])) {
            out.insert(id);
        }
    }
    // Snakes that meet on a food all eat it, so it goes only now.
    for (const SnakeId id : began) {
        if (steps[indexOf(id)].ate) {
            setFood(headOf(id), false);
        }
    }
    for (const SnakeId id : std::exchange(out, {})) {
        eliminate(id);
    }
    for (const SnakeId id : m_living) {
        if ((m_cells[headOf(id)].segments > 1 || m_rules.fatalTail ||
             m_snakes[id].head == m_snakes[id].tail) &&
            collides(id, steps)) {
            out.insert(id);
        }
    }
    for (const SnakeId id : out) {
        eliminate(id);
    }
    for (const SnakeId id : m_rules.growth == Growth::Constrictor ? m_living : SnakeIds()) {
        m_snakes[id].health = maxHealth;
        m_snakes[id].stacked += hasStackedTail(id) ? 0 : 1;
    }
    if (m_hazards.hasTrails()) {
        layTrails(began, steps);
    }
}

SNAKELAB_FLATTEN void SearchBoard::undo()
{
    const TurnStart start = m_turns[--m_ply];
    for (const SnakeId id : start.living) {
        SnakeState& snake = m_snakes[id];
        const SnakeStep& step = stepOf(id, m_ply);
        if (step.ate) {
            setFood(headOf(id), true);
        }
        const bool isIn = m_living.contains(id);
        if (isIn) {
            leave(id, snake.head);
        }
        for (int index = step.before.tail; index < (isIn ? snake.tail : snake.head); ++index) {
            enter(id, index);
        }
        snake = step.before;
    }
    m_living = start.living;
    m_hash = start.hash;
}

std::uint64_t SearchBoard::hash() const
{
    std::uint64_t rest = 0;
    for (const SnakeId id : m_living) {
        rest = rest * 100'003 +
               static_cast<std::uint64_t>(m_snakes[id].health + 128 * m_snakes[id].stacked);
    }
    return mix(m_hash, rest);
}

void SearchBoard::advance(SnakeId id, Direction move, SnakeStep& step)
{
    SnakeState& snake = m_snakes[id];
    const Place head = neighbour(headOf(id), move);
    step = {snake, tailOf(id), hasFood(head) && m_ply <= m_cells[head].foodTurns};
    m_trails[id][++snake.head] = head;
    enter(id, snake.head);
    if (snake.stacked > 0) {
        --snake.stacked;
    } else {
        leave(id, snake.tail++);
    }
}

bool SearchBoard::feed(SnakeId id, const SnakeStep& step)
{
    SnakeState& snake = m_snakes[id];
    const Place head = headOf(id);
    // Constrictor clears all food at the end of each turn.
    const bool eats = step.ate && (m_rules.growth != Growth::Constrictor || m_ply == 1);
    if (m_rules.hasHealth) {
        --snake.health;
        for (int hazards = eats ? 0 : m_hazards.at(m_ply - 1, head); hazards > 0; --hazards) {
            snake.health = std::clamp(snake.health - m_hazardDamage, 0, maxHealth);
            if (snake.health == 0) {
                return false;
            }
        }
    }
    snake.health = eats ? maxHealth : snake.health;
    if (eats || (m_rules.growEvery > 0 && (m_firstTurn + m_ply) % m_rules.growEvery == 0)) {
        if (m_rules.growth == Growth::AtOnce) {
            enter(id, --snake.tail);
        } else {
            ++snake.stacked;
        }
    }
    return head != blocked() && (!m_rules.hasHealth || snake.health > 0);
}

bool SearchBoard::collides(SnakeId id, const SnakeStep* steps) const
{
    const Place head = headOf(id);
    const SnakeState& snake = m_snakes[id];
    int heads = 0;
    for (const SnakeId other : m_living) {
        const SnakeState& rival = m_snakes[other];
        if (m_rules.fatalTail && steps[indexOf(other)].left == head) {
            return true;
        }
        if (headOf(other) == head) {
            // A snake of one cell that has grown has a segment under its own head.
            if ((other != id && rival.length() >= snake.length()) ||
                (rival.head == rival.tail && rival.stacked > 0)) {
                return true;
            }
            ++heads;
        }
    }
    return m_cells[head].segments > heads;
}

void SearchBoard::layTrails(SnakeIds began, const SnakeStep* steps)
{
    m_hazards.fade(m_ply);
    for (const SnakeId id : began) {
        const SnakeStep& step = steps[indexOf(id)];
        bool isLaid = step.before.stacked == 0 && step.before.length() > 1 &&
                      m_trails[id][step.before.tail + 1] != step.left;
        for (const SnakeId other : m_living) {
            isLaid = isLaid && headOf(other) != step.left;
        }
        if (isLaid) {
            m_hazards.addTrail(m_ply, step.left, step.before.length());
            m_hash += mix(m_cells[step.left].key,
                          static_cast<std::uint64_t>(step.before.length()) * 1024 + m_ply);
        }
    }
}

bool SearchBoard::hasStackedTail(SnakeId id) const
{
    const SnakeState& snake = m_snakes[id];
    return snake.stacked > 0 ||
           (snake.head > snake.tail && m_trails[id][snake.tail] == m_trails[id][snake.tail + 1]);
}

void SearchBoard::enter(SnakeId id, int index)
{
    const Place place = m_trails[id][index];
    ++m_cells[place].segments;
    m_taken[wordOf(place)] |= bitOf(place);
    m_hash += m_cells[place].key * factorOf(id, index);
}

void SearchBoard::leave(SnakeId id, int index)
{
    const Place place = m_trails[id][index];
    m_taken[wordOf(place)] &= --m_cells[place].segments == 0 ? ~bitOf(place) : ~std::uint64_t{0};
    m_hash -= m_cells[place].key * factorOf(id, index);
}

void SearchBoard::setFood(Place place, bool isThere)
{
    if (hasFood(place) != isThere) {
        m_food[wordOf(place)] ^= bitOf(place);
        m_hash += isThere ? m_cells[place].key : -m_cells[place].key;
    }
}

void SearchBoard::eliminate(SnakeId id)
{
    for (int index = m_snakes[id].tail; index <= m_snakes[id].head; ++index) {
        leave(id, index);
    }
    m_living.erase(id);
}

std::vector<std::pair<SearchBoard::Place, SearchBoard::Place>> SearchBoard::jumps() const
{
    std::vector<std::pair<Place, Place>> found;
    for (Place from = 0; from < blocked() && !m_terrain.items().of(ItemKind::Portal).empty();
         ++from) {
        for (const Place to : m_cells[from].neighbours) {
            if (to != blocked() && m_rules.grid.distance(cellAt(from), cellAt(to)) > 1) {
                found.emplace_back(from, to);
            }
        }
    }
    return found;
}

bool SearchBoard::isFull() const
{
    int segments = m_terrain.items().size();
    for (const SnakeId id : m_living) {
        segments += m_snakes[id].length();
    }
    return segments >= blocked() &&
           std::ranges::none_of(m_cells, [](const CellState& cell) { return cell.segments == 0; });
}

bool SearchBoard::mayReachGoal(SnakeId id, int turns) const
{
    const int fullLength = m_rules.fullBoardWins ? blocked() - m_terrain.items().size() : INT_MAX;
    const int missing =
        std::min(m_goalLength > 0 ? m_goalLength : INT_MAX, fullLength) - m_snakes[id].length();
    if (missing > 2 * turns || m_rules.growEvery > 0 || m_rules.growth == Growth::Constrictor) {
        return missing <= 2 * turns;
    }
    int meals = 0;
    int nearest = turns + 1;
    for (std::size_t word = 0; word < m_food.size(); ++word) {
        for (std::uint64_t bits = m_food[word]; bits != 0; bits &= bits - 1, ++meals) {
            nearest = std::min(nearest, distance(headOf(id), static_cast<Place>(word) * 64 +
                                                                 std::countr_zero(bits)));
        }
    }
    // A stacked tail may still have cells to fill.
    return missing <= 0 || (missing <= meals && nearest + missing - 1 <= turns);
}

} // namespace snakelab
