#pragma once

#include "core/rules/position.h"
#include "core/rules/rules.h"
#include "core/rules/step.h"

/// What can happen to a snake on the very next turn.
namespace snakelab {

/// Up to four directions.
class Choices {
public:
    constexpr void add(Direction direction) { m_directions[m_count++] = direction; }

    int size() const { return m_count; }
    bool isEmpty() const { return m_count == 0; }
    Direction operator[](int index) const { return m_directions[index]; }
    bool contains(Direction direction) const
    {
        return std::find(begin(), end(), direction) != end();
    }
    const Direction* begin() const { return m_directions.data(); }
    const Direction* end() const { return begin() + m_count; }

private:
    std::array<Direction, 4> m_directions{};
    int m_count = 0;
};

inline Cell cellAhead(const Position& position, SnakeId id, Direction direction)
{
    return position.terrain.neighbour(position.snakes[id].body.head(), direction);
}

/// Returns whether a move leads into the snake's own neck.
inline bool turnsBack(const Position& position, SnakeId id, Direction move)
{
    const Body& body = position.snakes[id].body;
    return body.size() > 1 && body[1] == cellAhead(position, id, move);
}

/// Returns the move that takes a living snake onto a cell or into a portal there, unless it turns
/// back.
Move moveTowards(const Position& position, SnakeId id, Cell cell);

/// The moves that hit no wall and no body, whatever the others do.
Choices safeMoves(const Position& position, const Rules& rules, SnakeId id);

/// Returns whether a rival can enter `cell` on the same turn and win or draw the head-to-head.
bool risksHeadToHead(const Position& position, SnakeId id, Cell cell);

/// The health that entering `cell` costs on top of hunger; negative where it heals.
int hazardCost(const Position& position, const Rules& rules, Cell cell);

/// Returns whether entering `cell` takes the last of a snake's health.
bool exhausts(const Position& position, const Rules& rules, SnakeId id, Cell cell);

} // namespace snakelab
