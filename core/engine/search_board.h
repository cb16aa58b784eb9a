#pragma once

#include "core/bots/danger.h"
#include "core/engine/hazard_forecast.h"
#include "core/rules/outcome.h"
#include "core/rules/rules.h"
#include "core/rules/step.h"

#include <algorithm>
#include <climits>
#include <span>

namespace snakelab {

/// A position in a compact form for searching, on which turns are played and taken back without
/// allocating. No new food appears, and hazards change as `HazardForecast` says. `step` is the
/// definition of the rules, and a property test holds this class to it.
class SearchBoard {
public:
    /// A cell's index in row order, or `blocked()`.
    using Place = int;

    static std::size_t wordOf(Place place) { return static_cast<std::size_t>(place) / 64; }
    static std::uint64_t bitOf(Place place)
    {
        return std::uint64_t{1} << (static_cast<unsigned>(place) % 64);
    }

    struct SnakeState {
        /// Its body is its trail from `tail` to `head`, and `stacked` more segments on the tail.
        int head = 0;
        int tail = 0;
        int stacked = 0;
        int health = 0;

        int length() const { return head - tail + 1 + stacked; }
    };

    /// The position must pass `validateForBots`. At most `maxTurns` turns can be played on it.
    SearchBoard(const Position& position, const Rules& rules, int maxTurns);

    /// Every living snake needs a move.
    void play(const SnakeArray<Direction>& moves);
    void undo();

    const Rules& rules() const { return m_rules; }
    SnakeIds living() const { return m_living; }
    const SnakeState& snake(SnakeId id) const { return m_snakes[id]; }
    Place headOf(SnakeId id) const { return m_trails[id][m_snakes[id].head]; }
    std::optional<Outcome> outcome() const
    {
        return outcomeOf(m_living, atGoal(), m_rules.fullBoardWins && isFull(), m_outlivingWins);
    }
    /// Returns whether the snake has a share in a draw that the last turn has brought.
    bool hasDrawn(SnakeId id, const std::optional<Outcome>& outcome) const
    {
        const SnakeIds sharers =
            outcome && outcome->reason == Outcome::Reason::Goal ? atGoal() : m_living;
        return outcome && outcome->isDraw && m_ply > 0 &&
               (m_living.isEmpty() ? m_turns[m_ply - 1].living : sharers).contains(id);
    }
    bool outlivingWins() const { return m_outlivingWins; }
    /// Returns false if it is certain that the snake can neither reach the goal nor fill the board
    /// within these turns.
    bool mayReachGoal(SnakeId id, int turns) const;
    /// Returns the living snakes that have reached the goal, which ends the game too.
    SnakeIds atGoal() const
    {
        SnakeIds done;
        for (const SnakeId id : m_goalLength > 0 ? m_living : SnakeIds()) {
            if (m_snakes[id].length() >= m_goalLength) {
                done.insert(id);
            }
        }
        return done;
    }
    /// The number of turns that have been played and not taken back.
    int ply() const { return m_ply; }
    Turn turn() const { return m_firstTurn + m_ply; }
    /// A number that tells this position from all others under the same rules.
    std::uint64_t hash() const;
    /// Returns the place that the snake's tail leaves in this many turns if it does not grow, or
    /// `blocked()` if it leaves none then.
    Place leftByTail(SnakeId id, int turns) const
    {
        const SnakeState& snake = m_snakes[id];
        const int index = snake.tail + turns - 1 - snake.stacked;
        return index >= snake.tail && index <= snake.head ? m_trails[id][index] : blocked();
    }
    /// Returns the length that the snake had before any turn was played.
    int firstLengthOf(SnakeId id) const
    {
        return (m_ply == 0 ? m_snakes[id] : m_steps[indexOf(id)].before).length();
    }
    Place tailOf(SnakeId id) const { return m_trails[id][m_snakes[id].tail]; }

    /// These two are bitboards, with a bit for each place.
    std::span<const std::uint64_t> taken() const { return m_taken; }
    std::span<const std::uint64_t> food() const { return m_food; }

