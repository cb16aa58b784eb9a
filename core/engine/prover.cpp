#include "core/engine/prover.h"

#include <algorithm>
#include <bitset>
#include <climits>

namespace snakelab {

Prover::Prover(const Position& position, const Rules& rules, SnakeId you, int horizon,
               Progress progress)
    : m_board(position, rules, horizon), m_you(you), m_horizon(horizon),
      m_isAlone(position.living().size() == 1),
      m_isDuel(position.living().size() == 2 && m_board.outlivingWins()),
      m_canWin(!mapOf(rules).restartsAfterMeals()), m_progress(std::move(progress)), m_run(horizon)
{
}

bool Prover::anyJointMove(SnakeIds snakes, bool isAttacking, JointMove& moves, const auto& holds)
{
    if (snakes.isEmpty()) {
        return holds();
    }
    if (m_budget < 0) {
        // Giving up must never prove anything, so it counts as the defence holding.
        return !isAttacking;
    }
    const SnakeId id = snakes.front();
    for (const Direction move : movesToTry(id, isAttacking)) {
        moves[id] = move;
        if (anyJointMove(snakes.without(id), isAttacking, moves, holds)) {
            return true;
        }
    }
    return false;
}

std::optional<Proof> Prover::prove(Direction move, std::int64_t budget)
{
    m_fullBudget = budget;
    if (const auto turns = leastTurns(move, Side::Rivals)) {
        return Proof{Proof::Result::Loses, *turns, lineOf(move, Side::Rivals, *turns)};
    }
    m_wasCutShort = m_budget < 0;
    if (const auto turns = m_canWin ? leastTurns(move, Side::You) : std::nullopt) {
        return Proof{Proof::Result::Wins, *turns, lineOf(move, Side::You, *turns)};
    }
    return std::nullopt;
}

std::optional<bool> Prover::loses(Direction move)
{
    if (leastTurns(move, Side::Rivals)) {
        return true;
    }
    return m_budget < 0 ? std::nullopt : std::optional(false);
}

bool Prover::isGuess()
{
    if (!std::ranges::all_of(directions, [this](Direction move) { return loses(move) == true; })) {
        return false;
    }
    renewBudget();
    return !forcesWin(Side::Rivals, m_horizon) && m_budget >= 0;
}

Choices Prover::guessedMoves()
{
    // Each entry has the moves that one reply beats.
    std::vector<std::bitset<4>> replies;
    std::bitset<4> alwaysBeaten = 0b1111;
    JointMove moves;
    renewBudget();
    anyJointMove(snakesOf(Side::Rivals), true, moves, [&] {
        std::bitset<4>& beaten = replies.emplace_back();
        for (const Direction move : directions) {
            moves[m_you] = move;
            beaten[static_cast<std::size_t>(move)] =
                m_board.isSureToCrash(m_board.neighbour(m_board.headOf(m_you), move)) ||
                winsAfter(moves, Side::Rivals, m_horizon);
        }
        alwaysBeaten &= beaten;
        return false;
    });
    Choices guessed;
    for (const Direction move : directions) {
        if (std::ranges::any_of(replies, [&](std::bitset<4> beaten) {
                return (beaten != alwaysBeaten || m_budget < 0) &&
                       !beaten[static_cast<std::size_t>(move)];
            })) {
            guessed.add(move);
        }
    }
    return guessed;
}

void Prover::renewBudget()
{
    const std::int64_t limited = m_isAlone ? 100 * m_fullBudget : m_fullBudget;
    m_budget = m_isDuel ? INT64_MAX : limited;
    m_budget = m_isStopped ? -1 : m_budget;
}

bool Prover::decides(JointMove& moves, Side side, int turns)
{
    renewBudget();
    return side == Side::You ? winsAgainstAll(moves, side, turns)
                             : anyJointMove(snakesOf(side), true, moves,
                                            [&] { return winsAfter(moves, side, turns); });
}

std::optional<int> Prover::leastTurns(Direction move, Side side)
{
    // Short proofs cost next to nothing. Most moves have none, and for those one search to the
    // horizon is cheaper than one at every depth.
    constexpr int shortProof = 4;
    JointMove moves;
    moves[m_you] = move;
    for (int turns = 1; turns <= m_horizon; ++turns) {
        if (turns == shortProof + 1 && (m_isDuel || m_isAlone) &&
            !decides(moves, side, m_horizon)) {
            break;
        }
        if (decides(moves, side, turns)) {
            return turns;
        }
        // A longer proof might be found all the same, but it might not be the shortest.
        if (m_budget < 0) {
            break;
        }
    }
    return std::nullopt;
}

std::vector<Moves> Prover::lineOf(Direction move, Side side, int turns)
{
    std::vector<Moves> line;
    for (; turns > 0 && !isDecided(); --turns) {
        JointMove moves;
        moves[m_you] = move;
        if (line.empty()) {
            decides(moves, side, turns);
        } else if (renewBudget(); !anyJointMove(snakesOf(side), true, moves, [&] {
                       return winsAgainstAll(moves, side, turns);
                   })) {
            break;
        }
        if (!line.empty() || side == Side::You) {
            renewBudget();
            anyJointMove(opponentsOf(side), false, moves,
                         [&] { return turns == 1 || !winsAfter(moves, side, turns - 1); });
        }
        Moves& played = line.emplace_back();
        for (const SnakeId id : m_board.living()) {
            played[id] = moves[id];
        }
        m_board.play(moves);
    }
    while (m_board.ply() > 0) {
        m_board.undo();
    }
    return line;
}

bool Prover::forcesWin(Side side, int turns)
{
    bool mayReachGoal = false;
    for (const SnakeId id : snakesOf(side)) {
        mayReachGoal = mayReachGoal || m_board.mayReachGoal(id, turns);
    }
    const bool winsByOutliving = side == Side::Rivals || m_board.outlivingWins();
    if (!mayReachGoal && (!winsByOutliving || canRunAway(opponentsOf(side).front(), turns))) {
        return false;
    }
    JointMove moves;
    return anyJointMove(snakesOf(side), true, moves,
                        [&] { return winsAgainstAll(moves, side, turns); });
}

bool Prover::winsAgainstAll(JointMove& moves, Side side, int turns)
{
    return !anyJointMove(opponentsOf(side), false, moves,
                         [&] { return !winsAfter(moves, side, turns); });
}

bool Prover::winsAfter(const JointMove& moves, Side side, int turns)
{
    if (++m_tried % turnsPerReport == 0 && !reportProgress(m_progress, 0)) {
        m_isStopped = true;
        m_budget = 0;
    }
    if (--m_budget < 0) {
        return false;
    }
    m_board.play(moves);
    const bool wins = isDecided() ? hasWon(side) : turns > 1 && forcesWin(side, turns - 1);
    m_board.undo();
    return wins;
}

bool Prover::isDecided() const
{
    return !m_board.living().contains(m_you) || m_board.outcome();
}

bool Prover::hasWon(Side side) const
{
    const std::optional<Outcome> outcome = m_board.outcome();
    return winnerOf(outcome) == m_you ? side == Side::You
                                      : side == Side::Rivals && !m_board.hasDrawn(m_you, outcome);
}

SnakeIds Prover::snakesOf(Side side) const
{
    return side == Side::Rivals ? m_board.living().without(m_you) : SnakeIds::only(m_you);
}

SnakeIds Prover::opponentsOf(Side side) const
{
    return snakesOf(side == Side::You ? Side::Rivals : Side::You);
}

Choices Prover::movesToTry(SnakeId id, bool isAttacking) const
{
    // In a duel a crash is no use to anybody, unless a body may vanish on this very turn. Among
    // more snakes, one that crashes can clear the way for another.
    const SnakeIds others = m_board.living().without(id);
    bool crashesMatter = others.size() > 1 || (!others.isEmpty() && !m_board.outlivingWins());
    for (const SnakeId each : m_board.living()) {
        crashesMatter = crashesMatter || m_board.mayStarve(each);
    }
    const SearchBoard::Place head = m_board.headOf(id);
    const SearchBoard::Place target =
        others.isEmpty() ? head : m_board.headOf(id == m_you ? others.front() : m_you);

    // The attacker first tries to close in, and the defender to get room and distance.
    std::array<std::pair<int, Direction>, 4> ranked{};
    std::size_t count = 0;
    for (const Direction move : directions) {
        const SearchBoard::Place next = m_board.neighbour(head, move);
        int rank = INT_MAX;
        if (!m_board.isSureToCrash(next)) {
            const int exits = m_board.exitsOf(next);
            const int distance = m_board.distance(next, target);
            rank = (isAttacking ? distance : -distance) - 2 * exits;
        } else if (!crashesMatter) {
            continue;
        }
        std::size_t place = count++;
        for (; place > 0 && ranked[place - 1].first > rank; --place) {
            ranked[place] = ranked[place - 1];
        }
        ranked[place] = {rank, move};
    }

    Choices choices;
    for (std::size_t index = 0; index < count; ++index) {
        choices.add(ranked[index].second);
    }
    // A snake that is sure to crash still chooses whether its body stays in the way on this turn.
    if (count == 0) {
        std::ranges::for_each(directions, [&choices](Direction move) { choices.add(move); });
    }
    return choices;
}

bool Prover::canRunAway(SnakeId id, int turns)
{
    const SearchBoard::SnakeState& snake = m_board.snake(id);
    // It only saves time, so it gives up soon. A snake of one cell crashes into itself when it
    // grows.
    int tries = 2 * turns;
    return snake.length() > 1 && (!m_board.rules().hasHealth || snake.health > turns) &&
           extendRun(id, m_board.headOf(id), 0, turns, tries);
}

bool Prover::extendRun(SnakeId id, SearchBoard::Place from, int turn, int turns, int& tries)
{
    if (turn == turns) {
        return true;
    }
    for (const Direction move : directions) {
        const SearchBoard::Place next = m_board.neighbour(from, move);
        bool isSafe = m_board.isVacant(next) && m_board.hazardCostIn(turn, next) <= 0 &&
                      std::find(m_run.begin(), m_run.begin() + turn, next) == m_run.begin() + turn;
        for (const SnakeId other : m_board.living().without(id)) {
            isSafe = isSafe && m_board.distance(m_board.headOf(other), next) > turn + 1;
        }
        if (isSafe && --tries >= 0) {
            m_run[turn] = next;
            if (extendRun(id, next, turn + 1, turns, tries)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace snakelab
