#include "core/rules/step.h"

#include "core/base/inlining.h"
#include "core/rules/twisted_turn.h"

namespace snakelab {

namespace {

/// One turn under way.
class Stepper {
public:
    /// Without `waiting`, the turn is plain: it has no twists, no items and no observer.
    Stepper(Position& position, const Rules& rules, std::optional<SnakeIds> waiting = {})
        : m_position(position), m_rules(rules), m_began(position.living()), m_in(m_began),
          m_waiting(waiting.value_or(SnakeIds())), m_isPlain(!waiting)
    {
    }

    /// Plays all stages. Where nothing is fatal, nobody loses health or is judged.
    StepResult play(const Moves& moves, const StageObserver* observer, bool isFatal = true)
    {
        const auto finished = [&](Stage stage) {
            if (observer != nullptr) {
                (*observer)(stage, m_position);
            }
        };
        move(moves);
        finished(Stage::Move);
        if (isFatal && !m_isPlain) {
            starve();
        }
        finished(Stage::Hunger);
        if (isFatal) {
            damage();
        }
        finished(Stage::Hazards);
        feed();
        finished(Stage::Food);
        if (isFatal) {
            judge();
        }
        constrict();
        finished(Stage::Eliminations);
        return m_result;
    }

private:
    void move(const Moves& moves)
    {
        ++m_position.turn;
        // The compiler must assume that a change of the position changes these too, unless they are
        // local.
        const Grid grid = m_position.grid;
        const bool isBare = m_isPlain;
        const SnakeIds waiting = m_waiting;
        SnakeIds atMeal;
        bool isCrowded = false;
        bool isStarving = false;
        // Nobody watches the stages of a plain turn, so hunger needs no loop of its own.
        const int hunger = m_isPlain && m_rules.hasHealth ? 1 : 0;
        for (const SnakeId id : m_in) {
            Snake& snake = m_position.snakes[id];
            if (snake.condition.dizzyTurns > 0) [[unlikely]] {
                --snake.condition.dizzyTurns;
            }
            if (waiting.contains(id)) {
                m_leftCells[indexOf(id)] = std::bit_cast<std::uint32_t>(snake.body.tail());
                continue;
            }
            snake.heading = moves[id].value_or(snake.heading);
            const Cell head = m_position.terrain.neighbour(snake.body.head(), snake.heading);
            const Cell left = snake.body.advance(head);
            m_leftCells[indexOf(id)] = std::bit_cast<std::uint32_t>(left);
            if (grid.contains(left)) [[likely]] {
                m_position.releaseAt(grid.indexOf(left),
                                     isBare || !m_position.terrain.isBuiltOn(left));
            }
            if (isBare && grid.contains(head)) [[likely]] {
                const int index = grid.indexOf(head);
                atMeal.insertIf(id, m_position.food.holdsAt(index));
                isCrowded |= m_position.occupyAt(index) > 1;
            } else {
                atMeal.insertIf(id, m_position.hasMealAt(head));
                m_inWall.insertIf(id, m_position.terrain.isBlocked(head));
                isCrowded |= m_position.occupy(head) > 1;
            }
            snake.health -= hunger;
            isStarving |= snake.health <= 0;
        }
        m_atMeal = atMeal;
        m_isCrowded = isCrowded;
        m_isStarving = isStarving;
    }

    void starve()
    {
        if (m_rules.hasHealth) {
            for (const SnakeId id : m_in) {
                --m_position.snakes[id].health;
            }
        }
    }

    void damage()
    {
        if (!m_rules.hasHealth || m_position.hazards.isEmpty()) {
            return;
        }
        for (const SnakeId id : m_began) {
            int& health = m_position.snakes[id].health;
            int stacked = m_atMeal.contains(id) ? 0 : m_position.hazards.count(headOf(id));
            for (; stacked > 0 && m_in.contains(id); --stacked) {
                health = std::clamp(health - m_rules.hazardDamage, 0, maxHealth);
                if (health == 0) {
                    eliminate(id, {m_position.turn, Cause::Hazard});
                }
            }
        }
    }

    void feed()
    {
        const bool allGrow = allGrowOn(m_position.turn, m_rules);
        for (const SnakeId id : allGrow || !m_atMeal.isEmpty() ? m_in : SnakeIds()) {
            Snake& snake = m_position.snakes[id];
            const bool eats = m_atMeal.contains(id);
            if (eats) {
                m_result.ate.insert(id);
                snake.health = maxHealth;
                const Item* caught = m_position.pickups.at(headOf(id));
                snake.points += caught != nullptr && caught->feeds() ? pointsFor(*caught, m_rules)
                                                                     : pointsPerMeal(m_rules);
            }
            if (eats || allGrow) {
                grow(snake, m_rules.growth == Growth::AtOnce ? leftBy(id) : snake.body.tail());
            }
        }
        for (const SnakeId id : m_result.ate) {
            m_position.food.removeAll(headOf(id));
            m_position.pickups.removeAt(headOf(id));
        }
        if (!m_isPlain) {
            m_position.pickups.countDown();
        }
    }