    /// The one place that stands for every cell that the terrain blocks.
    Place blocked() const { return m_blocked; }
    Cell cellAt(Place place) const { return m_cells[place].cell; }
    Place neighbour(Place place, Direction direction) const
    {
        return m_cells[place].neighbours[static_cast<std::size_t>(direction)];
    }
    /// No snake can get from one place to the other in fewer moves.
    int distance(Place a, Place b) const
    {
        return std::min(m_rules.grid.distance(m_cells[a].cell, m_cells[b].cell),
                        m_cells[a].toPortal + m_cells[b].toPortal - 1);
    }
    bool isBuiltOn(Place place) const { return m_terrain.isBuiltOn(cellAt(place)); }
    /// The moves that lead through a portal, as the places that they lead from and to.
    std::vector<std::pair<Place, Place>> jumps() const;
    bool isVacant(Place place) const { return m_cells[place].segments == 0; }
    bool hasFood(Place place) const { return (m_food[wordOf(place)] & bitOf(place)) != 0; }
    /// The health that entering the place costs on top of hunger. It is negative where hazards
    /// heal.
    int hazardCost(Place place) const { return m_hazards.at(m_ply, place) * m_hazardDamage; }
    /// The same some turns later, for a place that no snake is on until then.
    int hazardCostIn(int turns, Place place) const
    {
        return m_hazards.at(m_ply + (m_hazards.hasTimetable() ? turns : 0), place) * m_hazardDamage;
    }
    /// Returns whether a head that enters this place on the next turn is sure to crash, provided
    /// that no snake leaves the board on that turn by starving, by a hazard or at a wall.
    bool isSureToCrash(Place place) const
    {
        int staying = m_cells[place].segments;
        for (const SnakeId id : staying == 0 ? SnakeIds() : m_living) {
            staying -= m_snakes[id].stacked == 0 && tailOf(id) == place ? 1 : 0;
        }
        return staying > 0;
    }
    /// Returns a living snake's moves that are not sure to crash, or one move if all are.
    Choices movesOf(SnakeId id) const
    {
        Choices choices;
        for (const Direction move : directions) {
            if (!isSureToCrash(neighbour(headOf(id), move))) {
                choices.add(move);
            }
        }
        if (choices.isEmpty()) {
            choices.add(Direction::Up);
        }
        return choices;
    }

    /// Returns the number of vacant places next to this one.
    int exitsOf(Place place) const
    {
        int exits = 0;
        for (const Place next : m_cells[place].neighbours) {
            exits += isVacant(next) ? 1 : 0;
        }
        return exits;
    }
    /// Returns whether the snake could run out of health on the next turn.
    bool mayStarve(SnakeId id) const
    {
        const int health = m_snakes[id].health;
        return m_rules.hasHealth && health <= m_worstLoss &&
               (!m_hazards.hasTrails() ||
                std::ranges::any_of(m_cells[headOf(id)].neighbours, [&](Place next) {
                    return health <= 1 + std::max(hazardCost(next), 0);
                }));
    }

private:
    struct CellState {
        Cell cell;
        std::array<Place, 4> neighbours{};
        /// The entries of living snakes' trails on it. A wall and the blocked place always have
        /// one.
        int segments = 0;
        /// The distance to the nearest portal.
        int toPortal = 2 * Grid::maxSide;
        /// The food on it can be eaten only on this many turns.
        int foodTurns = INT_MAX;
        /// A random number, of which hashes are made.
        std::uint64_t key = 0;
    };

    /// What `undo` needs to know about one snake's turn.
    struct SnakeStep {
        SnakeState before;
        Place left = 0;
        bool ate = false;
    };

    struct TurnStart {
        SnakeIds living;
        std::uint64_t hash = 0;
    };

    bool isFull() const;
    /// What a cell's key is multiplied by for one entry of a snake's trail. For food it is 1.
    std::uint64_t factorOf(SnakeId id, int index) const
    {
        return 3 + 2 * (static_cast<std::uint64_t>(m_trailStarts[id] + index) * maxSnakes +
                        indexOf(id));
    }
    void advance(SnakeId id, Direction move, SnakeStep& step);
    /// Returns whether the snake is still in before collisions are judged.
    bool feed(SnakeId id, const SnakeStep& step);
    bool collides(SnakeId id, const SnakeStep* steps) const;
    bool hasStackedTail(SnakeId id) const;
    void layTrails(SnakeIds began, const SnakeStep* steps);
    /// These put one entry of a snake's trail on the board, and take it off.
    void enter(SnakeId id, int index);
    void leave(SnakeId id, int index);
    void setFood(Place place, bool isThere);
    SnakeStep& stepOf(SnakeId id, int ply) { return m_steps[ply * m_snakeCount + indexOf(id)]; }
    void eliminate(SnakeId id);

    const Rules& m_rules;
    Terrain m_terrain;
    Turn m_firstTurn;
    Place m_blocked;
    int m_snakeCount;
    int m_hazardDamage;
    HazardForecast m_hazards;
    /// The length that ends the search as a win, or 0. In a maze that the next meal replaces,
    /// nothing beyond that meal can be known.
    int m_goalLength = 0;
    int m_ply = 0;
    bool m_outlivingWins;
    /// For each snake, the turn on which the first entry of its trail was its head.
    SnakeArray<int> m_trailStarts;
    std::uint64_t m_hash = 0;
    /// The most health that one turn can cost.
    int m_worstLoss = 1;
    std::vector<CellState> m_cells;
    SnakeIds m_living;
    SnakeArray<SnakeState> m_snakes;
    std::vector<std::uint64_t> m_taken;
    std::vector<std::uint64_t> m_food;
    /// The places that each snake has been on, the oldest first.
    SnakeArray<std::vector<Place>> m_trails;
    std::vector<TurnStart> m_turns;
    std::vector<SnakeStep> m_steps;
};

} // namespace snakelab
