#include "core/replay/fatal_moves.h"

#include <climits>
#include <map>

namespace snakelab {

namespace {

/// The most snakes whose moves are tried in every combination. Each trial copies the board.
int largestFullSearch(Grid grid)
{
    if (grid.area() <= 32 * 32) {
        return 5;
    }
    return grid.area() <= 64 * 64 ? 4 : 2;
}

/// Returns whether the move of `b` can change what becomes of `a`.
bool dependsOn(const Position& position, SnakeId a, SnakeId b)
{
    const Cell head = position.snakes[a].body.head();
    const Body& other = position.snakes[b].body;
    for (int i = 0; i < other.size(); ++i) {
        if (position.grid.distance(head, other[i]) <= (i == 0 ? 2 : 1)) {
            return true;
        }
    }
    return false;
}

/// Takes from `rest` its first snake and all that it can meet, directly or through others.
SnakeIds takeGroup(const Position& position, SnakeIds& rest)
{
    SnakeIds group;
    std::vector open{rest.front()};
    rest.erase(open.front());
    while (!open.empty()) {
        const SnakeId member = open.back();
        open.pop_back();
        group.insert(member);
        for (const SnakeId other : SnakeIds(rest)) {
            if (dependsOn(position, member, other) || dependsOn(position, other, member)) {
                rest.erase(other);
                open.push_back(other);
            }
        }
    }
    return group;
}

class FatalMoveSearch {
public:
    FatalMoveSearch(const Position& before, const Frame& after, const Rules& rules, Moves& moves)
        : m_before(before), m_after(after), m_rules(rules), m_moves(moves),
          m_foodAfter(before.grid, after.food)
    {
    }

    /// Tries every combination of moves of `varied` and keeps the likeliest of those that fit best.
    /// Returns the snakes of `group` whose fate differs among these.
    SnakeIds settle(SnakeIds varied, SnakeIds group)
    {
        int fewestMisfits = INT_MAX;
        std::map<Fates, Candidate> candidates;
        for (int combination = 0; combination < 1 << 2 * varied.size(); ++combination) {
            int digits = combination;
            for (const SnakeId id : varied) {
                m_moves[id] = directions[digits % 4];
                digits /= 4;
            }
            m_trial = m_before;
            const StepResult outcome = step(m_trial, m_rules, m_moves);
            const int misfits = countMisfits();
            if (misfits < fewestMisfits) {
                fewestMisfits = misfits;
                candidates.clear();
            }
            if (misfits == fewestMisfits) {
                candidates[fatesOf(group)].add(m_moves, likelihoodOf(varied, outcome));
            }
        }
        const auto best = std::ranges::max_element(
            candidates, {}, [](const auto& entry) { return entry.second.total; });
        m_moves = best->second.moves;
        SnakeIds open;
        for (const auto& [fates, candidate] : candidates) {
            for (const SnakeId id : group) {
                if (fates[indexOf(id)] != best->first[indexOf(id)]) {
                    open.insert(id);
                }
            }
        }
        return open;
    }

private:
    using Fates = std::array<std::pair<Cause, std::optional<SnakeId>>, maxSnakes>;

    /// All combinations that end alike, and the likeliest of them.
    struct Candidate {
        Moves moves;
        double best = 0;
        double total = 0;

        void add(const Moves& tried, double likelihood)
        {
            total += likelihood;
            if (likelihood >= best) {
                best = likelihood;
                moves = tried;
            }
        }
    };

    int countMisfits() const
    {
        int misfits = 0;
        for (const SnakeId id : m_before.living()) {
            misfits += m_trial.snakes[id].isAlive() != m_after.showsAlive(id) ? 1 : 0;
        }
        for (const Cell cell : m_trial.food.cells()) {
            misfits += m_foodAfter.contains(cell) ? 0 : 1;
        }
        return misfits;
    }

    Fates fatesOf(SnakeIds group) const
    {
        Fates fates{};
        for (const SnakeId id : group) {
            const Elimination fate = m_trial.snakes[id].elimination.value_or(Elimination());
            fates[indexOf(id)] = {fate.cause, fate.by};
        }
        return fates;
    }

    /// Bots take risks sooner than certain death, go straight on when they time out, and hardly
    /// ever turn into their own neck.
    double likelihoodOf(SnakeIds varied, StepResult outcome) const
    {
        double likelihood = 1;
        for (const SnakeId id : varied) {
            const Snake& was = m_before.snakes[id];
            const Cell head = m_trial.snakes[id].body.head();
            if (was.body.size() > 1 && head == was.body[1]) {
                likelihood *= 0.01;
            } else if (!m_before.vacantSet.contains(head)) {
                likelihood *= m_moves[id] == was.heading ? 0.2 : 0.1;
            }
            // It is possible only if new food fell on the very same cell.
            if (outcome.ate.contains(id) && m_foodAfter.contains(head)) {
                likelihood *= 0.005;
            }
        }
        return likelihood;
    }

    const Position& m_before;
    const Frame& m_after;
    const Rules& m_rules;
    Moves& m_moves;
    const CellBag m_foodAfter;
    Position m_trial;
};

} // namespace

SnakeIds inferFatalMoves(const Position& before, const Frame& after, const Rules& rules,
                         SnakeIds unknown, Moves& moves)
{
    SnakeIds rest;
    for (const SnakeId id : before.living()) {
        if (!after.showsAlive(id)) {
            rest.insert(id);
        }
    }
    FatalMoveSearch search(before, after, rules, moves);
    SnakeIds open;
    while (!rest.isEmpty()) {
        const SnakeIds group = takeGroup(before, rest);
        std::vector<SnakeIds> batches(1);
        for (const SnakeId id : group) {
            if (unknown.contains(id)) {
                if (batches.back().size() == largestFullSearch(before.grid)) {
                    batches.emplace_back();
                }
                batches.back().insert(id);
            }
        }
        // A group too large to search as one is searched in batches, and nothing in it is certain.
        for (const SnakeIds batch : batches) {
            const SnakeIds differing = search.settle(batch, group);
            for (const SnakeId id : batches.size() == 1 ? differing : group) {
                open.insert(id);
            }
        }
    }
    return open;
}

} // namespace snakelab
