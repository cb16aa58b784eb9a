#include "tests/tuner/self_play.h"

#include "core/bots/danger.h"
#include "core/engine/chances.h"
#include "core/engine/engine.h"
#include "core/engine/evaluation.h"
#include "core/maps/game_map.h"
#include "core/rules/outcome.h"

namespace snakelab {

namespace {

struct GameKind {
    int percent;
    Mode mode;
    int side;
    int snakes;
};

constexpr auto gameKinds = std::to_array<GameKind>({{36, Mode::Standard, 11, 2},
                                                    {28, Mode::Standard, 11, 4},
                                                    {5, Mode::Royale, 11, 2},
                                                    {3, Mode::Royale, 11, 4},
                                                    {3, Mode::Wrapped, 11, 2},
                                                    {1, Mode::Wrapped, 11, 4},
                                                    {8, Mode::Constrictor, 11, 2},
                                                    {3, Mode::Constrictor, 11, 4},
                                                    {7, Mode::WrappedConstrictor, 11, 2},
                                                    {3, Mode::Standard, 7, 2},
                                                    {1, Mode::Standard, 7, 4},
                                                    {1, Mode::Standard, 15, 6},
                                                    {1, Mode::Duel, 14, 2}});

constexpr Turn lastTurn = 700;
/// A search meets many bad positions that good play never reaches, so one move in this many is
/// random.
constexpr int turnsPerRandomMove = 80;
/// How much of a position's target comes from the next turn's target, and not from its own search.
/// Among many snakes, what a move leads to shows later.
constexpr double trustInLaterTurns(int snakes)
{
    return snakes == 2 ? 0.88 : 0.93;
}

struct PlayedTurn {
    SnakeIds living;
    PerSnake<Network::Inputs> inputs;
    SnakeArray<double> chances;
    bool hasRandomMove = false;
};

GameKind kindFor(int percentile)
{
    return *std::ranges::find_if(
        gameKinds, [&](const GameKind& kind) { return (percentile -= kind.percent) < 0; });
}

/// Equal players stay equally long, and would never learn what it costs to fall behind.
void lengthenAtRandom(Position& position, Dice& dice)
{
    for (Snake& snake : position.snakes) {
        for (int extra = dice.below(6); extra > 0; --extra) {
            const Cell tail = snake.body.tail();
            snake.body.pushTail(tail);
            position.occupy(tail);
        }
    }
}

/// Works backwards from the result, which is temporal-difference learning.
Samples samplesOf(const std::vector<PlayedTurn>& turns, SnakeArray<double> targets)
{
    Samples samples;
    for (auto turn = turns.rbegin(); turn != turns.rend(); ++turn) {
        const double trust = turn->hasRandomMove ? 0 : trustInLaterTurns(turn->living.size());
        for (const SnakeId id : turn->living) {
            targets[id] = trust * targets[id] + (1 - trust) * turn->chances[id];
            (turn->living.size() == 2 ? samples.duel : samples.crowd)
                .push_back({turn->inputs[id], static_cast<float>(targets[id])});
        }
    }
    return samples;
}

} // namespace

Samples playAgainstItself(const Weights& weights, Seed seed, int nodes)
{
    Dice dice(seed, 0, Dice::Purpose::Bot);
    const GameKind kind = kindFor(dice.below(100));
    const Rules rules = rulesFor(kind.mode, kind.side, kind.side);
    Position position = *startPosition(rules, kind.snakes, seed);
    if (kind.snakes > 2 && rules.growth != Growth::Constrictor && dice.below(2) == 0) {
        lengthenAtRandom(position, dice);
    }
    std::vector<PlayedTurn> turns;
    while (!outcomeOf(position, rules) && position.turn < lastTurn) {
        PlayedTurn& turn = turns.emplace_back(
            PlayedTurn{position.living(), PerSnake<Network::Inputs>(position.snakes.size())});
        const SearchBoard board(position, rules, 0);
        Evaluation evaluation(board, weights);
        Moves moves;
        SnakeArray<Score> scores;
        for (const SnakeId id : turn.living) {
            const SearchResult found =
                Engine({.nodes = nodes}, weights).bestMove(position, rules, id);
            turn.inputs[id] = evaluation.featuresFor(id);
            scores[id] = found.score;
            moves[id] = found.best;
            if (const Choices safe = safeMoves(position, rules, id);
                !safe.isEmpty() && (position.turn < 2 || dice.below(turnsPerRandomMove) == 0)) {
                moves[id] = safe[dice.below(safe.size())];
                turn.hasRandomMove = turn.hasRandomMove || moves[id] != found.best;
            }
        }
        turn.chances = shareChances(turn.living, scores, evaluation);
        step(position, rules, moves);
        RandomSource random(rules, seed);
        apply(position, mapOf(rules).update(position, rules, random));
    }

    SnakeArray<double> result = turns.back().chances;
    if (const auto outcome = outcomeOf(position, rules)) {
        for (const SnakeId id : position.snakes.ids()) {
            const SnakeIds best =
                outcome->winner ? SnakeIds::only(*outcome->winner) : turns.back().living;
            result[id] = best.contains(id) ? 1.0 / best.size() : 0;
        }
    }
    return samplesOf(turns, result);
}

} // namespace snakelab
