#pragma once

#include "core/base/copy_on_write.h"
#include "core/base/result.h"
#include "core/rules/step.h"

namespace snakelab {

/// The letters of moves, in the order of `Direction`, and then the one for no move.
inline constexpr std::string_view moveLetters = "UDLR-";

/// Moves that have not been played: a row for each turn, with a move or none for each snake.
class MoveTable {
public:
    MoveTable() = default;
    explicit MoveTable(int snakes) : m_snakes(snakes) {}

    /// A line of text for each turn, with U, D, L, R, arrows or words for the moves, and - for
    /// none.
    static Result<MoveTable> parse(std::string_view text);

    int snakes() const { return m_snakes; }
    int rows() const { return static_cast<int>(m_letters->size()) / m_snakes; }
    /// No move outside the table.
    Move at(int row, SnakeId id) const;
    Moves at(int row) const;
    /// Returns the table in the form that `parse` reads.
    std::string text() const;

    /// The table grows to hold the row.
    void set(int row, SnakeId id, Move move);
    void append(const MoveTable& more);
    void insert(int row, int count, const Moves& moves);
    void erase(int row, int count);

    bool operator==(const MoveTable& other) const
    {
        return m_letters == other.m_letters && (rows() == 0 || m_snakes == other.m_snakes);
    }

private:
    std::size_t startOf(int row) const
    {
        return static_cast<std::size_t>(row) * static_cast<std::size_t>(m_snakes);
    }

    int m_snakes = 1;
    CopyOnWrite<std::string> m_letters;
};

} // namespace snakelab
