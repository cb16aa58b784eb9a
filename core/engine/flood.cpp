#include "core/engine/flood.h"

#include "core/base/inlining.h"

#include <algorithm>
#include <bit>

namespace snakelab {
namespace {

/// A word for each snake. A comparison of two gives all bits where it holds, and none elsewhere.
/// The two code paths pass these differently, so no function takes or returns one by value.
using Lanes [[gnu::vector_size(32)]] = std::uint64_t;
using Counts [[gnu::vector_size(32)]] = std::int64_t;

/// Adds the number of bits in each byte to the same byte of `tally`.
void tallyBits(Lanes& tally, const Lanes& bits)
{
    const Lanes pairs = bits - (bits >> 1 & 0x5555555555555555);
    const Lanes fours = (pairs & 0x3333333333333333) + (pairs >> 2 & 0x3333333333333333);
    tally += (fours + (fours >> 4)) & 0x0F0F0F0F0F0F0F0F;
}

void addTally(Counts& counts, const Lanes& tally)
{
    Lanes sum = (tally & 0x00FF00FF00FF00FF) + (tally >> 8 & 0x00FF00FF00FF00FF);
    sum += sum >> 16;
    counts += Counts((sum + (sum >> 32)) & 0xFFFF);
}

} // namespace

/// The state of one flood.
template <int Words, bool Wraps>
class Flood::Spreading {
public:
    Spreading(const Flood& flood, SnakeIds snakes)
        : m_flood(flood), m_board(flood.m_board), m_count(snakes.size())
    {
        for (int word = 0; word < words(); ++word) {
            const bool isUsed = word < flood.m_words;
            m_vacant[word] = isUsed ? flood.m_open[word] & ~m_board.taken()[word] : 0;
            m_food[word] = isUsed ? m_board.food()[word] : 0;
            m_passable[word] = m_vacant[word];
            m_owned[word] = m_claimed[word] = Lanes{};
        }
        Counts lengths{};
        Counts lane = {0, 1, 2, 3};
        for (const SnakeId id : snakes) {
            const Counts isHere = lane == 0;
            const SearchBoard::Place head = m_board.headOf(id);
            m_owned[SearchBoard::wordOf(head)] |= Lanes(isHere) & SearchBoard::bitOf(head);
            lengths |= isHere & m_board.snake(id).length();
            m_endurance |= isHere & ((m_board.snake(id).health - 1) / flood.m_hazardLoss + 1);
            lane -= 1;
        }
        m_yieldsTo[0] = Lanes(__builtin_shufflevector(lengths, lengths, 1, 2, 3, 0) >= lengths);
        m_yieldsTo[1] = Lanes(__builtin_shufflevector(lengths, lengths, 2, 3, 0, 1) >= lengths);
        m_yieldsTo[2] = Lanes(__builtin_shufflevector(lengths, lengths, 3, 0, 1, 2) >= lengths);
    }

    Shares run()
    {
        const SnakeIds movingTails =
            m_board.rules().growth == Growth::Constrictor ? SnakeIds() : m_board.living();
        for (int turn = 1; turn <= m_flood.m_maxTurns; ++turn) {
            for (const SnakeId id : movingTails) {
                vacate(m_board.leftByTail(id, turn));
            }
            reach();
            if (turn == 1) {
                count(m_moves, m_reached);
            }
            const bool goesOn = claim(turn, !movingTails.isEmpty());
            if (turn <= 6) {
                m_early[(turn > 1) + (turn > 3)] = m_cells;
            }
            if (turn >= 6 && !goesOn) {
                break;
            }
        }
        return shares();
    }

private:
    static constexpr int capacity = Words > 0 ? Words : Grid::maxSide* Grid::maxSide / 64 + 1;

    int words() const { return Words > 0 ? Words : m_flood.m_words; }

    void vacate(SearchBoard::Place place)
    {
        // A bit that is set by arithmetic, and not by an index, lets a small board stay in
        // registers.
        if constexpr (Words == 2) {
            m_passable[0] |= place < 64 ? SearchBoard::bitOf(place) : 0;
            m_passable[1] |= place < 64 ? 0 : SearchBoard::bitOf(place);
        } else {
            m_passable[SearchBoard::wordOf(place)] |= SearchBoard::bitOf(place);
        }
    }

