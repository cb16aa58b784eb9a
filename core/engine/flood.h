#pragma once

#include "core/engine/code_path.h"
#include "core/engine/search_board.h"

namespace snakelab {

/// Shares out a board by letting snakes spread over it one turn at a time, on bitboards.
///
/// A cell goes to the snake that can get there first, and a tie goes to the longer one. Tails
/// move away meanwhile, and a snake can wait for that if it has a cell for each turn of waiting.
/// A snake spreads through hazards only for as long as its health lasts.
class Flood {
public:
    /// This many snakes spread side by side, each in a lane of a vector.
    static constexpr int laneCount = 4;

    /// What one snake has got.
    struct Share {
        int cells = 0;
        /// The cells that it can enter on the first turn.
        int moves = 0;
        /// The cells that it has after 1, 3 and 6 turns.
        std::array<int, 3> early{};
        /// These five count only cells that are vacant now.
        int vacant = 0;
        int awayFromEdge = 0;
        int hazardous = 0;
        /// The cells of one colour, if the board were a chessboard.
        int dark = 0;
        int food = 0;
        /// The cells next to its share that are vacant, and those that are not.
        int frontier = 0;
        int rim = 0;
        /// The turns on which it first gets to food, to a cell that a tail has left, and to a cell
        /// without a hazard. Each is 0 if it never does.
        int foodTurn = 0;
        int exitTurn = 0;
        int shelterTurn = 0;
        bool isTrapped = false;

        bool operator==(const Share&) const = default;
    };
    using Shares = std::array<Share, laneCount>;

    /// Boards up to 25×25 without portals have code for their size. `isGeneral` asks for the slower
    /// code that serves all others. The board must outlive the flood.
    Flood(const SearchBoard& board, CodePath path, bool isGeneral = false);

    /// Floods the board as it is now, from up to four living snakes. Their shares are in the order
    /// of their ids.
    Shares share(SnakeIds snakes) const { return (this->*m_spread)(snakes); }

    /// Returns the cells that were under hazards which do harm, when the flood was made.
    int hazardousCells() const { return m_hazardousCells; }

private:
    using Bits = std::vector<std::uint64_t>;
    /// `Words` is the size of a bitboard, or 0 for any size.
    template <int Words, bool Wraps>
    class Spreading;

    template <int Words, bool Wraps>
    Shares spreadPlainly(SnakeIds snakes) const;
    template <int Words, bool Wraps>
    SNAKELAB_VECTOR_PATH Shares spreadOnVectors(SnakeIds snakes) const;
    template <int Words>
    void chooseSpread(CodePath path);

    const SearchBoard& m_board;
    Grid m_grid;
    int m_words;
    int m_maxTurns;
    int m_hazardousCells = 0;
    /// The health that a turn in the mildest hazard costs.
    int m_hazardLoss = maxHealth;
    std::vector<std::pair<SearchBoard::Place, SearchBoard::Place>> m_jumps;
    Shares (Flood::*m_spread)(SnakeIds) const = nullptr;
    /// The cells that are neither blocked nor under deadly hazards.
    Bits m_open;
    Bits m_leftColumn;
    Bits m_rightColumn;
    Bits m_awayFromEdge;
    Bits m_hazardous;
    Bits m_dark;
};

} // namespace snakelab
