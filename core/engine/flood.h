#pragma once

#include "core/engine/search_board.h"

namespace snakelab {

/// Shares out a board by letting snakes spread over it one turn at a time, on bitboards.
///
/// A cell goes to the party that can get there first, and a tie goes to the longer snake. Tails
/// move away meanwhile, and a party can wait for that if it has a cell for each turn of waiting.
class Flood {
public:
    static constexpr int maxParties = 3;

    /// Snakes that spread as one.
    struct Party {
        SnakeIds snakes;
        int length = 0;
    };

    /// What one party has got.
    struct Share {
        int cells = 0;
        /// The cells that it has after 1, 3 and 6 turns.
        std::array<int, 3> early{};
        /// These four count only cells that are vacant now.
        int vacant = 0;
        int awayFromEdge = 0;
        int hazardous = 0;
        /// The cells of one colour, if the board were a chessboard.
        int dark = 0;
        int food = 0;
        /// The turn on which it gets to its first food, or 0 if it never does.
        int foodTurn = 0;
        /// The turn on which it first gets to a cell that a tail has left, or 0 if it never does.
        int exitTurn = 0;
        bool isTrapped = false;

        bool operator==(const Share&) const = default;
    };
    using Shares = std::array<Share, maxParties>;

    /// Boards up to 25×25 without portals have code for their size. `isGeneral` asks for the slower
    /// code that serves all others. The board must outlive the flood.
    explicit Flood(const SearchBoard& board, bool isGeneral = false);

    /// Floods the board as it is now.
    Shares share(std::span<const Party> parties)
    {
        return (this->*m_spreads[parties.size() - 1])(parties.data());
    }

private:
    using Bits = std::vector<std::uint64_t>;
    using Spread = Shares (Flood::*)(const Party*);

    /// `Words` is the size of a bitboard, or 0 for any size.
    template <int Words, int Parties, bool Wraps>
    Shares spread(const Party* parties);
    template <int Words>
    void chooseSpreads();
    /// Returns one word of the cells that are next to those in `bits`.
    template <int Words, bool Wraps>
    std::uint64_t around(const std::uint64_t* bits, int word) const;

    const SearchBoard& m_board;
    Grid m_grid;
    int m_words;
    int m_maxTurns;
    std::vector<std::pair<SearchBoard::Place, SearchBoard::Place>> m_jumps;
    std::array<Spread, maxParties> m_spreads{};
    /// The cells that are neither blocked nor under deadly hazards.
    Bits m_open;
    Bits m_leftColumn;
    Bits m_rightColumn;
    Bits m_awayFromEdge;
    Bits m_hazardous;
    Bits m_dark;
};

} // namespace snakelab
