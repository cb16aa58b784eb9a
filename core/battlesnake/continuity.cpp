#include "core/battlesnake/continuity.h"

#include "core/maps/game_map.h"

namespace snakelab {

namespace {

/// What may lie between two boards.
struct Passage {
    Turn turns = 1;
    /// Moves across an edge are always allowed for, since a file need not name its mode.
    int width = Grid::maxSide;
    int height = Grid::maxSide;
    bool hasPortals = false;
    /// Whether only a meal can keep health from falling.
    bool drainsHealth = false;
};

bool canBecome(const FrameSnake& was, const FrameSnake& now, const Passage& passage)
{
    const auto growth = std::ssize(now.body) - std::ssize(was.body);
    const auto across = [](int from, int to, int side) {
        return std::min(std::abs(from - to), std::abs(side - std::abs(from - to)));
    };
    const Cell from = was.body.front();
    const Cell to = now.body.front();
    // The last segment may be a copy of the one before it, after a meal.
    const bool coversOldHead = passage.turns < std::ssize(now.body) - 1;
    return growth >= 0 && growth <= passage.turns &&
           (!coversOldHead || now.body[passage.turns] == from) &&
           (passage.hasPortals ||
            across(from.x, to.x, passage.width) + across(from.y, to.y, passage.height) <=
                passage.turns) &&
           (!passage.drainsHealth || growth > 0 || now.health == maxHealth ||
            now.health <= was.health - passage.turns);
}

/// How the living snakes of a later board fit an earlier one.
struct Fit {
    int possible = 0;
    int impossible = 0;
    /// A snake of the earlier board is missing from the later one.
    bool isAnyoneGone = false;
};

Fit fitOf(const Frame& earlier, const Frame& later, const Recording& game)
{
    const Turn turns = later.turn - earlier.turn;
    // People write any health into their positions, so it counts only where a death would be
    // invented.
    const bool isAnyoneGone =
        std::ranges::any_of(earlier.snakes, [&later](const FrameSnake& snake) {
            return !snake.elimination && later.find(snake.id) == nullptr;
        });
    const Passage passage{turns, game.facts.width.value_or(Grid::maxSide),
                          game.facts.height.value_or(Grid::maxSide),
                          !later.items.of(ItemKind::Portal).empty(),
                          isAnyoneGone && turns > 1 && !game.lacksHealth &&
                              earlier.hazards.empty() && later.hazards.empty()};
    Fit fit{.isAnyoneGone = isAnyoneGone};
    for (const FrameSnake& now : later.snakes) {
        if (now.elimination) {
            continue;
        }
        if (earlier.showsAlive(now.id) && canBecome(*earlier.find(now.id), now, passage)) {
            ++fit.possible;
        } else {
            ++fit.impossible;
        }
    }
    return fit;
}

bool areUnrelated(const Frame& earlier, const Frame& later, const Recording& game, bool hasTurn)
{
    const Fit fit = fitOf(earlier, later, game);
    // The live arena goes on listing the dead, which then fit nothing. So there, and wherever the
    // recording has shown itself to be one game, a single snake that fits is enough.
    const bool isProven = game.facts.isFromArena || game.frames.size() > 1;
    if (!hasTurn || later.turn - earlier.turn > 1) {
        // An engine gives its games a UUID. Without one, too little speaks for a death in the gap.
        constexpr std::size_t uuidLength = 36;
        const bool wouldInventDeath =
            fit.isAnyoneGone && hasTurn && game.facts.id.size() != uuidLength;
        return isProven ? fit.impossible > 0 && fit.possible == 0
                        : fit.impossible > 0 || wouldInventDeath;
    }
    return fit.possible == 0 && !isProven && fit.impossible > (game.facts.id.empty() ? 0 : 1);
}

} // namespace

bool isUnrelated(const Recording& game, const ParsedFrame& parsed)
{
    if (game.frames.empty()) {
        return false;
    }
    const Turn last = game.frames.rbegin()->first;
    Frame frame{parsed.turn.value_or(last + 1)};
    // This is the usual case, and must be quick.
    if (parsed.turn == last + 1 && game.frames.size() > 1) {
        return false;
    }
    const GameMap* map = findMap(game.facts.map);
    if (game.frames.contains(frame.turn) || (map != nullptr && map->restartsAfterMeals())) {
        return false;
    }
    frame.hazards = parsed.hazards;
    frame.items = parsed.items;
    for (const ParsedSnake& snake : parsed.snakes) {
        frame.snakes.push_back(snake.state);
        frame.snakes.back().id = game.find(snake.id).value_or(snakeId(maxSnakes));
    }
    const auto next = game.frames.upper_bound(frame.turn);
    return (next != game.frames.begin() &&
            areUnrelated(std::prev(next)->second, frame, game, parsed.turn.has_value())) ||
           (next != game.frames.end() && areUnrelated(frame, next->second, game, true));
}

} // namespace snakelab
