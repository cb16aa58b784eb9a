#pragma once

#include "core/maps/official_generator.h"
#include "core/rules/cell_set.h"
#include "core/rules/dice.h"
#include "core/rules/rules.h"

#include <memory>
#include <span>

namespace snakelab {

/// One run of random draws, from our dice or from the official generator. The two make the same
/// kinds of choice with the same odds, so a map need not know which it has.
class Generator {
public:
    explicit Generator(Dice dice) : m_dice(dice) {}
    explicit Generator(const OfficialGenerator& official)
        : m_dice({}, 0, {}), m_official(std::make_unique<OfficialGenerator>(official))
    {
    }

    int below(int count) { return m_official ? m_official->below(count) : m_dice.below(count); }
    int between(int least, int most) { return least + below(most - least + 1); }
    /// The list must not be empty.
    auto pick(const auto& list) { return list[below(static_cast<int>(std::size(list)))]; }
    bool tossCoin() { return below(2) == (m_official ? 1 : 0); }
    /// The chance is one point less than `percent`, as it is in the official engine.
    bool isLucky(int percent) { return (m_official ? 99 - below(100) : below(100)) < percent - 1; }

    void shuffle(auto& list)
    {
        for (int size = static_cast<int>(std::size(list)); size > 1; --size) {
            std::swap(list[size - 1],
                      list[m_official ? m_official->belowForShuffle(size) : m_dice.below(size)]);
        }
    }

    /// The set must not be empty.
    Cell pickCell(const CellSet& cells);
    /// Returns `count` different cells of the set, or all if it has no more.
    std::vector<Cell> pickCells(CellSet cells, int count);

private:
    Dice m_dice;
    std::unique_ptr<OfficialGenerator> m_official;
};

/// Hands out the generators of one game.
class RandomSource {
public:
    RandomSource(const Rules& rules, Seed seed)
        : m_seed(seed), m_isOfficial(rules.hasOfficialGenerator)
    {
    }

    Seed seed() const { return m_seed; }

    /// Starts the run of draws with this number. The official engine has one for all purposes.
    Generator generator(int number, Dice::Purpose purpose) const
    {
        return m_isOfficial ? officialGenerator(number)
                            : Generator(Dice(m_hashedSeed, number, purpose));
    }

    /// Returns a game's list of food spots in a new order. The official engine goes on from the
    /// order that it last left them in, which is the only thing that a game has to remember.
    const std::vector<Cell>& shuffleSpots(const std::vector<Cell>& spots, int number);

private:
    Generator officialGenerator(int number) const;

    Seed m_seed;
    HashedSeed m_hashedSeed = m_seed;
    bool m_isOfficial;
    std::vector<Cell> m_spots;
};

} // namespace snakelab
