#include "core/engine/flood.h"

#include "core/base/inlining.h"

#include <algorithm>
#include <bit>

namespace snakelab {

namespace {

constexpr int mostWords = Grid::maxSide * Grid::maxSide / 64 + 1;

/// Returns one word of a bitboard after all its bits have moved by `by` places, up or down.
std::uint64_t wordAfterShift(const std::uint64_t* bits, int words, int word, int by)
{
    const auto at = [&](int index) { return index >= 0 && index < words ? bits[index] : 0; };
    const int first = word * 64 - by;
    return at(first >> 6) >> (first & 63) | at((first >> 6) + 1) << 1 << (63 - (first & 63));
}

} // namespace

Flood::Flood(const SearchBoard& board, bool isGeneral)
    : m_board(board), m_grid(board.rules().grid), m_words(static_cast<int>(board.taken().size())),
      m_maxTurns(m_words <= 10 ? 40 : 16), m_jumps(board.jumps())
{
    for (Bits* bits :
         {&m_open, &m_leftColumn, &m_rightColumn, &m_awayFromEdge, &m_hazardous, &m_dark}) {
        bits->resize(std::max(m_words, 10));
    }
    for (SearchBoard::Place place = 0; place < board.blocked(); ++place) {
        const auto set = [place](Bits& bits, bool isSet) {
            bits[SearchBoard::wordOf(place)] |= isSet ? SearchBoard::bitOf(place) : 0;
        };
        const Cell cell = board.cellAt(place);
        set(m_open, board.hazardCost(place) < maxHealth - 1 && !board.isBuiltOn(place));
        set(m_leftColumn, cell.x == 0);
        set(m_rightColumn, cell.x == m_grid.width - 1);
        set(m_awayFromEdge, std::ranges::none_of(directions, [&](Direction move) {
                return board.neighbour(place, move) == board.blocked();
            }));
        set(m_hazardous, board.hazardCost(place) > 0);
        set(m_dark, (cell.x + cell.y) % 2 == 0);
    }
    if (isGeneral || !m_jumps.empty() || m_words > 10 || m_grid.width >= 64) {
        chooseSpreads<0>();
    } else if (m_words > 6) {
        chooseSpreads<10>();
    } else if (m_words > 2) {
        chooseSpreads<6>();
    } else {
        chooseSpreads<2>();
    }
}

template <int Words>
void Flood::chooseSpreads()
{
    m_spreads = m_grid.wraps
                    ? std::array{&Flood::spread<Words, 1, true>, &Flood::spread<Words, 2, true>,
                                 &Flood::spread<Words, 3, true>}
                    : std::array{&Flood::spread<Words, 1, false>, &Flood::spread<Words, 2, false>,
                                 &Flood::spread<Words, 3, false>};
}

template <int Words, bool Wraps>
std::uint64_t Flood::around(const std::uint64_t* bits, int word) const
{
    const int words = Words > 0 ? Words : m_words;
    const int width = m_grid.width;
    const auto shifted = [&](int by) { return wordAfterShift(bits, words, word, by); };
    const std::uint64_t below = word > 0 ? bits[word - 1] : 0;
    const std::uint64_t above = word + 1 < words ? bits[word + 1] : 0;
    std::uint64_t next = ((bits[word] << 1 | below >> 63) & ~m_leftColumn[word]) |
                         ((bits[word] >> 1 | above << 63) & ~m_rightColumn[word]);
    if constexpr (Words > 0) {
        next |= bits[word] << width | below >> (64 - width) | bits[word] >> width |
                above << (64 - width);
    } else {
        next |= shifted(width) | shifted(-width);
    }
    if constexpr (Wraps) {
        const int height = m_grid.area() - width;
        next |= (shifted(1 - width) & m_leftColumn[word]) |
                (shifted(width - 1) & m_rightColumn[word]) | shifted(height) | shifted(-height);
    }
    return next;
}

template <int Words, int Parties, bool Wraps>
SNAKELAB_FLATTEN Flood::Shares Flood::spread(const Party* parties)
{
    using Board = std::array<std::uint64_t, (Words > 0 ? Words : mostWords)>;
    const int words = Words > 0 ? Words : m_words;
    // A bit that is set by arithmetic, and not by an index, lets a small board stay in registers.
    const auto add = [](Board& bits, SearchBoard::Place place) {
        if constexpr (Words == 2) {
            bits[0] |= place < 64 ? SearchBoard::bitOf(place) : 0;
            bits[1] |= place < 64 ? 0 : SearchBoard::bitOf(place);
        } else {
            bits[SearchBoard::wordOf(place)] |= SearchBoard::bitOf(place);
        }
    };
    Board vacant;
    Board food;
    // The cells that no party has yet, and that no body is on.
    Board free;
    std::array<Board, Parties> owned;
    std::array<Board, Parties> reached;
    for (int word = 0; word < words; ++word) {
        free[word] = vacant[word] = word < m_words ? m_open[word] & ~m_board.taken()[word] : 0;
        food[word] = word < m_words ? m_board.food()[word] : 0;
    }
    std::array<std::array<std::uint64_t, Parties>, Parties> yieldsTo;
    for (int party = 0; party < Parties; ++party) {
        std::fill_n(owned[party].begin(), words, 0);
        for (const SnakeId id : parties[party].snakes) {
            add(owned[party], m_board.headOf(id));
        }
        for (int other = 0; other < Parties; ++other) {
            yieldsTo[party][other] =
                other != party && parties[other].length >= parties[party].length ? ~std::uint64_t{0}
                                                                                 : 0;
        }
    }
    const SnakeIds movingTails =
        m_board.rules().growth == Growth::Constrictor ? SnakeIds() : m_board.living();

    Shares shares;
    for (int turn = 1; turn <= m_maxTurns; ++turn) {
        for (const SnakeId id : movingTails) {
            add(free, m_board.leftByTail(id, turn));
        }
        for (int party = 0; party < Parties; ++party) {
            const std::uint64_t mayMove = shares[party].isTrapped ? 0 : ~std::uint64_t{0};
            for (int word = 0; word < words; ++word) {
                reached[party][word] = around<Words, Wraps>(owned[party].data(), word) &
                                       free[word] & m_open[word] & mayMove;
            }
            if constexpr (Words == 0) {
                for (const auto& [from, to] : m_jumps) {
                    const std::size_t word = SearchBoard::wordOf(to);
                    if ((owned[party][SearchBoard::wordOf(from)] & SearchBoard::bitOf(from)) != 0) {
                        reached[party][word] |=
                            SearchBoard::bitOf(to) & free[word] & m_open[word] & mayMove;
                    }
                }
            }
        }
        bool goesOn = turn < 6;
        for (int party = 0; party < Parties; ++party) {
            Share& share = shares[party];
            std::uint64_t newFood = 0;
            std::uint64_t newVacant = 0;
            std::uint64_t newExits = 0;
            for (int word = 0; word < words; ++word) {
                std::uint64_t gained = reached[party][word];
                free[word] &= ~gained;
                for (int other = 0; other < Parties; ++other) {
                    gained &=
                        other == party ? gained : ~(reached[other][word] & yieldsTo[party][other]);
                }
                owned[party][word] |= gained;
                share.cells += std::popcount(gained);
                newFood |= gained & food[word];
                newVacant |= gained & vacant[word];
                newExits |= gained & ~vacant[word];
            }
            share.foodTurn |= ((share.foodTurn == 0) & (newFood != 0)) ? turn : 0;
            share.exitTurn |= ((share.exitTurn == 0) & (newExits != 0)) ? turn : 0;
            share.isTrapped = share.cells < turn;
            if (turn <= 6) {
                share.early[(turn > 1) + (turn > 3)] = share.cells;
            }
            goesOn |= (newVacant != 0) |
                      (!share.isTrapped & (share.exitTurn == 0) & !movingTails.isEmpty());
        }
        if (!goesOn) {
            break;
        }
    }

    for (int party = 0; party < Parties; ++party) {
        Share& share = shares[party];
        for (int word = 0; word < words; ++word) {
            const std::uint64_t cells = owned[party][word] & vacant[word];
            share.vacant += std::popcount(cells);
            share.awayFromEdge += std::popcount(cells & m_awayFromEdge[word]);
            share.hazardous += std::popcount(cells & m_hazardous[word]);
            share.dark += std::popcount(cells & m_dark[word]);
            share.food += std::popcount(cells & food[word]);
        }
    }
    return shares;
}

} // namespace snakelab
