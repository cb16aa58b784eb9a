#pragma once

#include "core/base/names.h"

#include <bit>
#include <compare>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>

namespace snakelab {

/// (0,0) is the bottom-left cell and y grows upward. A cell may lie off the board.
struct Cell {
    std::int16_t x = 0;
    std::int16_t y = 0;

    constexpr Cell() = default;
    constexpr Cell(int column, int row)
        : x(static_cast<std::int16_t>(column)), y(static_cast<std::int16_t>(row))
    {
    }

    auto operator<=>(const Cell&) const = default;
    /// Comparing both coordinates as one number spares a branch that is hard to predict.
    constexpr bool operator==(const Cell& other) const
    {
        return std::bit_cast<std::uint32_t>(*this) == std::bit_cast<std::uint32_t>(other);
    }
};

inline std::string coordinatesOf(Cell cell)
{
    return '(' + std::to_string(cell.x) + ',' + std::to_string(cell.y) + ')';
}

enum class Direction : std::uint8_t { Up, Down, Left, Right };
inline constexpr Names<Direction, 4> directionNames{{"up", "down", "left", "right"}};
inline constexpr auto directions = directionNames.values();

/// A key press: a direction, or a turn relative to the way that the snake will be going.
enum class Steering { Up, Down, Left, Right, TurnLeft, TurnRight };

inline constexpr Names<Steering, 6> steeringNames{
    {"up", "down", "left", "right", "turnLeft", "turnRight"}};

constexpr Steering reversed(Steering steering)
{
    return static_cast<Steering>(static_cast<int>(steering) ^ 1);
}

constexpr Direction opposite(Direction direction)
{
    return static_cast<Direction>(static_cast<int>(direction) ^ 1);
}

constexpr Direction turnedLeft(Direction direction)
{
    using enum Direction;
    return std::array{Left, Right, Down, Up}[static_cast<std::size_t>(direction)];
}

constexpr Direction turnedRight(Direction direction)
{
    return opposite(turnedLeft(direction));
}

/// The next cell on an endless plane.
constexpr Cell shifted(Cell cell, Direction direction)
{
    using enum Direction;
    return {cell.x + (direction == Right) - (direction == Left),
            cell.y + (direction == Up) - (direction == Down)};
}

/// The shape of the board. `Terrain` says where moves lead on it.
struct Grid {
    static constexpr int maxSide = 256;

    int width = 11;
    int height = 11;
    bool wraps = false;

    bool operator==(const Grid&) const = default;

    constexpr int area() const { return width * height; }
    constexpr Cell centre() const { return {(width - 1) / 2, (height - 1) / 2}; }
    constexpr bool contains(Cell cell) const
    {
        // A negative coordinate becomes a huge one.
        return static_cast<unsigned>(cell.x) < static_cast<unsigned>(width) &&
               static_cast<unsigned>(cell.y) < static_cast<unsigned>(height);
    }

    /// The place of a cell of the board in row order.
    constexpr int indexOf(Cell cell) const { return cell.y * width + cell.x; }
    constexpr Cell cellAt(int index) const { return {index % width, index / width}; }

    /// The number of moves between two cells on an empty board.
    int distance(Cell a, Cell b) const
    {
        const auto along = [this](int delta, int side) {
            return wraps ? std::min(delta, std::abs(side - delta)) : delta;
        };
        return along(std::abs(a.x - b.x), width) + along(std::abs(a.y - b.y), height);
    }
};

} // namespace snakelab
