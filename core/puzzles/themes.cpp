#include "core/puzzles/themes.h"

#include "core/rules/outcome.h"

namespace snakelab {
namespace {

/// Returns how many cells a head can get to from this one if no body moves, up to `enough`.
int pocketAt(const Position& position, Cell start, int enough)
{
    std::vector<Cell> cells{start};
    for (std::size_t next = 0; next < cells.size() && std::ssize(cells) < enough; ++next) {
        for (const Cell cell : position.terrain.neighbours(cells[next])) {
            if (position.grid.contains(cell) && position.vacantSet.contains(cell) &&
                std::ranges::count(cells, cell) == 0) {
                cells.push_back(cell);
            }
        }
    }
    return static_cast<int>(cells.size());
}

/// Adds the themes of the way in which `loser` goes down on these turns.
void addThemesOfLoss(std::set<PuzzleTheme>& themes, Position position, const Rules& rules,
                     std::span<const Moves> turns, SnakeId loser, bool isRival)
{
    using enum PuzzleTheme;
    const SnakeIds others = position.living().without(loser);
    int turnsAlongWall = 0;
    bool wasThreatened = false;
    for (const Moves& moves : turns) {
        const Cell head = position.snakes[loser].body.head();
        if (!others.isEmpty()) {
            const bool isBesideRival =
                position.grid.distance(head, position.snakes[others.front()].body.head()) <= 2;
            turnsAlongWall += position.terrain.exitsOf(head) < 4 && isBesideRival ? 1 : 0;
            for (const Direction move : safeMoves(position, rules, loser)) {
                wasThreatened = wasThreatened ||
                                risksHeadToHead(position, loser, cellAhead(position, loser, move));
            }
        }
        step(position, rules, moves);
    }
    const Cause cause = position.snakes[loser].elimination.value_or(Elimination()).cause;
    if (cause == Cause::OutOfHealth || cause == Cause::Hazard) {
        themes.insert(isRival ? Starve : TakeFood);
        if (!position.hazards.isEmpty()) {
            themes.insert(Hazard);
        }
    } else if (others.isEmpty()) {
        themes.insert(DeadEnd);
    } else if (turnsAlongWall >= 3) {
        themes.insert(WallSqueeze);
    } else if (!wasThreatened) {
        themes.insert(CutOff);
    }
    if (wasThreatened) {
        themes.insert(HeadToHead);
    }
}

void addThemesOfSolution(std::set<PuzzleTheme>& themes, const Line& solution, SnakeId you)
{
    using enum PuzzleTheme;
    for (Turn turn = solution.firstTurn(); turn < solution.lastTurn(); ++turn) {
        const Position position = solution.positionAt(turn);
        const Direction move = *solution.move(turn + 1, you);
        const Cell beside = shifted(position.snakes[you].body.head(), move);
        const Cell ahead = cellAhead(position, you, move);
        if (position.segmentsAt(ahead) > 0) {
            themes.insert(FollowTail);
        }
        if (ahead != beside) {
            themes.insert(position.grid.contains(beside) ? Portal : AcrossEdge);
        }
    }
}

} // namespace

std::set<PuzzleTheme> themesOf(const Line& solution, SnakeId you, Puzzle::Task task,
                               const MoveProofs& proofs)
{
    using enum PuzzleTheme;
    const Position& position = solution.first();
    const Rules& rules = solution.rules();
    const Direction answer = *solution.move(position.turn + 1, you);
    const Cell ahead = cellAhead(position, you, answer);
    const SnakeIds rivals = position.living().without(you);
    std::set<PuzzleTheme> themes;
    if (task == Puzzle::Task::Win && !rivals.isEmpty()) {
        addThemesOfLoss(themes, position, rules, proofs.of(answer)->line, rivals.front(), true);
    } else if (const Move wrong = proofs.slowestLoss()) {
        const Proof& refutation = *proofs.of(*wrong);

        // The snake fills a pocket that is closed already.
        if (pocketAt(position, cellAhead(position, you, *wrong), refutation.turns + 3) <
            refutation.turns + 3) {
            themes.insert(DeadEnd);
        } else {
            addThemesOfLoss(themes, position, rules, refutation.line, you, false);
        }
    }
    addThemesOfSolution(themes, solution, you);
    // The way out looks closed, and opens only because a tail moves on.
    if (const int length = position.snakes[you].body.size();
        task == Puzzle::Task::Escape && rules.growth != Growth::Constrictor &&
        pocketAt(position, ahead, length / 2) < length / 2) {
        themes.insert(FollowTail);
    }
    if (position.hasMealAt(ahead)) {
        themes.insert(TakeFood);
    }
    if (hazardCost(position, rules, ahead) > 0 &&
        hazardCost(position, rules, position.snakes[you].body.head()) <= 0) {
        themes.insert(Hazard);
    }
    for (const Direction move : safeMoves(position, rules, you)) {
        if (!position.hasMealAt(ahead) && position.hasMealAt(cellAhead(position, you, move))) {
            themes.insert(RefuseFood);
        }
    }
    return themes;
}

} // namespace snakelab
