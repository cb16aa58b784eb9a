#include "core/review/slow_causes.h"

#include "core/bots/bot.h"
#include "core/bots/space.h"

#include <climits>

namespace snakelab {
namespace {

/// What has become of a snake's health since its last meal.
struct Fast {
    Turn lastMeal = 0;
    int lostToHazards = 0;
    /// The turn of the position from which it first entered one.
    Turn firstHazard = 0;
};

Fast fastUpTo(const Line& line, Turn turn, SnakeId id)
{
    Fast fast{turn, 0, turn};
    for (int health = line.positionAt(turn).snakes[id].health; health < maxHealth &&
                                                               line.hasTurn(fast.lastMeal - 1) &&
                                                               turn - fast.lastMeal < maxHealth;) {
        const int before = line.positionAt(--fast.lastMeal).snakes[id].health;
        if (before > health + 1) {
            fast.lostToHazards += before - health - 1;
            fast.firstHazard = fast.lastMeal;
        }
        health = before;
    }
    return fast;
}

/// Returns the first turn of the run up to `last` on which something holds, going back 200 at most.
Turn startOfRun(const Line& line, Turn last, const auto& holds)
{
    Turn first = last;
    while (last - first < 200 && line.hasTurn(first - 1) && holds(line.positionAt(first - 1))) {
        --first;
    }
    return first;
}

} // namespace

bool isShorterThanARival(const Position& position, SnakeId id)
{
    int longest = 0;
    for (const SnakeId rival : position.living().without(id)) {
        longest = std::max(longest, position.snakes[rival].body.size());
    }
    return position.snakes[id].body.size() < longest;
}

bool hasLessRoomThanARival(const Position& position, const Rules& rules, SnakeId id)
{
    Space space(position, rules);
    const Territory& territory = space.territory(position);
    int mostRoom = 0;
    for (const SnakeId rival : position.living().without(id)) {
        mostRoom = std::max(mostRoom, territory.sizes[rival]);
    }
    return 3 * territory.sizes[id] < 2 * mostRoom;
}

std::optional<Mistake::SlowCause> causeOfLowHealth(const Line& line, Turn turn, SnakeId id)
{
    const int health = line.positionAt(turn).snakes[id].health;
    if (!line.rules().hasHealth || health > 30) {
        return std::nullopt;
    }
    if (2 * fastUpTo(line, turn, id).lostToHazards >= maxHealth - health) {
        return Mistake::SlowCause::Hazards;
    }
    return health <= 15 ? std::optional(Mistake::SlowCause::Starving) : std::nullopt;
}

std::optional<std::pair<Mistake::SlowCause, Turn>> slowCauseOf(const Line& line, const Event& loss)
{
    using enum Mistake::SlowCause;
    const SnakeId id = loss.snake;
    const Turn last = loss.turn - 1;
    const Position position = line.positionAt(last);
    const auto& death = line.last().snakes[id].elimination;
    const auto isShorter = [id](const Position& each) { return isShorterThanARival(each, id); };
    if (!death) {
        return std::pair(Behind, isShorter(position) ? startOfRun(line, last, isShorter) : last);
    }
    const auto lowHealth = causeOfLowHealth(line, last, id);
    if (lowHealth == Starving) {
        return std::pair(Starving, fastUpTo(line, last, id).lastMeal);
    }
    if (lowHealth == Hazards || death->cause == Cause::Hazard) {
        return std::pair(Hazards, fastUpTo(line, last, id).firstHazard);
    }

    // Only the length of the rival that it had to do with counts, which is the nearest.
    std::pair nearest(INT_MAX, id);
    for (const SnakeId rival : position.living().without(id)) {
        nearest = std::min(nearest, {position.grid.distance(position.snakes[id].body.head(),
                                                            position.snakes[rival].body.head()),
                                     rival});
    }
    const auto isShorterThanIt = [id, rival = nearest.second](const Position& each) {
        return each.snakes[id].body.size() < each.snakes[rival].body.size();
    };
    if (isShorterThanIt(position)) {
        return std::pair(Shorter, startOfRun(line, last, isShorterThanIt));
    }
    const auto isCramped = [&](const Position& each) {
        return !validateForBots(each, line.rules()) &&
               hasLessRoomThanARival(each, line.rules(), id);
    };
    return isCramped(position)
               ? std::optional(std::pair(LessRoom, startOfRun(line, last, isCramped)))
               : std::nullopt;
}

} // namespace snakelab
