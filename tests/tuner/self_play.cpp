#include "tests/tuner/self_play.h"

#include "core/engine/engine.h"
#include "core/engine/tree_search.h"
#include "core/levels/campaign.h"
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

/// Games of four become duels in the end, so they teach those too. `Mode::Classic` stands for the
/// campaign's races.
constexpr auto gameKinds = std::to_array<GameKind>({{30, Mode::Standard, 11, 4},
                                                    {9, Mode::Standard, 11, 2},
                                                    {18, Mode::Royale, 11, 4},
                                                    {3, Mode::Royale, 11, 2},
                                                    {1, Mode::Wrapped, 11, 4},
                                                    {1, Mode::Wrapped, 11, 2},
                                                    {4, Mode::Constrictor, 11, 4},
                                                    {17, Mode::Constrictor, 11, 2},
                                                    {1, Mode::WrappedConstrictor, 11, 4},
                                                    {4, Mode::WrappedConstrictor, 11, 2},
                                                    {2, Mode::Standard, 7, 4},
                                                    {1, Mode::Standard, 7, 2},
                                                    {1, Mode::Standard, 15, 6},
                                                    {1, Mode::Duel, 14, 2},
                                                    {7, Mode::Classic, 0, 0}});

constexpr Turn lastTurn = 600;
/// A search meets many bad positions that good play never reaches, so one move in this many is
/// random.
constexpr int turnsPerRandomMove = 100;

/// How much of a position's target comes from the next turn's target, and not from its own search.
constexpr float trustInLaterTurns = 0.9F;

struct PlayedTurn {
    SnakeIds living;
    PerSnake<Network::Inputs> inputs;
    SnakeArray<Prospect> prospects;
    /// The snakes that were made to move at random.
    SnakeIds pushed;
};

/// Equal players stay equally long, and would never learn what it costs to fall behind.
void lengthenAtRandom(Position& position, int most, Dice& dice)
{
    for (Snake& snake : position.snakes) {
        for (int extra = dice.below(most + 1); extra > 0; --extra) {
            const Cell tail = snake.body.tail();
            snake.body.pushTail(tail);
            position.occupy(tail);
        }
    }
}

std::pair<Rules, Position> drawGame(Seed seed, Dice& dice)
{
    int percentile = dice.below(100);
    const GameKind kind = *std::ranges::find_if(
        gameKinds, [&](const GameKind& each) { return (percentile -= each.percent) < 0; });
    if (kind.mode == Mode::Classic) {
        std::vector<Setup> races;
        std::ranges::copy_if(campaign(), std::back_inserter(races),
                             [](const Setup& level) { return level.players.count() > 1; });
        Setup race = races[dice.below(static_cast<int>(races.size()))];
        race.seed = seed;
        race.rules.goal = 4 + dice.below(14);
        Position position = beginGame(race)->line().first();
        lengthenAtRandom(position, race.rules.goal / 2, dice);
        return {race.rules, position};
    }
    const Rules rules = rulesFor(kind.mode, kind.side, kind.side);
    Position position = *startPosition(rules, kind.snakes, seed);
    if (rules.growth != Growth::Constrictor && dice.below(3) == 0) {
        lengthenAtRandom(position, 4, dice);
    }
    return {rules, position};
}

/// A search sees no new food, so the positions that it rates lack the food of the last few turns.
/// The network learns from such positions too, or it would think that a meal leaves none.
PerSnake<Network::Inputs> inputsOf(Position position, const Rules& rules,
                                   std::span<const std::vector<Cell>> newFood)
{
    for (const std::vector<Cell>& cells : newFood) {
        for (const Cell cell : cells) {
            position.food.removeAll(cell);
        }
    }
    const SearchBoard board(position, rules, 0);
    Features features(board, fastestCodePath());
    PerSnake<Network::Inputs> inputs(position.snakes.size());
    for (const SnakeId id : position.living()) {
        features.survey(SnakeIds::only(id));
        inputs[id] = features.inputsFor(id);
    }
    return inputs;
}

