#include "core/bots/space.h"

#include "core/bots/danger.h"

namespace snakelab {

void Space::survey(const Position& position, const Rules& rules)
{
    m_grid = position.grid;
    m_terrain = position.terrain;
    m_opensIn.assign(m_grid.area(), 0);
    for (const Cell cell : position.hazards.cells()) {
        if (m_grid.contains(cell) && hazardCost(position, rules, cell) >= maxHealth - 1) {
            m_opensIn[m_grid.indexOf(cell)] = INT_MAX;
        }
    }
    const bool neverOpens = rules.growth == Growth::Constrictor || rules.growEvery == 1;
    for (const SnakeId id : position.living()) {
        const Body& body = position.snakes[id].body;
        // The cells that will turn to stone are counted from the tail, whose stack is one cell.
        int firstStone = body.size();
        for (int left = position.snakes[id].condition.stoneCells; left > 0 && firstStone > 0;
             --firstStone) {
            left -= firstStone == 1 || body[firstStone - 1] != body[firstStone - 2] ? 1 : 0;
        }
        for (int i = 0; i < body.size(); ++i) {
            if (m_grid.contains(body[i])) {
                int turns = body.size() - i + (rules.fatalTail ? 1 : 0);
                turns += rules.growEvery > 1
                             ? (position.turn % rules.growEvery + turns - 1) / (rules.growEvery - 1)
                             : 0;
                int& opensIn = m_opensIn[m_grid.indexOf(body[i])];
                opensIn = neverOpens || i >= firstStone ? INT_MAX : std::max(opensIn, turns);
            }
        }
    }
}

const std::vector<Cell>& Space::reachable(Cell start, int enough)
{
    m_queue.clear();
    if (!isOpen(start, 1)) {
        return m_queue;
    }
    m_territory.owners.assign(m_grid.area(), Territory::unreached);
    m_queue.push_back(start);
    m_territory.owners[m_grid.indexOf(start)] = 0;
    flood(1, {}, enough);
    return m_queue;
}

const Territory& Space::territory(const Position& position, int enough)
{
    auto& [owners, distances, sizes] = m_territory;
    owners.assign(m_grid.area(), Territory::unreached);
    sizes = {};
    m_queue.clear();

    // The longest go first, and each ring of the search keeps that order.
    std::array<SnakeId, maxSnakes> order{};
    std::size_t count = 0;
    SnakeArray<int> lengths;
    for (const SnakeId id : position.living()) {
        lengths[id] = position.snakes[id].body.size();
        if (m_grid.contains(position.snakes[id].body.head())) {
            order[count++] = id;
        }
    }
    std::ranges::sort(std::span(order).first(count), {},
                      [&](SnakeId id) { return std::pair(-lengths[id], id); });
    for (const SnakeId id : std::span(order).first(count)) {
        m_queue.push_back(position.snakes[id].body.head());
        owners[m_grid.indexOf(m_queue.back())] = static_cast<std::int8_t>(id);
    }

    flood(0, lengths, enough);
    for (const Cell cell : std::span(m_queue).subspan(count)) {
        if (const std::int8_t owner = owners[m_grid.indexOf(cell)]; owner >= 0) {
            ++sizes[snakeId(owner)];
        }
    }
    return m_territory;
}

void Space::flood(int firstTurn, const SnakeArray<int>& lengths, int enough)
{
    auto& [owners, distances, sizes] = m_territory;
    distances.resize(m_grid.area());
    for (const Cell start : m_queue) {
        distances[m_grid.indexOf(start)] = firstTurn;
    }
    for (std::size_t next = 0; next < m_queue.size() && std::ssize(m_queue) < enough; ++next) {
        const Cell from = m_queue[next];
        const std::int8_t owner = owners[m_grid.indexOf(from)];
        const int turns = distances[m_grid.indexOf(from)] + 1;
        for (const Cell cell : m_terrain.neighbours(from)) {
            if (!isOpen(cell, turns)) {
                continue;
            }
            const int index = m_grid.indexOf(cell);
            std::int8_t& holder = owners[index];
            if (holder == Territory::unreached) {
                holder = owner;
                distances[index] = turns;
                m_queue.push_back(cell);
            } else if (holder != owner && distances[index] == turns && holder >= 0 && owner >= 0 &&
                       lengths[snakeId(holder)] == lengths[snakeId(owner)]) {
                holder = Territory::contested;
            }
        }
    }
}

} // namespace snakelab
