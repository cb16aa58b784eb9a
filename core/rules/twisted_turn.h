#pragma once

#include "core/rules/step.h"

namespace snakelab {

/// A bad apple reverses the steering for this many turns.
inline constexpr int dizzySpell = 12;
/// A head that has come out somewhere else stays there for this many turns, so that its player can
/// find it.
inline constexpr int restSpell = 2;
/// Flying apples move once in this many turns, which a snake can catch up with.
inline constexpr int turnsPerFlight = 3;
/// All stone crumbles once in this many turns. A snake may have walled in the only apple so closely
/// that it cannot eat it and live.
inline constexpr int turnsPerQuake = 250;

/// Returns whether a turn can do more here than move each snake by one cell on a board that stands
/// still. Code that looks ahead by its own means must then use `step`.
bool twistsChangeTurns(const Position& position, const Rules& rules);

/// Returns the other apple of a pair. Apples are paired in the order in which they came.
std::optional<Cell> twinOf(std::span<const Cell> food, Cell apple);

/// Returns the cells of a body, head first, without the stack on its tail.
std::vector<Cell> cellsCoveredBy(const Body& body);
/// Returns the snake with head and tail exchanged. A stack stays at the tail's end.
Snake turnedAround(Snake snake, const Terrain& terrain);

/// Returns whether a block on this cell leaves every way open, as far as the cells around it show:
/// it cuts no cell off, makes no dead end, and is not beside a portal or a lock.
bool mayBuildOn(const Position& position, Cell cell);

/// The part that twists and their items have in one turn. Only `step` uses it.
class TwistedTurn {
public:
    /// It is made before the snakes move.
    TwistedTurn(Position& position, const Rules& rules, const Moves& moves);

    /// The snakes that stay where they are on this turn.
    SnakeIds waiting() const { return m_waiting; }
    /// Lets the twists act, once meals and eliminations are settled.
    void finish(SnakeIds ate);

private:
    bool isOn(Twist twist) const { return m_rules.twists.has(twist); }
    bool mayEnter(SnakeId id, Cell cell) const;
    void keepThePeace(const Moves& moves);
    void drawUpTail(SnakeId id);
    void leaveBehind(SnakeId id);
    /// Ages all stone by this many meals.
    void crumble(int meals);
    void pickUp(SnakeId id);
    void unlock(Cell key);
    void removeBadAppleNear(Cell cell);
    /// Returns whether the snake has come out of the other apple.
    bool jump(SnakeId id);
    void settle(SnakeId id);
    void fly();

    Position& m_position;
    const Rules& m_rules;
    SnakeIds m_waiting;
    /// Those that wait because no move is open to them at all.
    SnakeIds m_shutIn;
    /// The tails and, with pairs, the food as they were before the move.
    SnakeArray<Cell> m_tails;
    std::vector<Cell> m_food;
};

} // namespace snakelab