    /// Adds one word of the owned cells to `bits`, after they have all moved by `by` places, up or
    /// down.
    void addShifted(Lanes& bits, int word, int by, std::uint64_t mask = ~std::uint64_t{0}) const
    {
        const int first = word * 64 - by;
        if (const int low = first >> 6; low >= 0 && low < words()) {
            bits |= m_owned[low] >> (first & 63) & mask;
        }
        if (const int high = (first >> 6) + 1; high >= 0 && high < words()) {
            bits |= m_owned[high] << 1 << (63 - (first & 63)) & mask;
        }
    }

    /// Sets `m_reached` to the cells that are next to the owned ones.
    void findNeighbours()
    {
        const int width = m_flood.m_grid.width;
        for (int word = 0; word < words(); ++word) {
            const Lanes& here = m_owned[word];
            const Lanes below = word > 0 ? m_owned[word - 1] : Lanes{};
            const Lanes above = word + 1 < words() ? m_owned[word + 1] : Lanes{};
            Lanes next = ((here << 1 | below >> 63) & ~m_flood.m_leftColumn[word]) |
                         ((here >> 1 | above << 63) & ~m_flood.m_rightColumn[word]);
            if constexpr (Words > 0) {
                next |=
                    here << width | below >> (64 - width) | here >> width | above << (64 - width);
            } else {
                addShifted(next, word, width);
                addShifted(next, word, -width);
            }
            if constexpr (Wraps) {
                addShifted(next, word, 1 - width, m_flood.m_leftColumn[word]);
                addShifted(next, word, width - 1, m_flood.m_rightColumn[word]);
                addShifted(next, word, m_flood.m_grid.area() - width);
                addShifted(next, word, width - m_flood.m_grid.area());
            }
            m_reached[word] = next;
        }
        if constexpr (Words == 0) {
            for (const auto& [from, to] : m_flood.m_jumps) {
                m_reached[SearchBoard::wordOf(to)] |=
                    (m_owned[SearchBoard::wordOf(from)] >> from % 64 & 1) << to % 64;
            }
        }
    }

    /// Sets `m_reached` to the cells that each snake can enter on this turn, and that nobody has
    /// yet.
    void reach()
    {
        findNeighbours();
        const auto isExhausted = Lanes(m_endurance <= 0);
        for (int word = 0; word < words(); ++word) {
            m_reached[word] &=
                (m_passable[word] & m_flood.m_open[word]) &
                ~(m_claimed[word] | (isExhausted & m_flood.m_hazardous[word]) | Lanes(m_isTrapped));
        }
    }

    /// Shares out the cells that were reached. Returns whether another turn can tell anything new.
    bool claim(int turn, bool tailsMove)
    {
        Lanes food{};
        Lanes vacant{};
        Lanes exits{};
        Lanes hazards{};
        Lanes shelter{};
        for (int word = 0; word < words(); ++word) {
            Lanes& gained = m_reached[word];
            const Lanes first = __builtin_shufflevector(gained, gained, 1, 2, 3, 0);
            const Lanes second = __builtin_shufflevector(gained, gained, 2, 3, 0, 1);
            const Lanes third = __builtin_shufflevector(gained, gained, 3, 0, 1, 2);
            m_claimed[word] |= gained | first | second | third;
            gained &=
                ~((first & m_yieldsTo[0]) | (second & m_yieldsTo[1]) | (third & m_yieldsTo[2]));
            m_owned[word] |= gained;
            food |= gained & m_food[word];
            vacant |= gained & m_vacant[word];
            exits |= gained & ~m_vacant[word];
            hazards |= gained & m_flood.m_hazardous[word];
            shelter |= gained & ~m_flood.m_hazardous[word];
        }
        count(m_cells, m_reached);
        m_foodTurn |= (m_foodTurn == 0) & ~(food == 0) & turn;
        m_exitTurn |= (m_exitTurn == 0) & ~(exits == 0) & turn;
        m_shelterTurn |= (m_shelterTurn == 0) & ~(shelter == 0) & turn;
        m_endurance -= ~(hazards == 0) & 1;
        m_isTrapped = m_cells < turn;
        const Lanes goesOn = vacant | Lanes(~m_isTrapped & (m_exitTurn == 0) & int{tailsMove});
        const Lanes halves = goesOn | __builtin_shufflevector(goesOn, goesOn, 2, 3, 0, 1);
        return (halves[0] | halves[1]) != 0;
    }

    void count(Counts& counts, const Lanes* bits) const
    {
        // A byte holds the tally of up to 31 words.
        for (int first = 0; first < words(); first += 31) {
            Lanes tally{};
            for (int word = first; word < std::min(first + 31, words()); ++word) {
                tallyBits(tally, bits[word]);
            }
            addTally(counts, tally);
        }
    }

