#include "core/rules/items.h"

namespace snakelab {

std::span<const ItemType> itemTypes()
{
    using enum ItemType::Effect;
    using enum ItemType::Layout;
    static const std::array types{
        ItemType{ItemKind::Wall, "wall", "walls", '#', Crashes, Cells,
                 "#####o #####o oooooo ##o### ##o### oooooo", Text::tr("Wall"), Text::tr("wall"),
                 Text::tr("A wall appeared at %1.")},
        ItemType{ItemKind::Portal, "portal", "portals", '1', Teleports, Pairs,
                 ".####. ###### ###### ###### ###### .####.", Text::tr("Portal"),
                 Text::tr("portal %1"), Text::tr("A portal appeared at %1.")},
        ItemType{ItemKind::Bonus, "bonus", "bonus", '$', Feeds, Timed,
                 "#.##.# .####. ##oo## .####. #.##.# ......", Text::tr("Bonus"),
                 Text::tr("bonus (turns left: %1)"), Text::tr("A bonus appeared at %1.")},
        ItemType{ItemKind::Lock, "lock", "locks", '&', Crashes, Cells,
                 "###### ##oo## ##oo## ###o## ###o## ######", Text::tr("Locked Apple"),
                 Text::tr("lock"), Text::tr("A lock appeared at %1."), true},
        ItemType{ItemKind::Key, "key", "keys", '?', Unlocks, Cells,
                 "...... ###... #.#### ###.#. ....#. ......", Text::tr("Key"), Text::tr("key"),
                 Text::tr("A key appeared at %1.")},
        ItemType{ItemKind::Poison, "poison", "badApples", '!', Poisons, Cells,
                 "#....# .#..#. ..##.. ..##.. .#..#. #....#", Text::tr("Bad Apple"),
                 Text::tr("bad apple"), Text::tr("A bad apple appeared at %1.")},
        ItemType{ItemKind::Wings, "wings", "wings", '@', None, Cells,
                 "#....# #....# ...... ...... ...... ......", Text::tr("Flying Apple"),
                 Text::tr("wings"), Text::tr("The food at %1 got wings."), true, 4, "flight"},
        ItemType{ItemKind::Stone, "stone", "stones", '%', Crashes, Cells,
                 "#o#o#o o#o#o# #o#o#o o#o#o# #o#o#o o#o#o#", Text::tr("Stone"),
                 Text::tr("stone (meals left: %1)"), Text::tr("A stone appeared at %1."), false, 3,
                 "meals"},
    };
    return types;
}

Item freshItem(ItemKind kind, Cell cell, Grid grid)
{
    Item item{kind, cell};
    if (item.type().layout == ItemType::Layout::Timed) {
        item.turnsLeft = item.lifetime = 6 + 2 * (grid.width + grid.height) / 3;
    }
    using enum Direction;
    item.state = kind == ItemKind::Wings ? Flight{cell.x <= grid.centre().x ? Right : Left,
                                                  cell.y <= grid.centre().y ? Up : Down}
                                               .state()
                                         : item.type().stateCount;
    return item;
}

Items::Items(std::vector<Item> items) : m_items(std::move(items))
{
    std::ranges::stable_sort(m_items, {}, [](const Item& item) {
        const Cell place = item.type().layout == ItemType::Layout::Pairs ? Cell() : item.cell;
        return std::tuple(item.kind, place.y, place.x);
    });
}

Items::Items(ItemKind kind, const std::vector<Cell>& cells)
{
    std::vector<Item> items;
    std::ranges::transform(cells, std::back_inserter(items),
                           [kind](Cell cell) { return Item{kind, cell}; });
    *this = std::move(items);
}

std::span<const Item> Items::of(ItemKind kind) const
{
    return {std::ranges::lower_bound(m_items, kind, {}, &Item::kind),
            std::ranges::upper_bound(m_items, kind, {}, &Item::kind)};
}

std::vector<Cell> Items::cellsOf(ItemKind kind) const
{
    return where([kind](const Item& item) { return item.kind == kind; }).cells();
}

std::vector<Cell> Items::cells() const
{
    std::vector<Cell> found;
    std::ranges::transform(m_items, std::back_inserter(found), &Item::cell);
    return found;
}

void Items::add(const Items& more)
{
    if (!more.isEmpty()) {
        std::erase_if(m_items, [&more](const Item& item) {
            return item.lifetime > 0 && !more.of(item.kind).empty();
        });
        m_items.insert(m_items.end(), more.begin(), more.end());
        *this = Items(std::move(m_items));
    }
}

void Items::removeAt(Cell cell)
{
    while (const Item* item = at(cell)) {
        const bool isPair = item->type().layout == ItemType::Layout::Pairs;
        const auto first =
            begin() +
            ((isPair ? &of(item->kind)[std::size_t{2} * pairOf(*item)] : item) - m_items.data());
        m_items.erase(first, first + (isPair ? 2 : 1));
    }
}

void Items::countDown()
{
    for (Item& item : m_items) {
        item.turnsLeft -= item.lifetime > 0 ? 1 : 0;
    }
    std::erase_if(m_items,
                  [](const Item& item) { return item.lifetime > 0 && item.turnsLeft <= 0; });
}

Items freshItems(ItemKind kind, std::span<const Cell> cells, Grid grid)
{
    std::vector<Item> items;
    std::ranges::transform(cells, std::back_inserter(items),
                           [&](Cell cell) { return freshItem(kind, cell, grid); });
    return items;
}

} // namespace snakelab
