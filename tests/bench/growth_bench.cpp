#include "core/battlesnake/export.h"
#include "core/storage/snake_writer.h"
#include "tests/support/games.h"

#include <benchmark/benchmark.h>

namespace {

using namespace snakelab;
using namespace snakelab::test;

std::string outputOf(const Replay& replay)
{
    std::string file;
    writeOutputFile(replay, [&](std::string_view piece) { return !file.append(piece).empty(); });
    return file;
}

/// A snake that winds over a wrapped 256×256 board without food.
Replay winding(int length, int turns)
{
    Rules rules = rulesFor(Mode::Borderless, 256, 256);
    rules.feeding = Feeding::None;
    const auto wayOn = [](int turn) { return (turn + 1) % 256 == 0 ? Up : Right; };
    std::vector<Cell> body{Cell()};
    while (std::ssize(body) < length) {
        body.push_back(Terrain(rules.grid).neighbour(body.back(), wayOn(int(body.size()) - 1)));
    }
    std::ranges::reverse(body);
    Position position(rules.grid);
    addSnake(position, body);
    Replay replay{replayOf(position).info, Line(rules, position)};
    for (int turn = 0; turn < turns; ++turn) {
        replay.line().append({moves({wayOn(length - 1 + turn)})});
    }
    return replay;
}

/// Opens a file and saves it as `.snake`, at one size and at ten times that size.
void growth(benchmark::State& state, const std::function<std::string(int)>& fileOf, int size)
{
    std::array<double, 2> seconds{};
    const std::array files{fileOf(size), fileOf(10 * size)};
    for (auto _ : state) {
        for (const int which : {0, 1}) {
            // With room for padding, as `readFile` leaves it.
            std::string bytes;
            bytes.reserve(files[which].size() + 4096);
            bytes = files[which];
            const auto began = std::chrono::steady_clock::now();
            const auto games = readGames(std::move(bytes));
            for (const Replay& replay : games->all) {
                benchmark::DoNotOptimize(snakeFileOf(replay));
            }
            seconds[which] +=
                std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
        }
    }
    state.counters["times"] = seconds[1] / seconds[0];
}
BENCHMARK_CAPTURE(
    growth, turns, [](int turns) { return snakeFileOf(winding(10, turns)); }, 100'000)
    ->Iterations(3);
BENCHMARK_CAPTURE(
    growth, outputTurns, [](int turns) { return outputOf(winding(10, turns)); }, 3000)
    ->Iterations(3);
BENCHMARK_CAPTURE(
    growth, length, [](int length) { return outputOf(winding(length, 100)); }, 3000)
    ->Iterations(3);
BENCHMARK_CAPTURE(
    growth, games,
    [](int games) {
        std::string file;
        for (int seed = 0; seed < games; ++seed) {
            file += outputOf(playedGame(Mode::Standard, seed, BotKind::Random, 5));
        }
        return file;
    },
    500)
    ->Iterations(3);

} // namespace
