#include "ui/debugger/markings.h"

#include "core/bots/danger.h"
#include "core/bots/space.h"

namespace snakelab {

namespace {

using Style = Marking::Style;

void addTerritory(std::vector<Marking>& markings, const Position& position, const Rules& rules,
                  const Theme& theme, const PerSnake<Skin>& skins)
{
    Space space(position, rules);
    const Territory& territory = space.territory(position);
    const std::size_t first = markings.size();
    for (const Skin& skin : skins) {
        markings.push_back({Style::Tint, translucent(skin.body, 0.3)});
    }
    markings.push_back({Style::Dot, theme.muted});
    for (const Cell cell : position.vacantSet.cells()) {
        if (const int owner = territory.owners[position.grid.indexOf(cell)];
            owner != Territory::unreached) {
            (owner == Territory::contested ? markings.back() : markings[first + owner])
                .cells.push_back(cell);
        }
    }
}

void addMoveOverlays(std::vector<Marking>& markings, const Inspection& inspection,
                     const Rules& rules, const Theme& theme)
{
    const Position& position = inspection.shownPosition();
    const SnakeId you = inspection.selectedSnake();
    Space space(position, rules);
    for (const Direction direction : safeMoves(position, rules, you)) {
        const Cell cell = cellAhead(position, you, direction);
        if (inspection.shows(Overlay::SafeMoves) && !exhausts(position, rules, you, cell)) {
            markings.push_back({Style::Outline, theme.accent, {cell}});
        }
        if (inspection.shows(Overlay::HeadToHead) && risksHeadToHead(position, you, cell)) {
            markings.push_back({Style::Tint, translucent(theme.danger, 0.45), {cell}});
            markings.push_back({inspection.shows(Overlay::Space) ? Style::Outline : Style::Cross,
                                theme.danger,
                                {cell}});
        }
        if (inspection.shows(Overlay::Space)) {
            const std::vector<Cell>& reachable = space.reachable(cell);
            const bool isTrap = std::ssize(reachable) < position.snakes[you].body.size();
            if (isTrap) {
                markings.push_back({Style::Tint, translucent(theme.warning, 0.3), reachable});
            }
            markings.push_back({Style::Label,
                                isTrap ? theme.warning : theme.text,
                                {cell},
                                QString::number(reachable.size())});
        }
    }
}

std::vector<Cell> restingHeadsOf(const Position& position)
{
    std::vector<Cell> heads;
    for (const SnakeId id : position.living()) {
        if (position.snakes[id].condition.restTurns > 0) {
            heads.push_back(position.snakes[id].body.head());
        }
    }
    return heads;
}

} // namespace

std::vector<Cell> cellsOf(Overlay set, const Position& position, SnakeId snake)
{
    switch (set) {
    case Overlay::SnakeSet: return position.snakeSet.cells();
    case Overlay::VacantSet: return position.vacantSet.cells();
    case Overlay::Walls: return position.terrain.builtCells().cells();
    case Overlay::Body: return position.snakes[snake].body.cells();
    case Overlay::Locks: return position.terrain.items().cellsOf(ItemKind::Lock);
    case Overlay::Keys: return position.pickups.cellsOf(ItemKind::Key);
    case Overlay::BadApples: return position.pickups.cellsOf(ItemKind::Poison);
    case Overlay::Wings: return position.pickups.cellsOf(ItemKind::Wings);
    case Overlay::Stones: return position.terrain.items().cellsOf(ItemKind::Stone);
    case Overlay::Resting: return restingHeadsOf(position);
    default: break;
    }
    std::vector<Cell> cells = (set == Overlay::FoodSet ? position.food : position.hazards).cells();
    if (set == Overlay::FoodSet) {
        std::ranges::copy(position.pickups.where(&Item::feeds).cells(), std::back_inserter(cells));
    }
    std::ranges::sort(cells, {}, [](Cell cell) { return std::pair(cell.y, cell.x); });
    return cells;
}

QColor tintOf(Overlay set, const Theme& theme)
{
    switch (set) {
    case Overlay::SnakeSet: return translucent(theme.snakeTint, 0.4);
    case Overlay::VacantSet: return translucent(theme.vacantTint, theme.hasPixels ? 0.5 : 0.13);
    case Overlay::FoodSet: return translucent(theme.foodTint, 0.5);
    case Overlay::Walls: return translucent(theme.warning, 0.35);
    case Overlay::Hazards: return translucent(theme.danger, 0.35);
    default: return translucent(theme.text, 0.35);
    }
}

std::vector<Marking> markingsOf(const Inspection& inspection, const Rules& rules,
                                const Theme& theme, const PerSnake<Skin>& skins)
{
    std::vector<Marking> markings;
    const auto addViolations = [&] {
        for (const Violation& violation : inspection.showsViolations()
                                              ? std::span(inspection.violations())
                                              : std::span<const Violation>()) {
            markings.push_back({Style::Tint, translucent(theme.violation, 0.55), violation.cells});
            markings.push_back({Style::Outline, theme.violation, violation.cells});
            // What lies off the board is marked on the frame, which has the colour of a violation.
            std::vector<Cell> outside = violation.cells;
            std::erase_if(outside, [&rules](Cell cell) { return rules.grid.contains(cell); });
            markings.push_back({Style::Beacon, theme.violation, outside});
        }
    };
    if (!inspection.isOn()) {
        addViolations();

        return markings;
    }
    const Position& position = inspection.shownPosition();
    for (const Overlay set : listedSets) {
        // Territory colours the vacant cells itself.
        if (inspection.shows(set) &&
            (set != Overlay::VacantSet || !inspection.shows(Overlay::Territory))) {
            markings.push_back({Style::Tint, tintOf(set, theme),
                                cellsOf(set, position, inspection.selectedSnake())});
        }
    }
    if (inspection.shows(Overlay::Territory)) {
        addTerritory(markings, position, rules, theme, skins);
    }
    if (position.snakes[inspection.selectedSnake()].isAlive() &&
        (inspection.shows(Overlay::SafeMoves) || inspection.shows(Overlay::HeadToHead) ||
         inspection.shows(Overlay::Space))) {
        addMoveOverlays(markings, inspection, rules, theme);
    }
    addViolations();
    markings.push_back({Style::Outline, theme.text, inspection.selectedCells()});
    return markings;
}

} // namespace snakelab