/// Lets each snake choose its move, and notes what its search expects.
Moves searchMoves(const Position& position, const Rules& rules, const Weights& weights, int nodes,
                  Dice& dice, PlayedTurn& turn)
{
    Moves moves;
    if (turn.living.size() == 2) {
        float total = 0;
        for (const SnakeId id : turn.living) {
            const SearchResult found = Engine({.nodes = 2 * nodes, .proofTurns = 0}, weights)
                                           .bestMove(position, rules, id);
            moves[id] = found.best;
            total += turn.prospects[id].chance = static_cast<float>(chanceOf(found.score));
            const Estimate estimate =
                weights.duel.estimate(turn.inputs[id], Network::duelInputCount, fastestCodePath());
            turn.prospects[id].survival = static_cast<float>(
                chanceOf(isDecisive(found.score) ? found.score : estimate.surviving));
        }
        for (const SnakeId id : turn.living) {
            turn.prospects[id].chance += (1 - total) / 2;
        }
        return moves;
    }
    std::optional<TreeSearch> tree;
    for (const SnakeId id : turn.living) {
        if (!tree || turn.living.size() > 4) {
            tree.emplace(position, rules, id, weights,
                         Dice(Seed(dice.below(1 << 30)), 0, Dice::Purpose::Bot),
                         TreeSearch::Purpose::Playing);
            tree->grow(turn.living.size() > 4 ? nodes / 3 : nodes);
        }
        const Outlook outlook = tree->outlookOf(id);
        turn.prospects[id] = outlook.position;
        moves[id] = outlook.likeliestMove();
    }
    return moves;
}

/// Works backwards from the result, which is temporal-difference learning. Survival is learned
/// from what happened.
Samples samplesOf(const std::vector<PlayedTurn>& turns, SnakeArray<Prospect> results)
{
    Samples samples;
    // For each snake, the next turn at which its story ends, and its chance of surviving from
    // there.
    SnakeArray<std::pair<int, float>> ends;
    for (int index = static_cast<int>(turns.size()) - 1; index >= 0; --index) {
        const PlayedTurn& turn = turns[index];
        const float trust = turn.pushed.isEmpty() ? trustInLaterTurns : 0;
        for (const SnakeId id : turn.living) {
            const Prospect found = turn.prospects[id];
            if (turn.pushed.contains(id)) {
                ends[id] = {index, found.survival};
            } else if (index + 1 == std::ssize(turns) || !turns[index + 1].living.contains(id)) {
                ends[id] = {index, results[id].survival};
            }
            // After a random move the game no longer tells, and the search's word stands in for the
            // turns that are left.
            const int left = std::max(0, survivalTurns - (ends[id].first - index));
            const bool isCut = turns[ends[id].first].pushed.contains(id);
            const float share =
                isCut ? static_cast<float>(left) / survivalTurns : static_cast<float>(left > 0);
            results[id].chance = trust * results[id].chance + (1 - trust) * found.chance;
            (turn.living.size() == 2 ? samples.duel : samples.crowd)
                .push_back(
                    {turn.inputs[id], {results[id].chance, 1 - share * (1 - ends[id].second)}});
        }
    }
    return samples;
}

} // namespace

Samples playAgainstItself(const Weights& weights, Seed seed, int nodes)
{
    Dice dice(seed, 0, Dice::Purpose::Bot);
    auto [rules, position] = drawGame(seed, dice);
    std::vector<PlayedTurn> turns;
    std::vector<std::vector<Cell>> newFood;
    while (!outcomeOf(position, rules) && position.living().size() > 1 &&
           position.turn < lastTurn) {
        const std::size_t hiddenTurns = std::min<std::size_t>(dice.below(6), newFood.size());
        PlayedTurn& turn = turns.emplace_back(PlayedTurn{
            position.living(), inputsOf(position, rules, std::span(newFood).last(hiddenTurns))});
        Moves moves = searchMoves(position, rules, weights, nodes, dice, turn);
        // Without food, only random openings make one game differ from another.
        const int openingTurns = rules.growth == Growth::Constrictor ? 3 : 0;
        for (const SnakeId id : turn.living) {
            if (const Choices safe = safeMoves(position, rules, id);
                !safe.isEmpty() &&
                (position.turn < openingTurns || dice.below(turnsPerRandomMove) == 0)) {
                const Direction move = safe[dice.below(safe.size())];
                turn.pushed.insertIf(id, move != moves[id]);
                moves[id] = move;
            }
        }
        step(position, rules, moves);
        RandomSource random(rules, seed);
        const SpawnDelta spawns = mapOf(rules).update(position, rules, random);
        apply(position, spawns);
        newFood.push_back(spawns.food);
    }

    const auto outcome = outcomeOf(position, rules);
    const SnakeIds best = position.living().isEmpty() ? turns.back().living : position.living();
    SnakeArray<Prospect> results;
    for (const SnakeId id : best) {
        if (winnerOf(outcome) == id || (!outcome && best.size() == 1)) {
            results[id] = {1, 1};
        } else if (!outcome) {
            results[id] = turns.back().prospects[id];
        } else if (outcome->isDraw) {
            results[id] = {1 / static_cast<float>(best.size()), 0};
        }
    }
    return samplesOf(turns, results);
}

} // namespace snakelab
