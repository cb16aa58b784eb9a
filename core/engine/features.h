#pragma once

#include "core/engine/flood.h"
#include "core/engine/network.h"

namespace snakelab {

/// Describes a position to the network, as one of its snakes sees it.
class Features {
public:
    /// It follows the board as turns are played on it. The board must outlive it.
    Features(const SearchBoard& board, CodePath path);

    /// Looks at the board as it is now, and closely at these living snakes. If they are fewer than
    /// four, the others that are nearest to the first of them make up the number.
    void survey(SnakeIds snakes);

    /// These two need a snake that was surveyed.
    Network::Inputs inputsFor(SnakeId you) const;
    const Flood::Share& shareOf(SnakeId id) const { return m_shares[laneOf(id)]; }

private:
    /// The inputs that describe the board, one snake, and how a rival stands to the snake.
    using BoardInputs = std::array<std::int16_t, 10>;
    using SnakeInputs = std::array<std::int16_t, 28>;
    using PairInputs = std::array<std::int16_t, 10>;

    BoardInputs describeBoard() const;
    SnakeInputs describeSnake(SnakeId id) const;
    PairInputs describePair(SnakeId you, SnakeId rival) const;
    std::int16_t cellsInput(int cells) const;
    int laneOf(SnakeId id) const { return m_lanes[id]; }

    const SearchBoard& m_board;
    Flood m_flood;
    /// 2¹⁶ times what one cell counts for, so that boards of all sizes give inputs of the same
    /// size.
    int m_cellWeight;
    SnakeIds m_surveyed;
    SnakeArray<int> m_lanes;
    Flood::Shares m_shares;
    BoardInputs m_boardInputs{};
    std::array<SnakeInputs, Flood::laneCount> m_snakeInputs{};
};

/// Returns these living snakes, and the others that are nearest to the first of them, up to four in
/// all.
SnakeIds withNearestRivals(const SearchBoard& board, SnakeIds snakes);

} // namespace snakelab
