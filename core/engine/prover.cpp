#include "core/engine/prover.h"

#include "core/engine/proof_shortcuts.h"
#include "core/rules/twisted_turn.h"

#include <algorithm>
#include <bitset>
#include <climits>
#include <variant>

namespace snakelab {

/// Its public functions are those of `Prover`.
template <typename Board>
class ProofSearch {
public:
    ProofSearch(Board board, SnakeId you, int horizon, Progress progress)
        : m_board(std::move(board)), m_you(you), m_horizon(horizon),
          m_isAlone(m_board.living().size() == 1),
          m_isDuel(m_board.living().size() == 2 && m_board.outlivingWins()),
          m_canWin(!mapOf(m_board.rules()).restartsAfterMeals()), m_progress(std::move(progress)),
          m_run(horizon)
    {
    }

    std::optional<Proof> prove(Direction move, std::int64_t budget);
    bool wasCutShort() const { return m_wasCutShort; }
    std::optional<bool> loses(Direction move);
    bool isGuess();
    Choices guessedMoves();

private:
    static constexpr bool isFast = std::same_as<Board, SearchBoard>;
    using JointMove = SnakeArray<Direction>;
    /// Who is trying to win.
    enum class Side { You, Rivals };

    /// Returns whether the snake's move gives the side a win within this many turns. If the rivals
    /// win, their reply is left in `moves`.
    bool decides(JointMove& moves, Side side, int turns);
    std::optional<int> leastTurns(Direction move, Side side);
    std::vector<Moves> lineOf(Direction move, Side side, int turns);
    void renewBudget();
    /// Returns whether the side wins by force within this many turns from the board as it is.
    bool forcesWin(Side side, int turns);
    /// The same once everyone has made `moves`, which count as the first of the turns.
    bool winsAfter(const JointMove& moves, Side side, int turns);
    /// Returns whether the side's part of `moves` wins whatever the other side replies.
    bool winsAgainstAll(JointMove& moves, Side side, int turns);

    /// Sets `moves` to each joint move of `snakes` in turn, until `holds` returns true.
    bool anyJointMove(SnakeIds snakes, bool isAttacking, JointMove& moves, const auto& holds);
    /// Returns whether the game has gone far enough for the snake, and whether the side has then
    /// won.
    bool isDecided() const;
    bool hasWon(Side side) const;
    SnakeIds snakesOf(Side side) const;
    SnakeIds opponentsOf(Side side) const;

