#include "core/arena/arena.h"
#include "core/battlesnake/export.h"
#include "core/engine/engine.h"
#include "core/engine/evaluation.h"
#include "core/maps/game_map.h"
#include "tests/support/games.h"

#include <benchmark/benchmark.h>
#include <simdjson.h>

namespace {

using namespace snakelab;
using namespace snakelab::test;

/// What `snakelab arena` runs.
void arena(benchmark::State& state)
{
    const ArenaPlan plan{botSetup(rulesFor(Mode::Standard), std::vector(4, BotKind::Random), 1),
                         50'000, int(state.range(0))};
    double turns = 0;
    for (auto _ : state) {
        turns += runArena(plan)->turns;
    }
    state.counters["turns"] = {turns, benchmark::Counter::kIsRate};
}
BENCHMARK(arena)->ArgName("jobs")->Arg(1)->Arg(2)->UseRealTime();

/// A snake that goes round and round a wrapped board: a row to the right, then one cell up.
void turn(benchmark::State& state)
{
    const int side = int(state.range(0));
    Rules rules = rulesFor(Mode::Borderless, side, side);
    rules.feeding = Feeding::None;
    const auto wayOn = [side](int turn) { return (turn + 1) % side == 0 ? Up : Right; };
    std::vector<Cell> body{Cell()};
    int played = 0;
    for (; std::ssize(body) < state.range(1); ++played) {
        body.push_back(Terrain(rules.grid).neighbour(body.back(), wayOn(played)));
    }
    std::ranges::reverse(body);
    Position position(rules.grid);
    addSnake(position, body);
    const GameMap& map = mapOf(rules);
    Moves moves;
    for (auto _ : state) {
        moves[{}] = wayOn(played);
        played = (played + 1) % side;
        position.turn = 0;
        step(position, rules, moves);
        RandomSource random(rules, {});
        apply(position, map.update(position, rules, random));
    }
    if (position.living().isEmpty()) {
        state.SkipWithError("the snake crashed");
    }
}
BENCHMARK(turn)
    ->ArgNames({"side", "length"})
    ->Args({11, 10})
    ->Args({256, 30'000})
    ->Unit(benchmark::kNanosecond);

/// Each round times both readers, so that the machine's noise meets them alike.
void openOutputGames(benchmark::State& state)
{
    std::string file;
    for (int seed = 0; file.size() < 50'000'000; ++seed) {
        writeOutputFile(
            playedGame(botSetup(rulesFor(Mode::Standard), std::vector(4, BotKind::Hungry), seed)),
            [&](std::string_view piece) { return !file.append(piece).empty(); });
    }
    const simdjson::padded_string padded(file);
    const auto secondsOf = [](const auto& work) {
        const auto began = std::chrono::steady_clock::now();
        work();
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    };
    double bare = 0;
    double ours = 0;
    for (auto _ : state) {
        bare += secondsOf([&] {
            simdjson::dom::parser parser;
            parser.threaded = false;
            simdjson::dom::document_stream lines = parser.parse_many(padded);
            for (auto line : lines) {
                benchmark::DoNotOptimize(line.value().is_object());
            }
        });
        // With room for padding, as `readFile` leaves it.
        std::string bytes;
        bytes.reserve(file.size() + 4096);
        bytes = file;
        Games games;
        ours += secondsOf([&] { games = std::move(*readGames(std::move(bytes))); });
    }
    state.counters["bareMBs"] = file.size() * state.iterations() / bare / 1e6;
    state.counters["oursMBs"] = file.size() * state.iterations() / ours / 1e6;
    state.counters["ratio"] = ours / bare;
}
BENCHMARK(openOutputGames)->Iterations(5);

/// The engine's search in the middle of a game.
void searchNodes(benchmark::State& state)
{
    const int side = int(state.range(0));
    const Replay game = playedGame(botSetup(rulesFor(Mode::Standard, side, side),
                                            std::vector(state.range(1), BotKind::Hunter), 1),
                                   60);
    double nodes = 0;
    for (auto _ : state) {
        for (Turn turn = 0; turn < game.line().lastTurn(); turn += 5) {
            const Position position = game.line().positionAt(turn);
            nodes += Engine().bestMove(position, game.rules(), position.living().front()).nodes;
        }
    }
    state.counters["nodes"] = {nodes, benchmark::Counter::kIsRate};
}
BENCHMARK(searchNodes)
    ->ArgNames({"side", "snakes"})
    ->Args({11, 2})
    ->Args({11, 4})
    ->Args({25, 2})
    ->Args({64, 2});

/// The evaluation of one snake among four, which is most of a node's work.
void evaluate(benchmark::State& state)
{
    const Replay game =
        playedGame(botSetup(rulesFor(Mode::Standard), std::vector(4, BotKind::Careful), 1), 40);
    const SearchBoard board(game.line().last(), game.rules(), 0);
    Evaluation evaluation(board, tunedWeights,
                          state.range(0) == 0 ? CodePath::Plain : fastestCodePath());
    for (auto _ : state) {
        evaluation.survey(board.living());
        benchmark::DoNotOptimize(evaluation.estimateFor(board.living().front()));
    }
}
BENCHMARK(evaluate)->ArgName("vector")->Arg(0)->Arg(1)->Unit(benchmark::kNanosecond);

} // namespace
