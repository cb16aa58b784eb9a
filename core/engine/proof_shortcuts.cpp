#include "core/engine/proof_shortcuts.h"

#include <climits>

namespace snakelab {

namespace {

bool extendRun(const SearchBoard& board, std::span<SearchBoard::Place> run, SnakeId id,
               SearchBoard::Place from, int turn, int turns, int& tries)
{
    if (turn == turns) {
        return true;
    }
    for (const Direction move : directions) {
        const SearchBoard::Place next = board.neighbour(from, move);
        bool isSafe = board.isVacant(next) && board.hazardCostIn(turn, next) <= 0 &&
                      std::find(run.begin(), run.begin() + turn, next) == run.begin() + turn;
        for (const SnakeId other : board.living().without(id)) {
            isSafe = isSafe && board.distance(board.headOf(other), next) > turn + 1;
        }
        if (isSafe && --tries >= 0) {
            run[turn] = next;
            if (extendRun(board, run, id, next, turn + 1, turns, tries)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

Choices movesToTry(const SearchBoard& board, SnakeId id, SnakeId you, bool isAttacking)
{
    // In a duel a crash is no use to anybody, unless a body may vanish on this very turn. Among
    // more snakes, one that crashes can clear the way for another.
    const SnakeIds others = board.living().without(id);
    bool crashesMatter = others.size() > 1 || (!others.isEmpty() && !board.outlivingWins());
    for (const SnakeId each : board.living()) {
        crashesMatter = crashesMatter || board.mayStarve(each);
    }
    const SearchBoard::Place head = board.headOf(id);
    const SearchBoard::Place target =
        others.isEmpty() ? head : board.headOf(id == you ? others.front() : you);

    // The attacker first tries to close in, and the defender to get room and distance.
    std::array<std::pair<int, Direction>, 4> ranked{};
    std::size_t count = 0;
    for (const Direction move : directions) {
        const SearchBoard::Place next = board.neighbour(head, move);
        int rank = INT_MAX;
        if (!board.isSureToCrash(next)) {
            const int exits = board.exitsOf(next);
            const int distance = board.distance(next, target);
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

Choices movesToTry(const SteppedBoard& board, SnakeId id, SnakeId /*you*/, bool /*isAttacking*/)
{
    const Position& position = board.position();
    Choices moves;
    if (position.snakes[id].condition.restTurns > 0) {
        moves.add(position.snakes[id].heading);
        return moves;
    }
    // Every move is tried, since a twist may make use of any, but the safe ones come first.
    const Choices safe = moves = safeMoves(position, board.rules(), id);
    for (const Direction move : directions) {
        if (!safe.contains(move)) {
            moves.add(move);
        }
    }
    return moves;
}

bool canRunAway(const SearchBoard& board, SnakeId id, int turns, std::span<SearchBoard::Place> run)
{
    const SearchBoard::SnakeState& snake = board.snake(id);
    // It only saves time, so it gives up soon. A snake of one cell crashes into itself when it
    // grows.
    int tries = 2 * turns;
    return snake.length() > 1 && (!board.rules().hasHealth || snake.health > turns) &&
           extendRun(board, run, id, board.headOf(id), 0, turns, tries);
}

bool canRunAway(const SteppedBoard& board, SnakeId /*id*/, int /*turns*/,
                std::span<SearchBoard::Place> /*run*/)
{
    return board.rules().twists.has(Twist::Peaceful);
}

bool isSureToCrash(const SearchBoard& board, SnakeId id, Direction move)
{
    return board.isSureToCrash(board.neighbour(board.headOf(id), move));
}

bool isSureToCrash(const SteppedBoard& /*board*/, SnakeId /*id*/, Direction /*move*/)
{
    return false;
}

} // namespace snakelab
