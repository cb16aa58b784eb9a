#pragma once

#include "core/rules/grid.h"

#include <algorithm>
#include <span>
#include <vector>

namespace snakelab {

/// What can lie on a board besides snakes, food and hazards. The order is part of every stored
/// hash, so a new kind goes last.
enum class ItemKind : std::uint8_t { Wall, Portal, Bonus, Lock, Key, Poison, Wings, Stone };

/// One row of the table of kinds. Files, hashes, levels, checks, pictures and the editor know a
/// kind only by its row.
struct ItemType {
    /// What happens to a head that enters it. No snake is ever on the first two.
    enum class Effect {
        Crashes,
        /// The head comes out beside the other end, going the same way.
        Teleports,
        /// It is a meal like any food.
        Feeds,
        /// It is picked up, and opens a lock.
        Unlocks,
        /// It is eaten without growing, and reverses the steering.
        Poisons,
        None,
    };
    enum class Layout {
        /// Any number of cells.
        Cells,
        /// Up to `maxPairs` pairs of cells, whose symbols count up from `symbol`.
        Pairs,
        /// At most one cell, which is left again after some turns.
        Timed,
    };

    ItemKind kind;
    /// Its picture is `resources/art/NAME.svg`.
    std::string_view name;
    std::string_view jsonKey;
    char symbol;
    Effect effect;
    Layout layout;
    /// Its picture on a phone's screen, in six rows of six dots.
    std::string_view dots;
    Text title;
    /// It is filled in with the number of a pair, the turns that are left, or the state.
    Text description;
    /// It is filled in with the cells of new ones.
    Text announcement;
    /// It shares its cell with a food, which its symbol stands for too.
    bool holdsFood = false;
    /// Each item of the kind has a `state` from 1 to this, which files keep under this key.
    int stateCount = 0;
    std::string_view stateKey;

    bool isBuilt() const { return effect <= Effect::Teleports; }
};

/// The table, in the order of `ItemKind`.
std::span<const ItemType> itemTypes();

inline constexpr int maxPairs = 9;
inline constexpr int maxLifetime = 1000;

struct Item {
    ItemKind kind{};
    Cell cell;
    /// A timed item can still be entered on this many turns, of those that it had.
    int turnsLeft = 0;
    int lifetime = 0;
    /// For a stone, the meals until it crumbles. For wings, the way that they fly.
    int state = 0;

    const ItemType& type() const { return itemTypes()[static_cast<std::size_t>(kind)]; }
    bool isBuilt() const { return type().isBuilt(); }
    bool feeds() const { return type().effect == ItemType::Effect::Feeds; }
    bool lasts(int turns) const { return lifetime == 0 || turns <= turnsLeft; }
    bool operator==(const Item&) const = default;
};

/// The way that wings fly, which is always diagonal.
struct Flight {
    Direction across = Direction::Right;
    Direction along = Direction::Up;

    static Flight ofState(int state)
    {
        return {state % 2 == 1 ? Direction::Right : Direction::Left,
                state <= 2 ? Direction::Up : Direction::Down};
    }
    int state() const
    {
        return (across == Direction::Right ? 1 : 2) + (along == Direction::Up ? 0 : 2);
    }
};

/// Returns a new item. A timed one stays long enough for a snake to cross most of the board, and
/// wings fly towards its middle.
Item freshItem(ItemKind kind, Cell cell, Grid grid);

/// A list of items, sorted by kind. The ends of a pair follow each other, and other cells are in
/// row order.
class Items {
public:
    Items() = default;
    Items(std::vector<Item> items);
    Items(ItemKind kind, const std::vector<Cell>& cells);

    auto begin() const { return m_items.begin(); }
    auto end() const { return m_items.end(); }
    int size() const { return static_cast<int>(m_items.size()); }
    bool isEmpty() const { return m_items.empty(); }
    std::span<const Item> of(ItemKind kind) const;
    std::vector<Cell> cellsOf(ItemKind kind) const;
    std::vector<Cell> cells() const;
    /// Returns null if no item is on this cell.
    const Item* at(Cell cell) const
    {
        const auto found = std::ranges::find(m_items, cell, &Item::cell);
        return found == m_items.end() ? nullptr : &*found;
    }
    /// Returns the number, from 0, of the pair that one of these items is an end of.
    int pairOf(const Item& item) const
    {
        return static_cast<int>(&item - of(item.kind).data()) / 2;
    }
    Items where(const auto& isWanted) const
    {
        Items found;
        std::ranges::copy_if(m_items, std::back_inserter(found.m_items), isWanted);
        return found;
    }

    /// A timed item replaces the one of its kind.
    void add(const Items& more);
    /// The other end of a pair goes too.
    void removeAt(Cell cell);
    /// Takes a turn off each timed item, and removes those that have none left.
    void countDown();

    bool operator==(const Items&) const = default;

private:
    std::vector<Item> m_items;
};

/// Returns a new item for each of the cells.
Items freshItems(ItemKind kind, std::span<const Cell> cells, Grid grid);

} // namespace snakelab