    Board m_board;
    SnakeId m_you;
    int m_horizon;
    bool m_isAlone;
    bool m_isDuel;
    /// In a maze that the next meal replaces, nothing beyond that meal is known.
    bool m_canWin;
    Progress m_progress;
    bool m_isStopped = false;
    bool m_wasCutShort = false;
    std::int64_t m_fullBudget = Prover::usualBudget;
    /// The turns that may still be tried for the current question.
    std::int64_t m_budget = 0;
    std::int64_t m_tried = 0;
    /// The places of the run that is being tried, by turn.
    std::vector<SearchBoard::Place> m_run;
};

template <typename Board>
bool ProofSearch<Board>::anyJointMove(SnakeIds snakes, bool isAttacking, JointMove& moves,
                                      const auto& holds)
{
    if (snakes.isEmpty()) {
        return holds();
    }
    if (m_budget < 0) {
        // Giving up must never prove anything, so it counts as the defence holding.
        return !isAttacking;
    }
    const SnakeId id = snakes.front();
    for (const Direction move : movesToTry(m_board, id, m_you, isAttacking)) {
        moves[id] = move;
        if (anyJointMove(snakes.without(id), isAttacking, moves, holds)) {
            return true;
        }
    }
    return false;
}

template <typename Board>
std::optional<Proof> ProofSearch<Board>::prove(Direction move, std::int64_t budget)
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

template <typename Board>
std::optional<bool> ProofSearch<Board>::loses(Direction move)
{
    if (leastTurns(move, Side::Rivals)) {
        return true;
    }
    return m_budget < 0 ? std::nullopt : std::optional(false);
}

template <typename Board>
bool ProofSearch<Board>::isGuess()
{
    if (!std::ranges::all_of(directions,
                             [this](Direction move) { return loses(move).value_or(false); })) {
        return false;
    }
    renewBudget();
    return !forcesWin(Side::Rivals, m_horizon) && m_budget >= 0;
}

template <typename Board>
Choices ProofSearch<Board>::guessedMoves()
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
                isSureToCrash(m_board, m_you, move) || winsAfter(moves, Side::Rivals, m_horizon);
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

template <typename Board>
void ProofSearch<Board>::renewBudget()
{
    const std::int64_t limited =
        isFast ? m_fullBudget * (m_isAlone ? 100 : 1) : m_fullBudget / (m_isAlone ? 1 : 5);
    m_budget = m_isDuel && isFast ? INT64_MAX : limited;
    m_budget = m_isStopped ? -1 : m_budget;
}

template <typename Board>
bool ProofSearch<Board>::decides(JointMove& moves, Side side, int turns)
{
    renewBudget();
    return side == Side::You ? winsAgainstAll(moves, side, turns)
                             : anyJointMove(snakesOf(side), true, moves,
                                            [&] { return winsAfter(moves, side, turns); });
}

template <typename Board>
std::optional<int> ProofSearch<Board>::leastTurns(Direction move, Side side)
{
    // Short proofs cost next to nothing. Most moves have none, and for those one search to the
    // horizon is cheaper than one at every depth.
    constexpr int shortProof = 4;
    JointMove moves;
    moves[m_you] = move;
    for (int turns = 1; turns <= m_horizon; ++turns) {
        if (turns == shortProof + 1 && ((m_isDuel && isFast) || m_isAlone) &&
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

template <typename Board>
std::vector<Moves> ProofSearch<Board>::lineOf(Direction move, Side side, int turns)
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

template <typename Board>
bool ProofSearch<Board>::forcesWin(Side side, int turns)
{
    bool mayReachGoal = false;
    for (const SnakeId id : snakesOf(side)) {
        mayReachGoal = mayReachGoal || m_board.mayReachGoal(id, turns);
    }
    const bool winsByOutliving = side == Side::Rivals || m_board.outlivingWins();
    if (!mayReachGoal &&
        (!winsByOutliving || canRunAway(m_board, opponentsOf(side).front(), turns, m_run))) {
        return false;
    }
    JointMove moves;
    return anyJointMove(snakesOf(side), true, moves,
                        [&] { return winsAgainstAll(moves, side, turns); });
}

template <typename Board>
bool ProofSearch<Board>::winsAgainstAll(JointMove& moves, Side side, int turns)
{
    return !anyJointMove(opponentsOf(side), false, moves,
                         [&] { return !winsAfter(moves, side, turns); });
}

template <typename Board>
bool ProofSearch<Board>::winsAfter(const JointMove& moves, Side side, int turns)
{
    if (++m_tried % Prover::turnsPerReport == 0 && !reportProgress(m_progress, 0)) {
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

template <typename Board>
bool ProofSearch<Board>::isDecided() const
{
    return !m_board.living().contains(m_you) || m_board.outcome();
}

template <typename Board>
bool ProofSearch<Board>::hasWon(Side side) const
{
    const std::optional<Outcome> outcome = m_board.outcome();
    return winnerOf(outcome) == m_you ? side == Side::You
                                      : side == Side::Rivals && !m_board.hasDrawn(m_you, outcome);
}

template <typename Board>
SnakeIds ProofSearch<Board>::snakesOf(Side side) const
{
    return side == Side::Rivals ? m_board.living().without(m_you) : SnakeIds::only(m_you);
}

template <typename Board>
SnakeIds ProofSearch<Board>::opponentsOf(Side side) const
{
    return snakesOf(side == Side::You ? Side::Rivals : Side::You);
}

struct Prover::Search {
    std::variant<ProofSearch<SearchBoard>, ProofSearch<SteppedBoard>> onBoard;
};

Prover::Prover(const Position& position, const Rules& rules, SnakeId you, int horizon,
               Progress progress)
    : m_search(
          std::make_unique<Search>(twistsChangeTurns(position, rules)
                                       ? Search{ProofSearch(SteppedBoard(position, rules), you,
                                                            horizon, std::move(progress))}
                                       : Search{ProofSearch(SearchBoard(position, rules, horizon),
                                                            you, horizon, std::move(progress))}))
{
}

Prover::~Prover() = default;

std::optional<Proof> Prover::prove(Direction move, std::int64_t budget)
{
    return std::visit([&](auto& search) { return search.prove(move, budget); }, m_search->onBoard);
}

bool Prover::wasCutShort() const
{
    return std::visit([](auto& search) { return search.wasCutShort(); }, m_search->onBoard);
}

std::optional<bool> Prover::loses(Direction move)
{
    return std::visit([move](auto& search) { return search.loses(move); }, m_search->onBoard);
}

bool Prover::isGuess()
{
    return std::visit([](auto& search) { return search.isGuess(); }, m_search->onBoard);
}

Choices Prover::guessedMoves()
{
    return std::visit([](auto& search) { return search.guessedMoves(); }, m_search->onBoard);
}

} // namespace snakelab