    Shares shares()
    {
        findNeighbours();
        Shares all;
        for (int lane = 0; lane < m_count; ++lane) {
            const auto of = [lane](const Counts& counts) { return static_cast<int>(counts[lane]); };
            Share share{.cells = of(m_cells),
                        .moves = of(m_moves),
                        .early = {of(m_early[0]), of(m_early[1]), of(m_early[2])},
                        .foodTurn = of(m_foodTurn),
                        .exitTurn = of(m_exitTurn),
                        .shelterTurn = of(m_shelterTurn),
                        .isTrapped = of(m_isTrapped) != 0};
            for (int word = 0; word < words(); ++word) {
                const std::uint64_t cells = m_owned[word][lane] & m_vacant[word];
                const std::uint64_t border =
                    m_reached[word][lane] & ~m_owned[word][lane] & m_flood.m_open[word];
                share.vacant += std::popcount(cells);
                share.awayFromEdge += std::popcount(cells & m_flood.m_awayFromEdge[word]);
                share.hazardous += std::popcount(cells & m_flood.m_hazardous[word]);
                share.dark += std::popcount(cells & m_flood.m_dark[word]);
                share.food += std::popcount(cells & m_food[word]);
                share.frontier += std::popcount(border & m_vacant[word]);
                share.rim += std::popcount(border & ~m_vacant[word]);
            }
            all[lane] = share;
        }
        return all;
    }

    const Flood& m_flood;
    const SearchBoard& m_board;
    int m_count;
    std::uint64_t m_vacant[capacity];
    std::uint64_t m_food[capacity];
    /// The cells that no body is on any more.
    std::uint64_t m_passable[capacity];
    /// The cells that any snake has reached. It is the same in all lanes.
    Lanes m_claimed[capacity];
    Lanes m_owned[capacity];
    Lanes m_reached[capacity];
    /// Whether each snake loses a tie to the one that is 1, 2 and 3 lanes further on.
    Lanes m_yieldsTo[3];
    /// The turns for which it can still enter hazards.
    Counts m_endurance{};
    Counts m_cells{};
    Counts m_moves{};
    Counts m_early[3]{};
    Counts m_foodTurn{};
    Counts m_exitTurn{};
    Counts m_shelterTurn{};
    Counts m_isTrapped{};
};

template <int Words, bool Wraps>
SNAKELAB_FLATTEN Flood::Shares Flood::spreadPlainly(SnakeIds snakes) const
{
    return Spreading<Words, Wraps>(*this, snakes).run();
}

template <int Words, bool Wraps>
SNAKELAB_VECTOR_PATH SNAKELAB_FLATTEN Flood::Shares Flood::spreadOnVectors(SnakeIds snakes) const
{
    return Spreading<Words, Wraps>(*this, snakes).run();
}

template <int Words>
void Flood::chooseSpread(CodePath path)
{
    if (path == CodePath::Vector) {
        m_spread = m_grid.wraps ? &Flood::spreadOnVectors<Words, true>
                                : &Flood::spreadOnVectors<Words, false>;
    } else {
        m_spread =
            m_grid.wraps ? &Flood::spreadPlainly<Words, true> : &Flood::spreadPlainly<Words, false>;
    }
}

Flood::Flood(const SearchBoard& board, CodePath path, bool isGeneral)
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
        const int cost = board.hazardCost(place);
        set(m_open, cost < maxHealth - 1 && !board.isBuiltOn(place));
        set(m_leftColumn, cell.x == 0);
        set(m_rightColumn, cell.x == m_grid.width - 1);
        set(m_awayFromEdge, std::ranges::none_of(directions, [&](Direction move) {
                return board.neighbour(place, move) == board.blocked();
            }));
        set(m_hazardous, cost > 0);
        set(m_dark, (cell.x + cell.y) % 2 == 0);
        if (cost > 0) {
            ++m_hazardousCells;
            m_hazardLoss = std::min(m_hazardLoss, 1 + cost);
        }
    }
    if (isGeneral || !m_jumps.empty() || m_words > 10 || m_grid.width >= 64) {
        chooseSpread<0>(path);
    } else if (m_words > 6) {
        chooseSpread<10>(path);
    } else if (m_words > 2) {
        chooseSpread<6>(path);
    } else {
        chooseSpread<2>(path);
    }
}

} // namespace snakelab