    void judge()
    {
        const bool mayBeOut = !m_isPlain || m_isStarving || !m_inWall.isEmpty();
        for (const SnakeId id : mayBeOut ? m_in : SnakeIds()) {
            if (m_rules.hasHealth && m_position.snakes[id].health <= 0) {
                eliminate(id, {m_position.turn, Cause::OutOfHealth});
            } else if (m_inWall.contains(id)) {
                eliminate(id, {m_position.turn, Cause::Wall});
            }
        }
        if (!m_isCrowded && !m_rules.fatalTail) {
            return;
        }
        // Collisions are judged for all at once, so nobody leaves the board until all are known.
        std::vector<std::pair<SnakeId, Elimination>> collisions;
        for (const SnakeId id : m_in) {
            if ((m_position.segmentsAt(headOf(id)) > 1 || m_rules.fatalTail) &&
                !m_waiting.contains(id)) {
                if (const auto collision = collisionOf(id)) {
                    collisions.emplace_back(id, *collision);
                }
            }
        }
        for (const auto& [id, collision] : collisions) {
            eliminate(id, collision);
        }
    }

    void constrict()
    {
        if (m_rules.growth != Growth::Constrictor) {
            return;
        }
        m_position.food.keepFirst(0);
        m_position.pickups = {};
        for (const SnakeId id : m_began) {
            Snake& snake = m_position.snakes[id];
            snake.health = maxHealth;
            if (!snake.body.hasStackedTail()) {
                grow(snake, snake.body.tail());
            }
        }
    }

    void occupy(Cell cell) { m_isCrowded |= m_position.occupy(cell) > 1; }

    void grow(Snake& snake, Cell cell)
    {
        snake.body.pushTail(cell);
        snake.points += pointsPerSegment(m_rules);
        if (snake.isAlive()) {
            occupy(cell);
        }
    }

    [[gnu::noinline]] void eliminate(SnakeId id, Elimination elimination)
    {
        Snake& snake = m_position.snakes[id];
        snake.elimination = elimination;
        for (int i = 0; i < snake.body.size(); ++i) {
            m_position.release(snake.body[i]);
        }
        m_in.erase(id);
    }

    Cell headOf(SnakeId id) const { return m_position.snakes[id].body.head(); }

    Cell leftBy(SnakeId id) const { return std::bit_cast<Cell>(m_leftCells[indexOf(id)]); }
    int lengthOf(SnakeId id) const { return m_position.snakes[id].body.size(); }

    bool bodyCovers(SnakeId id, Cell cell) const
    {
        if (m_rules.fatalTail && leftBy(id) == cell) {
            return true;
        }
        const Body& body = m_position.snakes[id].body;
        const bool isShared = m_position.segmentsAt(cell) > 1;
        // The head of a snake that waits is as solid as the rest of it.
        for (int i = m_waiting.contains(id) ? 0 : 1; isShared && i < body.size(); ++i) {
            if (body[i] == cell) {
                return true;
            }
        }
        return false;
    }

    /// The longest rival that `hits`, and of equals the first.
    std::optional<SnakeId> culprit(SnakeId victim, const auto& hits) const
    {
        std::optional<SnakeId> found;
        for (const SnakeId rival : m_in.without(victim)) {
            if (hits(rival) && (!found || lengthOf(rival) > lengthOf(*found))) {
                found = rival;
            }
        }
        return found;
    }

    [[gnu::noinline]] std::optional<Elimination> collisionOf(SnakeId id) const
    {
        const Cell head = headOf(id);
        if (bodyCovers(id, head)) {
            return Elimination{m_position.turn, Cause::Self, id};
        }
        if (const auto by = culprit(id, [&](SnakeId rival) { return bodyCovers(rival, head); })) {
            return Elimination{m_position.turn, Cause::Body, by};
        }
        if (const auto by = culprit(id, [&](SnakeId rival) {
                return headOf(rival) == head && lengthOf(rival) >= lengthOf(id);
            })) {
            return Elimination{m_position.turn, Cause::Head, by};
        }
        return std::nullopt;
    }

    Position& m_position;
    const Rules& m_rules;
    const SnakeIds m_began;
    SnakeIds m_in;
    const SnakeIds m_waiting;
    const bool m_isPlain;
    /// What the heads have moved onto.
    SnakeIds m_atMeal;
    SnakeIds m_inWall;
    /// Whether a snake has no health left after its move.
    bool m_isStarving = false;
    /// Whether a segment has entered a cell that held one. If not, nothing has hit a body.
    bool m_isCrowded = false;
    /// The cell that each moving snake's tail has left. They are kept as integers, because an array
    /// of `Cell` would be cleared first, which costs a tenth of a turn's time.
    std::array<std::uint32_t, maxSnakes> m_leftCells;
    StepResult m_result;
};

[[gnu::noinline]] StepResult stepInFull(Position& position, const Rules& rules, const Moves& moves,
                                        const StageObserver& observer)
{
    TwistedTurn twists(position, rules, moves);
    const StepResult result =
        Stepper(position, rules, twists.waiting())
            .play(moves, observer ? &observer : nullptr, !rules.twists.has(Twist::Peaceful));
    twists.finish(result.ate);
    return result;
}

} // namespace

SNAKELAB_FLATTEN StepResult step(Position& position, const Rules& rules, const Moves& moves,
                                 const StageObserver& observer)
{
    if (observer || !isPlain(position, rules)) [[unlikely]] {
        return stepInFull(position, rules, moves, observer);
    }
    return Stepper(position, rules).play(moves, nullptr);
}

} // namespace snakelab
